"""What a profile shows, as data/audiences.yaml and the exclusions write it."""

import re
from collections.abc import Iterator
from typing import Any

from accounts.household import Relation, School
from accounts.person import Gender, Group, Person, ProfileKey
from policies.eligibility.applicant import ADULT, Applicant

IMPLIED: dict[str, dict[Group, Any]] = {
    ProfileKey.GENDER: {Group.PREGNANT: Gender.FEMALE},
    ProfileKey.CHILDREN: {Group.SINGLE_PARENT: 1},  # or more
}
CHILD_UNDER, ALONE, POOREST, OUT_OF_SCHOOL = "child_under", "alone", "poorest", "out_of_school"
PUPIL, SURELY_AT = "pupil", {School.ELEMENTARY: range(7, 12), School.MIDDLE: range(13, 15), School.HIGH: range(16, 18)}
CHILDREN_GROWN = 55  # from this age, someone's children of unknown age are taken for adults
LAST_DEPENDENT_AGE = 24


def shows(person: Person, sign: str, *, in_prospect: bool = False) -> bool:
    """The head of data/audiences.yaml says how signs are written."""
    return all(_has(Applicant.of(person), fact, in_prospect) for fact in sign.split("&"))


def _has(applicant: Applicant, fact: str, in_prospect: bool) -> bool:
    key, _, wanted = fact.partition("=")
    if key == CHILD_UNDER:
        if int(wanted) >= ADULT and not applicant.knows_every_child:
            return _has(applicant, "children=1", in_prospect)
        return any(age < int(wanted) for age in applicant.child_ages)
    if key == PUPIL:
        ages = SURELY_AT[School(wanted)]
        return any(one.school == wanted if one.school else one.age in ages for one in applicant.members)
    if key == POOREST:
        return _is_poorest(applicant) or (in_prospect and applicant.would_be_poorest)
    if key == ALONE:
        return applicant.household_size == 1
    if key == OUT_OF_SCHOOL:
        return applicant.has_told_circumstances and (applicant.age or 0) > ADULT and not applicant.education
    if "." in key:
        whose, _, key = key.partition(".")
        members = [applicant.member] if whose == "me" else applicant.relatives(Relation(whose))
        return any(_is(getattr(member, key), wanted) for member in members)
    value = known_fact(applicant, key)
    if key == ProfileKey.GROUPS:
        return wanted in value or (in_prospect and wanted in applicant.prospects)
    if key == ProfileKey.CHILDREN and _children_are_grown(applicant):
        return False
    return _is(value, wanted)


def _is_poorest(applicant: Applicant) -> bool:
    """A 수급자 is taken to be, unless they have named their benefits."""
    received = " ".join(name for member in applicant.members for name in member.receives)
    if re.search("(?:주거|교육) ?급여", received):
        return bool(re.search("(?:생계|의료) ?급여", received))
    return Group.BASIC_LIVELIHOOD in applicant.groups


def _is(value: Any, wanted: str) -> bool:
    if isinstance(value, tuple):
        return wanted in value
    return (value or 0) >= int(wanted) if wanted.isdecimal() else str(value) == wanted


def keys_in(sign: str) -> Iterator[ProfileKey]:
    """The profile's keys that could help to show it."""
    for name in (fact.partition("=")[0] for fact in sign.split("&")):
        if name in ProfileKey.values:
            yield ProfileKey(name)
        elif name.startswith(("child", PUPIL)):
            yield ProfileKey.CHILDREN


def _children_are_grown(applicant: Applicant) -> bool:
    if applicant.child_ages:
        return applicant.knows_every_child and min(applicant.child_ages) > LAST_DEPENDENT_AGE
    return (applicant.age or 0) >= CHILDREN_GROWN


def known_fact(person: Person, key: str) -> Any:
    """What they said, or else what follows from it, so that nobody is asked the obvious."""
    said = getattr(person, key)
    implied = (value for group, value in IMPLIED.get(key, {}).items() if group in person.groups)
    return next(implied, None) if said is None else said
