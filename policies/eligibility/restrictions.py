"""Schemes that are only for certain kinds of people, and the stated facts that show a household to have none.

Silence denies nothing. Most kinds need the household to be known whole, and some its answers in the check-up.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from accounts.household import Disability, JobLoss, Member, Relation
from accounts.person import Education, Employment, Gender, Group, Housing, Marital
from policies.eligibility.applicant import ADULT, FIRST_TO_WORK, PAST_CHILDBEARING, Applicant
from policies.eligibility.findings import MET, NOT_MET, UNKNOWN, Finding
from policies.eligibility.kinds import kinds
from policies.eligibility.rules import OLDEST, IncomeRule
from policies.eligibility.traits import LAST_DEPENDENT_AGE

LEFT_THE_FAMILY = 30
LAST_TO_EXPECT, LAST_TO_WED = 45, 54
LAST_BABY_AGE = 2
FIRST_TO_APPLY_TO_COLLEGE, LAST_TO_STUDY = 17, 49  # the check-up asks up to this age
LAST_TO_START_UP, LAST_TO_WORK = 69, 79
COUPLE = (Relation.APPLICANT, Relation.SPOUSE)
AT_COLLEGE = (Education.COLLEGE_STUDENT, Education.GRADUATE_SCHOOL)
OWN_ACCOUNT = (Employment.SELF_EMPLOYED, Employment.FOUNDER, Employment.FREELANCER)

Test = Callable[[Applicant, tuple[Member, ...]], bool]  # whether a household, and everyone in it, may include a kind


@dataclass(frozen=True)
class RestrictionRule:
    """It confirms nobody, so it is not shown when it is met."""

    ways: tuple[tuple[str, ...], ...]  # a household must include every kind of one of these
    kind: Literal["restriction"] = "restriction"

    def judge(self, person: Applicant, on: date) -> Finding:
        lacking = _kinds_lacking(person, on)
        if any(map(lacking.isdisjoint, self.ways)):
            return MET
        is_asked_about = any(all(_is_asked_about(kind, person) for kind in lacking & set(way)) for way in self.ways)
        return UNKNOWN if is_asked_about else NOT_MET


@dataclass(frozen=True)
class DisabledMemberRule:
    """One and the same person must be disabled, and of this age and sex. It too confirms nobody."""

    ages: tuple[int, int] = (0, OLDEST)
    gender: Gender | None = None
    kind: Literal["disabled_member"] = "disabled_member"

    def judge(self, person: Applicant, on: date) -> Finding:
        disabled = tuple(one for one in person.everyone if _disabled(person, (one,)))
        fitting = (one for one in _aged(disabled, *self.ages) if not self.gender or one.gender in (None, self.gender))
        if any(fitting) or not disabled:
            return MET
        return UNKNOWN if _is_asked_about("disabled", person) else NOT_MET


def _is_asked_about(kind: str, person: Applicant) -> bool:
    return kind in person.asks_about or kinds()[kind].within in person.asks_about


@lru_cache(maxsize=64)  # a catalogue has hundreds of restrictions
def _kinds_lacking(person: Applicant, on: date) -> frozenset[str]:
    lacking = {key for key, share in BY_INCOME.items() if IncomeRule(share, share).judge(person, on) == NOT_MET}
    lacking.update(_lacking_in_profile(person))
    if people := person.everyone:
        lacking.update(key for key, has in AT_HOME.items() if not has(person, people))
        lacking.update(key for key, kind in kinds().items() if kind.ages and not person.may_include(*kind.ages))
    if person.has_told_circumstances:
        lacking.update(["recipient"] if person.is_past_the_line else [])
        lacking.update([] if person.may_be_poorest else ["poorest"])
        lacking.update(group for group in TICKED if not any(group in one.groups for one in people))
    return frozenset(lacking)


def _lacking_in_profile(person: Applicant) -> Iterable[str]:
    if person.children == 0 and Group.PREGNANT not in person.groups:
        is_single_man = person.gender == Gender.MALE and person.marital == Marital.SINGLE
        if is_single_man or (person.age or 0) >= PAST_CHILDBEARING:
            yield from ("baby", "pregnant")
        if (person.age or 0) >= LEFT_THE_FAMILY:  # someone younger may be one of its children
            yield from ("multi_child", "three_children")


def _aged(people: Iterable[Member], low: int, high: int) -> list[Member]:
    return [one for one in people if one.age is not None and low <= one.age <= high]


def _has_partner(person: Applicant) -> bool:
    return person.marital == Marital.MARRIED or bool(person.relatives(Relation.SPOUSE))


def _pregnant(person: Applicant, people: tuple[Member, ...]) -> bool:
    """The check-up asks only the couple."""
    unasked = not person.has_told_circumstances
    return person.is_expecting or any(
        unasked if one.relation in COUPLE else one.gender != Gender.MALE for one in _aged(people, ADULT, LAST_TO_EXPECT)
    )


def _baby(person: Applicant, people: tuple[Member, ...]) -> bool:
    return _pregnant(person, people) or bool(_aged(people, 0, LAST_BABY_AGE))


def _young_couple(person: Applicant, people: tuple[Member, ...]) -> bool:
    may_be_wed = _has_partner(person) or not person.has_told_circumstances or person.relatives(Relation.OTHER)
    return bool(may_be_wed and _aged(people, ADULT, LAST_TO_WED))


def _engaged(person: Applicant, people: tuple[Member, ...]) -> bool:
    wed = COUPLE if _has_partner(person) else ()
    return any(one.relation not in wed for one in _aged(people, ADULT, LAST_TO_WED))


def _dependants(person: Applicant) -> list[Member]:
    return _aged(person.relatives(Relation.CHILD, Relation.GRANDCHILD, Relation.SIBLING), 0, LAST_DEPENDENT_AGE)


def _has_children(count: int) -> Test:
    def test(person: Applicant, _people: tuple[Member, ...]) -> bool:
        may_be_one = (person.age or 0) <= LAST_DEPENDENT_AGE or person.has_children_away
        return may_be_one or len(_dependants(person)) + person.is_expecting >= count

    return test


def _disabled(_person: Applicant, people: tuple[Member, ...]) -> bool:
    return any(one.disability != Disability.NONE or Group.DISABLED in one.groups for one in people)


def _severely_disabled(_person: Applicant, people: tuple[Member, ...]) -> bool:
    return any(one.disability in (None, Disability.SEVERE) for one in people)


def _homeless(person: Applicant, _people: tuple[Member, ...]) -> bool:
    """A room with no deposit may be a 쪽방."""
    has_a_home = person.housing in (Housing.OWNER, Housing.JEONSE) or (person.household and person.household.deposit)
    return not has_a_home and (person.household_size == 1 or not person.has_told_circumstances)


def _debtor(person: Applicant, people: tuple[Member, ...]) -> bool:
    """Parents don't count a student's loan among the household's debts."""
    return not person.household or person.household.debts != 0 or any(one.education in AT_COLLEGE for one in people)


