"""Whether a household that is known whole may include each kind of people."""

from collections.abc import Callable, Iterable

from accounts.household import Disability, JobLoss, Member, Relation
from accounts.person import Education, Employment, Gender, Group, Housing, Marital
from policies.eligibility.applicant import ADULT, FIRST_TO_WORK, Applicant
from policies.eligibility.traits import LAST_DEPENDENT_AGE

LAST_TO_EXPECT, LAST_TO_WED = 45, 54
LAST_BABY_AGE = 2
FIRST_TO_APPLY_TO_COLLEGE, LAST_TO_STUDY = 17, 49  # the check-up asks up to this age
LAST_TO_START_UP, LAST_TO_WORK = 69, 79
COUPLE = (Relation.APPLICANT, Relation.SPOUSE)
AT_COLLEGE = (Education.COLLEGE_STUDENT, Education.GRADUATE_SCHOOL)
OWN_ACCOUNT = (Employment.SELF_EMPLOYED, Employment.FOUNDER, Employment.FREELANCER)
GENERATIONS = {
    **dict.fromkeys((*COUPLE, Relation.SIBLING), 0),
    Relation.GRANDPARENT: -2,
    Relation.PARENT: -1,
    Relation.CHILD: 1,
    Relation.GRANDCHILD: 2,
}

Test = Callable[[Applicant, tuple[Member, ...]], bool]  # whether a household, and everyone in it, may include a kind


def aged(people: Iterable[Member], low: int, high: int) -> list[Member]:
    return [one for one in people if one.age is not None and low <= one.age <= high]


def _has_partner(person: Applicant) -> bool:
    return person.marital == Marital.MARRIED or bool(person.relatives(Relation.SPOUSE))


def _pregnant(person: Applicant, people: tuple[Member, ...]) -> bool:
    """The check-up asks only the couple."""
    unasked = not person.has_told_circumstances
    return person.is_expecting or any(
        unasked if one.relation in COUPLE else one.gender != Gender.MALE for one in aged(people, ADULT, LAST_TO_EXPECT)
    )


def _baby(person: Applicant, people: tuple[Member, ...]) -> bool:
    return _pregnant(person, people) or bool(aged(people, 0, LAST_BABY_AGE))


def _young_couple(person: Applicant, people: tuple[Member, ...]) -> bool:
    may_be_wed = _has_partner(person) or not person.has_told_circumstances or person.relatives(Relation.OTHER)
    return bool(may_be_wed and aged(people, ADULT, LAST_TO_WED))


def _engaged(person: Applicant, people: tuple[Member, ...]) -> bool:
    wed = COUPLE if _has_partner(person) else ()
    return any(one.relation not in wed for one in aged(people, ADULT, LAST_TO_WED))


def _dependants(person: Applicant) -> list[Member]:
    return aged(person.relatives(Relation.CHILD, Relation.GRANDCHILD, Relation.SIBLING), 0, LAST_DEPENDENT_AGE)


def _has_children(count: int) -> Test:
    def test(person: Applicant, _people: tuple[Member, ...]) -> bool:
        may_be_one = (person.age or 0) <= LAST_DEPENDENT_AGE or person.has_children_away
        return may_be_one or len(_dependants(person)) + person.is_expecting >= count

    return test


def is_disabled(member: Member) -> bool:
    """Or may be."""
    return member.disability != Disability.NONE or Group.DISABLED in member.groups


def _disabled(_person: Applicant, people: tuple[Member, ...]) -> bool:
    return any(map(is_disabled, people))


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
    return person.housing != Housing.OWNER or bool(aged(others, FIRST_TO_APPLY_TO_COLLEGE, LAST_TO_START_UP))


def _single_parent(person: Applicant, people: tuple[Member, ...]) -> bool:
    if any(Group.SINGLE_PARENT in one.groups for one in people) or person.relatives(Relation.GRANDCHILD):
        return True
    is_a_child = (person.age or 0) <= LAST_DEPENDENT_AGE and len(person.relatives(Relation.PARENT)) < 2
    has_one = bool(_dependants(person)) or person.is_expecting or person.has_children_away
    return not _has_partner(person) and (has_one or is_a_child)


def _college(person: Applicant, people: tuple[Member, ...]) -> bool:
    last = ADULT + 1 if person.has_told_circumstances else LAST_TO_STUDY
    may_enrol = aged(people, FIRST_TO_APPLY_TO_COLLEGE, last)
    return any(one.education in AT_COLLEGE for one in people) or bool(may_enrol) or person.has_children_away


def _works_as(*kinds_of_work: Employment) -> Test:
    """An adult whose work was not told may do any."""
    return lambda _person, people: any(
        one.employment in kinds_of_work or (not one.employment and (one.age or 0) >= ADULT) for one in people
    )


def _worker(person: Applicant, people: tuple[Member, ...]) -> bool:
    return _employee(person, people) or _works_as(Employment.FARMER, *OWN_ACCOUNT)(person, people)


def _employee(person: Applicant, people: tuple[Member, ...]) -> bool:
    has_worked = any(has_lost_work(one) or one.occupational_pension for one in people)
    return has_worked or _works_as(Employment.EMPLOYED, Employment.FREELANCER)(person, people)


def has_lost_work(member: Member) -> bool:
    return member.job_loss not in (None, JobLoss.NONE)


def _has_generations(count: int) -> Test:
    """Someone whose relation was not told may be of one more."""

    def test(person: Applicant, people: tuple[Member, ...]) -> bool:
        told = {GENERATIONS[one.relation] for one in people if one.relation in GENERATIONS}
        return len(told) + len(person.relatives(Relation.OTHER)) + person.is_expecting >= count

    return test


def _business(person: Applicant, people: tuple[Member, ...]) -> bool:
    return any(one.job_loss == JobLoss.CLOSED_BUSINESS for one in people) or _works_as(*OWN_ACCOUNT)(person, people)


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
    "several": lambda person, people: len(people) > 1 or person.is_expecting or person.marital == Marital.MARRIED,
    "three_generations": _has_generations(3),
    "four_generations": _has_generations(4),
    "grandparent": lambda person, _people: bool(person.relatives(Relation.GRANDCHILD, Relation.GRANDPARENT)),
    "newlywed": _young_couple,
    "young_couple": _young_couple,
    "engaged": _engaged,
    "homeless": _homeless,
    "debtor": _debtor,
    "car": _car,
    "homeowner": _homeowner,
    "tenant": _tenant,
    "job_seeker": lambda _person, people: bool(aged(people, FIRST_TO_WORK, LAST_TO_WORK)),
    "worker": _worker,
    "employee": _employee,
    "farmer": _works_as(Employment.FARMER),
    "business": _business,
    "founder": lambda person, people: _business(person, people) or bool(aged(people, 0, LAST_TO_START_UP)),
}
