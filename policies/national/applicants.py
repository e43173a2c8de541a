"""A person with their household and its estimates, ready to be judged against any policy."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from accounts.clock import today
from accounts.family import Family
from accounts.household import Household
from accounts.models import User, family_of
from accounts.person import Group, Person
from accounts.relatives import USER
from policies.eligibility.applicant import Applicant, Estimated
from policies.national.estimates import Outlook, figures_on
from policies.national.formulas.basic_livelihood import (
    is_recipient,
    is_recipient_or_near_poor,
    livelihood,
    medical_aid,
    near_poor,
)
from policies.national.formulas.children import single_parent_support
from policies.national.formulas.recognised_income import BENEFITS


def applicant_for(user: User) -> Applicant:
    return applicant_of(family_of(user))


def applicant_of(family: Family, person: str = USER) -> Applicant:
    return with_household(family.person_of(person), family.household_of(person))


def with_household(person: Person, household: Household, work_out: Callable[[], Outlook] | None = None) -> Applicant:
    """The formulas are not run for a household of which nothing is known."""
    if household == Household():
        return Applicant.of(person)
    outlook = work_out() if work_out else Outlook(household, figures_on(today()))
    poorest = [benefit(outlook.case) for benefit in (livelihood, medical_aid)]
    is_poorest = any(sheet.eligible.surely for sheet in poorest)
    standings = {Group.BASIC_LIVELIHOOD: is_recipient(outlook.case).surely}
    if not (is_poorest or Group.BASIC_LIVELIHOOD in person.groups):  # 차상위 is the rank above them
        standings[Group.NEAR_POOR] = near_poor(outlook.case).eligible.surely
    groups = tuple(dict.fromkeys((*person.groups, *_granted(outlook))))
    return Applicant(
        **vars(replace(person, groups=groups)),
        household=household,
        prospects=tuple(group for group, is_likely in standings.items() if is_likely),
        would_be_poorest=is_poorest,
        may_be_poorest=any(sheet.eligible.possibly or sheet.received for sheet in poorest),
        is_past_the_line=not (is_recipient_or_near_poor(outlook.case).possibly or outlook.case.has_a_status),
        estimated=tuple(Estimated(programme, outlook.verdict(programme)) for programme in outlook.sheets),
    )


def _granted(outlook: Outlook) -> Iterator[Group]:
    """The groups that follow from what the household receives, or from who its members are."""
    if outlook.case.receives(*BENEFITS.values()):
        yield Group.BASIC_LIVELIHOOD
    if outlook.case.receives("차상위"):
        yield Group.NEAR_POOR
    if single_parent_support(outlook.case).eligible.surely:
        yield Group.SINGLE_PARENT
