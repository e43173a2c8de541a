"""Conditions as staff have corrected them, laid over the parsed ones at every import."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from django.conf import settings
from django.db.models import TextChoices
from django.utils import translation
from django.utils.translation import gettext as _
from pydantic import TypeAdapter

from accounts.person import Education, Employment, Gender, Housing, Marital, ProfileKey
from policies.eligibility.conditions import CheckKey, Condition, Conditions
from policies.eligibility.kinds import kinds
from policies.eligibility.restrictions import RestrictionRule
from policies.eligibility.rules import OLDEST, AgeRule, ChoiceRule, IncomeRule, RegionRule

CHOICES: dict[str, type[TextChoices]] = {
    "employment": Employment,
    "education": Education,
    "marital": Marital,
    "gender": Gender,
    "housing": Housing,
}


@dataclass(frozen=True)
class Corrections:
    """Whatever is empty here stays as it was parsed."""

    min_age: int | None = None
    max_age: int | None = None
    regions: tuple[str, ...] = ()
    income_percent: int | None = None  # of 기준 중위소득
    allowed: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by the keys of CHOICES
    dropped: tuple[str, ...] = ()  # check keys that the policy does not really ask about

    def to_json(self) -> dict[str, Any]:
        return dict(_JSON.dump_python(self, mode="json", exclude_defaults=True))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Corrections":
        return _JSON.validate_python(data)

    def apply(self, parsed: Conditions) -> Conditions:
        with translation.override(settings.LANGUAGE_CODE):  # quotes are stored, in the catalogue's language
            corrected = tuple(self._conditions(parsed))
        replaced = {*self.dropped, *(condition.key for condition in corrected)}
        kept = filter(None, (_loosened(one, replaced) for one in parsed.items))
        items = (*corrected, *filter(None, (condition.without(replaced) for condition in kept)))
        if CheckKey.AUDIENCE in replaced:
            return replace(parsed, items=items, audiences=(), for_organisations=False)
        return replace(parsed, items=items)

    def _conditions(self, parsed: Conditions) -> Iterator[Condition]:
        if self.min_age is not None or self.max_age is not None:
            yield self._age(parsed)
        if self.regions:
            yield Condition(CheckKey.REGION, RegionRule(self.regions), ", ".join(self.regions))
        if percent := self.income_percent:
            quote = _("Up to %(percent)d%% of the median income") % {"percent": percent}
            yield Condition(CheckKey.INCOME, IncomeRule(percent, percent), quote)
        for key, meets in self.allowed.items():
            fails = tuple(value for value in CHOICES[key].values if value not in meets)
            quote = ", ".join(str(CHOICES[key](value).label) for value in meets)
            yield Condition(CheckKey(key), ChoiceRule(ProfileKey(key), meets, fails), quote)

    def _age(self, parsed: Conditions) -> Condition:
        """An end that staff left empty is the parsed one, unless it would cross the end that they gave."""
        rules = (each.rule for each in parsed.items if each.key == CheckKey.AGE and each.key not in self.dropped)
        low, high = next((rule.sure for rule in rules if isinstance(rule, AgeRule)), (0, OLDEST))
        if self.max_age is not None:
            low, high = (low if low <= self.max_age else 0), self.max_age
        if self.min_age is not None:
            low, high = self.min_age, (high if high >= self.min_age else OLDEST)
        quote = _("Aged %(youngest)d or over") if high == OLDEST else _("Aged %(youngest)d to %(oldest)d")
        return Condition(CheckKey.AGE, AgeRule((low, high), (low, high)), quote % {"youngest": low, "oldest": high})


def _loosened(condition: Condition, keys: set[str]) -> Condition | None:
    """A scheme for the poor or the young would go on turning away those whom a corrected limit lets in."""
    if not isinstance(condition.rule, RestrictionRule):
        return condition
    ways = tuple(tuple(one for one in way if keys.isdisjoint(kinds()[one].checks)) for way in condition.rule.ways)
    return replace(condition, rule=RestrictionRule(ways)) if all(ways) else None


_JSON = TypeAdapter(Corrections)
