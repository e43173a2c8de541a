"""The kinds of condition, and how each judges a person.

Every rule has a part that is surely met and a part that is surely not. What lies between them is unknown: that is
where conflicting fields, exceptions and missing facts end up.
"""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy

from accounts.person import Person, ProfileKey
from policies.eligibility.median_income import is_published, median_income
from policies.regions import Region, resolve_region

OLDEST = 130


class Outcome(TextChoices):
    MET = "met", pgettext_lazy("outcome", "Met")
    NOT_MET = "not_met", pgettext_lazy("outcome", "Not met")
    UNKNOWN = "unknown", pgettext_lazy("outcome", "To be checked")


class Finding(NamedTuple):
    outcome: Outcome
    missing: ProfileKey | None = None  # the fact that could settle it


MET, NOT_MET, UNKNOWN = Finding(Outcome.MET), Finding(Outcome.NOT_MET), Finding(Outcome.UNKNOWN)


def lacking(key: ProfileKey) -> Finding:
    return Finding(Outcome.UNKNOWN, key)


@dataclass(frozen=True)
class AgeRule:
    sure: tuple[int, int]  # ages that every statement admits
    possible: tuple[int, int]  # ages that any statement or exception admits
    kind: Literal["age"] = "age"

    def judge(self, person: Person, on: date) -> Finding:
        if person.age is None:
            return lacking(ProfileKey.AGE)
        if self.sure[0] <= person.age <= self.sure[1]:
            return MET
        return UNKNOWN if self.possible[0] <= person.age <= self.possible[1] else NOT_MET


@dataclass(frozen=True)
class RegionRule:
    names: tuple[str, ...]
    inside: Outcome = Outcome.MET
    outside: Outcome = Outcome.NOT_MET
    kind: Literal["region"] = "region"

    @property
    def regions(self) -> tuple[Region, ...]:
        return tuple(filter(None, map(resolve_region, self.names)))

    def judge(self, person: Person, on: date) -> Finding:
        home = resolve_region(person.region) if person.region else None
        if home is None:
            return lacking(ProfileKey.REGION)
        shared = [region.land for region in self.regions if region.overlaps(home)]
        if not shared:
            return Finding(self.outside)
        return Finding(self.inside) if home.land <= frozenset().union(*shared) else lacking(ProfileKey.REGION)


@dataclass(frozen=True)
class IncomeRule:
    sure: int  # the lowest limit stated
    possible: int | None  # the highest, or None if there is a way in whatever the income
    unit: Literal["percent", "won_a_year"] = "percent"
    whose: Literal["household", "couple", "applicant"] = "household"
    kind: Literal["income"] = "income"

    def judge(self, person: Person, on: date) -> Finding:
        if person.monthly_income is None:
            return lacking(ProfileKey.MONTHLY_INCOME)
        earners = {"household": person.household_size, "couple": 2, "applicant": 1}[self.whose]
        if person.monthly_income <= self._monthly(self.sure, earners or 1, on):
            return MET
        if self.possible is None or (self.unit == "percent" and not is_published(on.year)):
            return UNKNOWN
        if person.household_size is None and (self.unit == "percent" or self.whose != "household"):
            return lacking(ProfileKey.HOUSEHOLD_SIZE)
        if self.whose != "household" and (person.household_size or 1) - (person.children or 0) > (earners or 1):
            return UNKNOWN  # the profile's total includes people whose income does not count
        over = person.monthly_income > self._monthly(self.possible, person.household_size or 1, on)
        return NOT_MET if over else UNKNOWN

    def _monthly(self, limit: int, household_size: int, on: date) -> int:
        if self.unit == "won_a_year":
            return limit // 12
        return (median_income(household_size, on.year) * limit + 50) // 100


@dataclass(frozen=True)
class ChoiceRule:
    """A condition on a fact with a few values: gender, work, education, marriage or housing."""

    key: ProfileKey
    meets: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    kind: Literal["choice"] = "choice"

    def judge(self, person: Person, on: date) -> Finding:
        value = getattr(person, self.key)
        if value is None:
            return lacking(self.key)
        if value in self.fails:
            return NOT_MET
        return MET if value in self.meets else UNKNOWN


@dataclass(frozen=True)
class AudienceRule:
    """Any one of some audiences. A profile can confirm one, but its silence denies none."""

    signs: tuple[str, ...] = ()  # profile values that confirm it, as "key=value"
    kind: Literal["audience"] = "audience"

    def judge(self, person: Person, on: date) -> Finding:
        return MET if any(_shows(person, sign) for sign in self.signs) else self._undecided(person)

    def _undecided(self, person: Person) -> Finding:
        keys = (ProfileKey(sign.partition("=")[0]) for sign in self.signs)
        return next((lacking(key) for key in keys if getattr(person, key) in (None, ())), UNKNOWN)


@dataclass(frozen=True)
class ExclusionRule:
    """People who are barred. A profile that shows none of the signs passes."""

    signs: tuple[str, ...]
    barred: Outcome = Outcome.NOT_MET
    kind: Literal["exclusion"] = "exclusion"

    def judge(self, person: Person, on: date) -> Finding:
        return Finding(self.barred) if any(_shows(person, sign) for sign in self.signs) else MET


def _shows(person: Person, sign: str) -> bool:
    """Reads "groups=disabled", "employment=farmer", and "children=2" for two or more."""
    key, _, wanted = sign.partition("=")
    value = getattr(person, key)
    if key == ProfileKey.GROUPS:
        return wanted in value
    if key == ProfileKey.CHILDREN:
        return (value or 0) >= int(wanted)
    return str(value) == wanted


Rule = AgeRule | RegionRule | IncomeRule | ChoiceRule | AudienceRule | ExclusionRule
