"""The kinds of condition, and how each judges a person.

Every rule has a part that is surely met and a part that is surely not. What lies between them is unknown: that is
where conflicting fields, exceptions and missing facts end up.
"""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from accounts.household import ELDERS, Relation
from accounts.person import Group, Marital, ProfileKey
from policies.eligibility.applicant import Applicant
from policies.eligibility.at_home import aged
from policies.eligibility.findings import MET, NOT_MET, PASSED, UNKNOWN, Finding, Outcome, lacking
from policies.eligibility.means import InsuranceRule, LimitRule
from policies.eligibility.median_income import is_published, median_income
from policies.eligibility.ties import Tie, may_have
from policies.eligibility.traits import keys_in, known_fact, shows
from policies.regions import Region, resolve_region

OLDEST = 130
YOUNGEST_PARENT = 17
LAST_INFANT_AGE = 7  # schemes for children this young also matter to people who have none yet
FIRST_ELDERS_AGE = 60
RECOGNISED_AS_POOR = frozenset({Group.BASIC_LIVELIHOOD, Group.NEAR_POOR})
NEAR_POOR_PERCENT = 50  # of 기준 중위소득: the highest limit for either of those groups
WELL_BELOW = 0.7  # of a floor. Offices go by health premiums, which also count property.

Earners = Literal["household", "couple", "applicant"]


@dataclass(frozen=True)
class AgeRule:
    sure: tuple[int, int]  # ages that every statement admits
    possible: tuple[int, int]  # ages that any statement or exception admits
    parents_from: int | None = None  # set when the age may be a child's: from this age, someone could be its parent
    kind: Literal["age"] = "age"

    def judge(self, person: Applicant, on: date) -> Finding:
        if self.is_a_dependants and (finding := self._by_members(person)):
            return finding
        if person.age is None:
            return lacking(ProfileKey.AGE)
        if self.sure[0] <= person.age <= self.sure[1]:
            return MET
        if self.parents_from is not None and (person.children or Group.PREGNANT in person.groups):
            return UNKNOWN
        if self.parents_from is not None and person.age >= self.parents_from:
            if person.children is None:
                return lacking(ProfileKey.CHILDREN)
            if self.sure[1] <= LAST_INFANT_AGE:
                return UNKNOWN
        return UNKNOWN if self.possible[0] <= person.age <= self.possible[1] else NOT_MET

    @property
    def is_a_dependants(self) -> bool:
        return self.parents_from is not None and self.parents_from < OLDEST

    def _by_members(self, person: Applicant) -> Finding | None:
        low, high = self.sure
        kin = ELDERS if low >= FIRST_ELDERS_AGE else (Relation.CHILD,)
        if aged(person.relatives(*kin), low, high):
            return MET
        return self._by_elders(person) if kin == ELDERS else self._by_children(person)

    def _by_elders(self, person: Applicant) -> Finding | None:
        """A parent who was never mentioned may live elsewhere."""
        lives_with_kin = person.everyone and person.relatives(*ELDERS, Relation.OTHER)
        has_an_elder = lives_with_kin and person.may_include(FIRST_ELDERS_AGE, OLDEST)
        if has_an_elder and not person.may_include(*self.possible):
            return NOT_MET
        return None if (person.age or 0) >= self.sure[0] else UNKNOWN

    def _by_children(self, person: Applicant) -> Finding | None:
        low, high = self.sure
        others = person.relatives(Relation.GRANDCHILD, Relation.SIBLING, Relation.OTHER)
        if aged(others, *self.possible):
            return None if low <= (person.age or 0) <= high else UNKNOWN
        if person.everyone and person.child_ages and max(person.child_ages) < self.possible[0]:
            return None if person.may_include(*self.possible) else NOT_MET
        is_too_old = person.knows_every_child and min(*person.child_ages, person.age or 0) > self.possible[1] + 1
        return NOT_MET if is_too_old and high > LAST_INFANT_AGE and Group.PREGNANT not in person.groups else None


@dataclass(frozen=True)
class RegionRule:
    names: tuple[str, ...]
    inside: Outcome = Outcome.MET
    outside: Outcome = Outcome.NOT_MET
    maybe: str = ""  # a wider region whose other residents may be admitted too
    ties: tuple[Tie, ...] = ()  # which let an outsider in, in place of a home
    kind: Literal["region"] = "region"

    @cached_property
    def regions(self) -> tuple[Region, ...]:
        return tuple(filter(None, map(resolve_region, self.names)))

    def judge(self, person: Applicant, on: date) -> Finding:
        home = resolve_region(person.region) if person.region else None
        if home is None:
            return lacking(ProfileKey.REGION)
        shared = [region.land for region in self.regions if region.overlaps(home)]
        if not shared:
            wider = resolve_region(self.maybe) if self.maybe else None
            may_be_tied = any(may_have(tie, person.head) for tie in self.ties) or self._may_commute_from(home)
            return UNKNOWN if may_be_tied or (wider and wider.overlaps(home)) else Finding(self.outside)
        return Finding(self.inside) if home.land <= frozenset().union(*shared) else lacking(ProfileKey.REGION)

    def _may_commute_from(self, home: Region) -> bool:
        return "work" in self.ties and any(name.split()[0] == home.name.split()[0] for name in self.names)