def _car(person: Applicant, people: tuple[Member, ...]) -> bool:
    """Discounts for a disabled passenger hold in anyone's car."""
    return not person.household or person.household.has_car is not False or _disabled(person, people)


def _homeowner(person: Applicant, _people: tuple[Member, ...]) -> bool:
    rents = person.housing in (Housing.MONTHLY_RENT, Housing.JEONSE, Housing.DORMITORY)
    return not (rents and person.household and person.household.other_property == 0)


def _tenant(person: Applicant, people: tuple[Member, ...]) -> bool:
    """An owner's grown child has no home of their own."""
    others = (one for one in people[1:] if one.relation != Relation.SPOUSE)
    return person.housing != Housing.OWNER or bool(_aged(others, FIRST_TO_APPLY_TO_COLLEGE, LAST_TO_START_UP))


def _single_parent(person: Applicant, people: tuple[Member, ...]) -> bool:
    if any(Group.SINGLE_PARENT in one.groups for one in people) or person.relatives(Relation.GRANDCHILD):
        return True
    is_a_child = (person.age or 0) <= LAST_DEPENDENT_AGE and len(person.relatives(Relation.PARENT)) < 2
    has_one = bool(_dependants(person)) or person.is_expecting or person.has_children_away
    return not _has_partner(person) and (has_one or is_a_child)


def _college(person: Applicant, people: tuple[Member, ...]) -> bool:
    last = ADULT + 1 if person.has_told_circumstances else LAST_TO_STUDY
    may_enrol = _aged(people, FIRST_TO_APPLY_TO_COLLEGE, last)
    return any(one.education in AT_COLLEGE for one in people) or bool(may_enrol) or person.has_children_away


def _works_as(*kinds_of_work: Employment) -> Test:
    """An adult whose work was not told may do any."""
    return lambda _person, people: any(
        one.employment in kinds_of_work or (not one.employment and (one.age or 0) >= ADULT) for one in people
    )


def _worker(person: Applicant, people: tuple[Member, ...]) -> bool:
    has_worked = any(one.job_loss not in (None, JobLoss.NONE) or one.occupational_pension for one in people)
    return has_worked or _works_as(Employment.EMPLOYED, Employment.FARMER, *OWN_ACCOUNT)(person, people)


def _business(person: Applicant, people: tuple[Member, ...]) -> bool:
    return any(one.job_loss == JobLoss.CLOSED_BUSINESS for one in people) or _works_as(*OWN_ACCOUNT)(person, people)


# In percent of 기준 중위소득: twice the limit for 수급자 and 차상위, which leaves room for every deduction.
BY_INCOME = {"poorest": 100, "recipient": 100, "low_income": 120}
TICKED = (Group.VETERAN, Group.MULTICULTURAL, Group.DEFECTOR, Group.CARE_LEAVER)
AT_HOME: dict[str, Test] = {
    "disabled": _disabled,
    "severely_disabled": _severely_disabled,
    "baby": _baby,
    "pregnant": _pregnant,
    "multi_child": _has_children(2),
    "three_children": _has_children(3),
    "single_parent": _single_parent,
    "college": _college,
    "alone": lambda _person, people: len(people) == 1,
    "newlywed": _young_couple,
    "young_couple": _young_couple,
    "engaged": _engaged,
    "homeless": _homeless,
    "debtor": _debtor,
    "car": _car,
    "homeowner": _homeowner,
    "tenant": _tenant,
    "job_seeker": lambda _person, people: bool(_aged(people, FIRST_TO_WORK, LAST_TO_WORK)),
    "worker": _worker,
    "farmer": _works_as(Employment.FARMER),
    "business": _business,
    "founder": lambda person, people: _business(person, people) or bool(_aged(people, 0, LAST_TO_START_UP)),
}
