"""Schemes that are only for certain kinds of people, and the stated facts that show a household to have none.

Silence denies nothing. Most kinds need the household to be known whole, and some its answers in the check-up.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Literal

from accounts.person import Gender, Group, Marital
from policies.eligibility.applicant import FIRST_TO_WORK, PAST_CHILDBEARING, Applicant
from policies.eligibility.at_home import AT_HOME, LAST_TO_WORK, aged, has_lost_work
from policies.eligibility.findings import NOT_MET, PASSED, UNKNOWN, Finding
from policies.eligibility.kinds import kinds
from policies.eligibility.median_income import median_income
from policies.eligibility.rules import IncomeRule

LEFT_THE_FAMILY = 30
# In percent of 기준 중위소득: twice the limit for 수급자 and 차상위, which leaves room for every deduction.
BY_INCOME = {"poorest": 100, "recipient": 100, "low_income": 120}
TICKED = (Group.VETERAN, Group.MULTICULTURAL, Group.DEFECTOR, Group.CARE_LEAVER)
VULNERABLE = (*TICKED, "low_income", "disabled", "single_parent", "three_children", "pregnant", "over_65")


@dataclass(frozen=True)
class RestrictionRule:
    ways: tuple[tuple[str, ...], ...]  # a household must include every kind of one of these
    kind: Literal["restriction"] = "restriction"

    def judge(self, person: Applicant, on: date) -> Finding:
        lacking = kinds_lacking(person.head, on)
        if any(map(lacking.isdisjoint, self.ways)):
            return PASSED
        if person.asks_about and any(map(_lacking_and_unasked(person.head, on).isdisjoint, self.ways)):
            return UNKNOWN
        return NOT_MET


@lru_cache(maxsize=64)  # a catalogue has hundreds of restrictions
def kinds_lacking(person: Applicant, on: date) -> frozenset[str]:
    lacking = {key for key, share in BY_INCOME.items() if IncomeRule(share, share).judge(person, on) == NOT_MET}
    lacking.update(_lacking_in_profile(person))
    if person.everyone:
        lacking.update(_lacking_at_home(person, on))
    if person.has_told_circumstances:
        lacking.update(_denied_in_the_check_up(person))
        is_in_trouble = (person.household and person.household.emergency) or any(map(has_lost_work, person.everyone))
        if lacking.issuperset(VULNERABLE) and not is_in_trouble:
            lacking.add("vulnerable")
    return frozenset(lacking)


@lru_cache(maxsize=64)
def _lacking_and_unasked(person: Applicant, on: date) -> frozenset[str]:
    return frozenset(
        key for key in kinds_lacking(person, on) if person.asks_about.isdisjoint((key, kinds()[key].within))
    )


def _lacking_in_profile(person: Applicant) -> Iterator[str]:
    if person.children == 0 and Group.PREGNANT not in person.groups:
        is_single_man = person.gender == Gender.MALE and person.marital == Marital.SINGLE
        if is_single_man or (person.age or 0) >= PAST_CHILDBEARING:
            yield from ("baby", "pregnant")
        if (person.age or 0) >= LEFT_THE_FAMILY:  # someone younger may be one of its children
            yield from ("multi_child", "three_children")


def _lacking_at_home(person: Applicant, on: date) -> Iterator[str]:
    yield from (key for key, has in AT_HOME.items() if not has(person, person.everyone))
    yield from (key for key, kind in kinds().items() if kind.ages and not person.may_include(*kind.ages))
    # Schemes for the jobless admit short hours, which don't pay a single person's median.
    earned = (
        (one.wage or 0) + (one.business_income or 0) for one in aged(person.everyone, FIRST_TO_WORK, LAST_TO_WORK)
    )
    if all(won >= median_income(1, on.year) for won in earned):
        yield "jobless"


def _denied_in_the_check_up(person: Applicant) -> Iterator[str]:
    yield from (group for group in TICKED if not any(group in one.groups for one in person.everyone))
    if person.is_past_the_line:
        yield "recipient"
    if not person.may_be_poorest:
        yield "poorest"
