"""The programmes with no formula that a caseworker would raise with a household, unasked."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

from accounts.household import JobLoss, School
from accounts.person import Education, Employment, Gender, Group, Housing
from policies.data_files import read_yaml
from policies.national.case import Case
from policies.national.formulas import basic_livelihood, children, pensions, relief, unemployment
from policies.national.residents import Resident
from policies.sources.starter import ids_by_name

SERVICES = Path(__file__).parent.parent / "data" / "services.yaml"


def _anyone(test: Callable[[Resident], object]) -> Callable[[Case], bool]:
    return lambda case: any(map(test, case.residents))


def _child_aged(youngest: int, oldest: int, *schools: School | None) -> Callable[[Case], bool]:
    return lambda case: any(
        child.age.between(youngest, oldest).surely and (not schools or child.member.school in schools)
        for child in case.children
    )


def _she_may_be(*kinds: Employment) -> Callable[[Case], bool]:
    return lambda case: any(
        one.member.gender != Gender.MALE and one.member.employment in (None, *kinds) for one in case.couple
    )


def _is_low_income(case: Case) -> bool:
    return basic_livelihood.is_recipient_or_near_poor(case).surely


def _is_young_and_earning(case: Case) -> bool:
    is_young = case.applicant.age <= case.figures["income_deductions"]["young_up_to_age"]
    return is_young.surely and case.incomes[case.applicant].earned.surely


SITUATIONS: dict[str, Callable[[Case], bool]] = {
    "in crisis": lambda case: relief.emergency_support(case).bears and relief.emergency_support(case).eligible.possibly,
    "struck by misfortune": lambda case: bool(case.household.emergency),
    "low income": _is_low_income,
    "on livelihood benefit": lambda case: basic_livelihood.livelihood(case).eligible.surely,
    "off livelihood benefit": lambda case: not basic_livelihood.livelihood(case).eligible.possibly,
    "on basic pension": lambda case: pensions.basic_pension(case).eligible.surely,
    "on jobseeker benefit": lambda case: unemployment.draws_jobseeker_benefit(case).surely,
    "left a job": _anyone(lambda one: one.has_left_work and one.member.job_loss != JobLoss.CLOSED_BUSINESS),
    "closed a business": _anyone(lambda one: one.member.job_loss == JobLoss.CLOSED_BUSINESS),
    "seeking work": lambda case: relief.employment_support(case).bears and not case.applicant.is_old.possibly,
    "starting a business": _anyone(lambda one: one.member.employment == Employment.FOUNDER),
    "she may be employed": _she_may_be(Employment.EMPLOYED),
    "she may work on own account": _she_may_be(Employment.SELF_EMPLOYED, Employment.FREELANCER, Employment.FARMER),
    "in debt": lambda case: case.assets.debts.surely,
    "old": _anyone(lambda one: one.is_old.surely),
    "very old": _anyone(lambda one: (one.age >= one.figures["guesses"]["frail_from_age"]).surely),
    "alone": lambda case: case.size.high == 1,
    "disabled": _anyone(lambda one: one.is_disabled.surely),
    "severely disabled under 65": _anyone(lambda one: (one.is_severely_disabled & ~one.is_old).surely),
    "disabled child": _anyone(lambda one: (one.is_disabled & one.is_minor).surely),
    "pregnant": _anyone(lambda one: one.is_pregnant),
    "baby": _child_aged(0, 1),
    "child at daycare": _child_aged(0, 5, School.DAYCARE),
    "child at kindergarten age": _child_aged(3, 5, School.DAYCARE, None),
    "young child": _child_aged(0, 12),
    "all parents work": lambda case: all(one.member.employment and not one.is_jobless for one in case.couple),
    "single parent": lambda case: children.single_parent_support(case).bears and case.is_single_parent.surely,
    "at college": _anyone(lambda one: one.member.education == Education.COLLEGE_STUDENT),
    "young and earning": _is_young_and_earning,
    "care leaver": lambda case: case.belongs_to(Group.CARE_LEAVER),
    "multicultural": lambda case: case.belongs_to(Group.MULTICULTURAL),
    "renting": lambda case: case.tenure in (Housing.MONTHLY_RENT, Housing.JEONSE),
}


def services_for(case: Case) -> list[str]:
    """Their ids, the most pressing first. Each is worth asking about: none of its conditions has been checked."""
    return list(dict.fromkeys(_services(case)))


def _services(case: Case) -> Iterator[str]:
    for situations, names in _table().items():
        if all(SITUATIONS[each](case) for each in situations.split(", ")):
            yield from (ids_by_name()[name] for name in names)


@cache
def _table() -> dict[str, list[str]]:
    return read_yaml(SERVICES)
