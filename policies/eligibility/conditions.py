"""What a policy asks of people, as it is parsed at import and stored."""

from dataclasses import dataclass
from typing import Annotated, Any

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy
from pydantic import Field, TypeAdapter

from policies.eligibility.findings import Outcome
from policies.eligibility.rules import RegionRule, Rule
from policies.regions import Region


class CheckKey(TextChoices):
    AGE = "age", pgettext_lazy("check", "Age")
    CHILD_AGE = "child_age", pgettext_lazy("check", "Age of the child or family member")
    REGION = "region", pgettext_lazy("check", "Region")
    INCOME = "income", pgettext_lazy("check", "Income")
    EMPLOYMENT = "employment", pgettext_lazy("check", "Work")
    EDUCATION = "education", pgettext_lazy("check", "Education")
    MARITAL = "marital", pgettext_lazy("check", "Marriage")
    GENDER = "gender", pgettext_lazy("check", "Gender")
    HOUSING = "housing", pgettext_lazy("check", "Housing")
    AUDIENCE = "audience", pgettext_lazy("check", "Who it is for")
    EXCLUSION = "exclusion", pgettext_lazy("check", "Who is excluded")
    OTHER = "other", pgettext_lazy("check", "Other conditions")


@dataclass(frozen=True)
class Condition:
    key: CheckKey
    rule: Annotated[Rule, Field(discriminator="kind")]
    quote: str


@dataclass(frozen=True)
class Conditions:
    items: tuple[Condition, ...] = ()
    audiences: tuple[str, ...] = ()  # keys of data/audiences.yaml; the policy is only for people in one of them
    for_organisations: bool = False

    @property
    def regions(self) -> tuple[Region, ...]:
        """Whose residents the policy is meant for. Empty when it is nationwide, or meant for outsiders."""
        for item in self.items:
            if isinstance(item.rule, RegionRule) and item.rule.inside == Outcome.MET:
                return item.rule.regions
        return ()

    def to_json(self) -> dict[str, Any]:
        return dict(_JSON.dump_python(self, mode="json"))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Conditions":
        return _JSON.validate_python(data)


_JSON = TypeAdapter(Conditions)
