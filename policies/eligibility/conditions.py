"""What a policy asks of people, as it is parsed at import and stored: a tree of conditions, all of which must hold."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy
from pydantic import Field, TypeAdapter

from policies.eligibility.findings import Outcome
from policies.eligibility.members import MemberRule
from policies.eligibility.restrictions import RestrictionRule
from policies.eligibility.rules import RegionRule, Rule
from policies.regions import Region

# Raise it when the parser reads more. A sweep then parses the stored catalogue again.
EDITION = 7


class CheckKey(TextChoices):
    AGE = "age", pgettext_lazy("check", "Age")
    CHILD_AGE = "child_age", pgettext_lazy("check", "Age of the child or family member")
    REGION = "region", pgettext_lazy("check", "Region")
    RESIDENCE = "residence", pgettext_lazy("check", "Length of residence")
    INCOME = "income", pgettext_lazy("check", "Income")
    ASSETS = "assets", pgettext_lazy("check", "Assets")
    HOUSING_COST = "housing_cost", pgettext_lazy("check", "Deposit or rent")
    INSURANCE = "insurance", pgettext_lazy("check", "Employment insurance")
    EMPLOYMENT = "employment", pgettext_lazy("check", "Work")
    EDUCATION = "education", pgettext_lazy("check", "Education")
    MARITAL = "marital", pgettext_lazy("check", "Marriage")
    GENDER = "gender", pgettext_lazy("check", "Gender")
    HOUSING = "housing", pgettext_lazy("check", "Housing")
    AUDIENCE = "audience", pgettext_lazy("check", "Who it is for")
    EXCLUSION = "exclusion", pgettext_lazy("check", "Who is excluded")
    MEMBER = "member", pgettext_lazy("check", "Who in the household it is for")
    ESTIMATE = "estimate", pgettext_lazy("check", "Worked out for the household")
    OTHER = "other", pgettext_lazy("check", "Other conditions")


@dataclass(frozen=True)
class Question:
    """Text that the person can say yes or no to, where the rule can't decide."""

    text: str
    is_whole: bool = True  # otherwise the record has other ways in, and a "no" rules nobody out


@dataclass(frozen=True)
class Branch:
    """`all` or `any` of its parts holds. What must not hold is an `ExclusionRule`."""

    kind: Literal["all", "any"]
    parts: tuple["Condition", ...]


@dataclass(frozen=True)
class Condition:
    key: CheckKey
    rule: Annotated[Rule | RestrictionRule | MemberRule | Branch, Field(discriminator="kind")]
    quote: str
    question: Question | None = None

    def leaves(self) -> Iterator["Condition"]:
        if isinstance(self.rule, Branch):
            yield from (leaf for part in self.rule.parts for leaf in part.leaves())
        else:
            yield self

    def without(self, keys: Collection[str]) -> "Condition | None":
        """As if the checks of these keys were always met. None if nothing is then left to meet."""
        if not isinstance(self.rule, Branch):
            return None if self.key in keys else self
        parts = tuple(filter(None, (part.without(keys) for part in self.rule.parts)))
        if not parts or (self.rule.kind == "any" and len(parts) < len(self.rule.parts)):
            return None
        return replace(self, rule=replace(self.rule, parts=parts))


def joined(kind: Literal["all", "any"], *parts: Condition) -> Condition:
    if len(parts) == 1:
        return parts[0]
    return Condition(parts[0].key, Branch(kind, parts), parts[0].quote)


@dataclass(frozen=True)
class Conditions:
    items: tuple[Condition, ...] = ()
    audiences: tuple[str, ...] = ()  # keys of data/audiences.yaml; the policy is only for people in one of them
    for_organisations: bool = False
    edition: int = 1

    @property
    def leaves(self) -> list[Condition]:
        return [leaf for item in self.items for leaf in item.leaves()]

    @property
    def questions(self) -> set[str]:
        return {leaf.question.text for leaf in self.leaves if leaf.question}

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