@dataclass(frozen=True)
class IncomeRule:
    sure: int  # the lowest limit stated
    possible: int | None  # the highest, or None if there is a way in whatever the income
    unit: Literal["percent", "won_a_year"] = "percent"
    whose: Earners = "household"
    if_single: int | None = None  # the highest, leaving out those for couples
    kind: Literal["income"] = "income"

    def judge(self, person: Applicant, on: date) -> Finding:
        own = None if self.whose == "household" else person.own_income(with_spouse=self.whose == "couple")
        income = person.monthly_income if own is None else own
        is_poor = bool(RECOGNISED_AS_POOR.intersection(person.groups))
        if income is None:
            is_implied = is_poor and self.unit == "percent" and self.sure >= NEAR_POOR_PERCENT
            return MET if is_implied else lacking(ProfileKey.MONTHLY_INCOME)
        size = person.household_size or (len(person.household.members) if person.household else 1)
        if income <= self._monthly(self.sure, size if self.whose == "household" else 1, on):
            return MET if own is not None or person.income_is_whole else lacking(ProfileKey.MONTHLY_INCOME)
        if is_poor:
            return UNKNOWN  # the two facts conflict
        if self.possible is None or (self.unit == "percent" and not is_published(on.year)):
            return UNKNOWN
        is_shared = own is None and self.whose != "household"
        if person.household_size is None and (self.unit == "percent" or is_shared):
            return lacking(ProfileKey.HOUSEHOLD_SIZE)
        earners = 2 if self.whose == "couple" and person.marital != Marital.SINGLE else 1
        if is_shared and size - (person.children or 0) > earners:
            return UNKNOWN  # the profile's total includes people whose income does not count
        alone = person.marital == Marital.SINGLE or (person.marital is None and person.household_size == 1)
        limit = self.if_single if alone and self.if_single else self.possible
        return NOT_MET if income > self._monthly(limit, size, on) else UNKNOWN

    def _monthly(self, limit: int, household_size: int, on: date) -> int:
        if self.unit == "won_a_year":
            return limit // 12
        return (median_income(household_size, on.year) * limit + 50) // 100


@dataclass(frozen=True)
class IncomeFloorRule:
    """A scheme for those who earn too much for another."""

    percent: int
    kind: Literal["income_floor"] = "income_floor"

    def judge(self, person: Applicant, on: date) -> Finding:
        if person.monthly_income is None or not person.household_size:
            return lacking(ProfileKey.MONTHLY_INCOME if person.monthly_income is None else ProfileKey.HOUSEHOLD_SIZE)
        percent = 100 * person.monthly_income / median_income(person.household_size, on.year)
        if percent > self.percent:
            return PASSED
        return NOT_MET if person.income_is_whole and percent < self.percent * WELL_BELOW else UNKNOWN


@dataclass(frozen=True)
class ChoiceRule:
    """A condition on a fact with a few values: gender, work, education, marriage or housing."""

    key: ProfileKey
    meets: tuple[str, ...] = ()
    fails: tuple[str, ...] = ()
    of_a_child: bool = False  # a parent may be asking for a pupil or a daughter
    kind: Literal["choice"] = "choice"

    def judge(self, person: Applicant, on: date) -> Finding:
        value = known_fact(person, self.key)
        if value is None:
            return lacking(self.key)
        if value in self.fails:
            return UNKNOWN if self.of_a_child and person.children else NOT_MET
        return MET if value in self.meets else UNKNOWN


@dataclass(frozen=True)
class AudienceRule:
    """Any one of some audiences. A profile can confirm one, but its silence denies none."""

    signs: tuple[str, ...] = ()  # profile values that confirm it, as "key=value"
    is_open: bool = False  # to anyone at all
    kind: Literal["audience"] = "audience"

    def judge(self, person: Applicant, on: date) -> Finding:
        if self.is_open or any(shows(person, sign) for sign in self.signs):
            return MET
        if opened := [sign for sign in self.signs if shows(person, sign, in_prospect=True)]:
            return Finding(Outcome.MET, once=next(one for one in person.prospects if one in "&".join(opened)))
        return self._undecided(person)

    def _undecided(self, person: Applicant) -> Finding:
        keys = (key for sign in self.signs for key in keys_in(sign))
        return next((lacking(key) for key in keys if getattr(person, key) in (None, ())), UNKNOWN)


@dataclass(frozen=True)
class ExclusionRule:
    """People who are barred. Only a fact that tells otherwise passes: silence doesn't."""

    signs: tuple[str, ...]
    barred: Outcome = Outcome.NOT_MET
    benefits: tuple[str, ...] = ()  # whoever receives one of these is surely barred
    kind: Literal["exclusion"] = "exclusion"

    def judge(self, person: Applicant, on: date) -> Finding:
        if any(benefit in name for name in person.member.receives for benefit in self.benefits):
            return NOT_MET
        if any(shows(person, sign) for sign in self.signs):
            return Finding(self.barred)
        keys = [ProfileKey(sign.partition("=")[0]) for sign in self.signs]
        if unsaid := next((key for key in keys if known_fact(person, key) is None), None):
            return lacking(unsaid)
        if (
            ProfileKey.GROUPS in keys
            and not person.groups
            and not (person.has_told_circumstances and not person.prospects)
        ):
            # Nobody says that they are in no group, but their income may show it.
            poor = IncomeRule(NEAR_POOR_PERCENT, NEAR_POOR_PERCENT).judge(person, on)
            return MET if poor == NOT_MET else Finding(Outcome.UNKNOWN, poor.missing)
        return MET


@dataclass(frozen=True)
class UnreadRule:
    """A condition that no profile can settle, quoted for the person to check."""

    kind: Literal["unread"] = "unread"

    def judge(self, person: Applicant, on: date) -> Finding:
        return UNKNOWN


Rule = (
    AgeRule
    | RegionRule
    | IncomeRule
    | IncomeFloorRule
    | ChoiceRule
    | AudienceRule
    | ExclusionRule
    | LimitRule
    | InsuranceRule
    | UnreadRule
)
