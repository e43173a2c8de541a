"""Whose age a limit is: the applicant's, or that of a child or parent in their care."""

import re

from policies.eligibility.audiences import audiences_in
from policies.eligibility.parsing.age_ranges import ADULT, LAST_SCHOOL_AGE, SENIOR, range_of
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import Statement
from policies.eligibility.traits import LAST_DEPENDENT_AGE

DEPENDANT = r"자녀|아동|영유아|영아|유아|어린이|막내|직계 ?[비존]속|출생아|신생아|손자|아이|부양|모시"
DEPENDANT_NEXT = re.compile(rf"[^,]{{0,9}}?(?:{DEPENDANT})")
DEPENDANT_BEFORE = re.compile(rf"(?:{DEPENDANT})(?![을를] ?(?:양육|둔|키우))[^,]{{0,10}}$")
CARING_FOR_ELDERS = re.compile(r"부양하|모시[고는]|봉양")
NEEDS_A_GUARDIAN = re.compile(r".{0,16}(?:동의|동반)")
TEENAGE_PARENTS = re.compile("청소년 ?(?:한?부모|산모|미혼)")
THROUGH_FAMILY = re.compile(rf"{DEPENDANT}|보호자|학부모|양육|(?:,|및) (?:그 )?(?:부모|가족)(?![가-힣])")


def is_a_dependants(statement: Statement) -> bool:
    text, match = statement.line.text, statement.match
    named = DEPENDANT_NEXT.match(text, match.end()) or DEPENDANT_BEFORE.search(text, 0, match.start())
    named = named or NEEDS_A_GUARDIAN.match(text, match.end())
    limit = range_of(match)
    if limit.ends[0] >= SENIOR and CARING_FOR_ELDERS.search(text):
        return True
    return bool(named) and (limit.high is None or limit.high <= LAST_DEPENDENT_AGE + 1)


def may_be_a_childs(prose: Prose, ages: tuple[int, int], *, said_of_applicant: bool) -> bool:
    if ages[0] < ADULT and ages[1] <= LAST_SCHOOL_AGE:
        return True
    young = ages[1] <= LAST_DEPENDENT_AGE and (ages[0] < ADULT or not said_of_applicant)
    return young and not TEENAGE_PARENTS.search(prose.about_who) and bool(THROUGH_FAMILY.search(prose.about_who))


def is_for_someones_child(prose: Prose) -> bool:
    return "자녀" in prose.name.text and "student" in audiences_in(prose.name.text)


def parents_ask(prose: Prose, ages: tuple[int, int]) -> bool:
    """Someone who is known to have children may be asking for a teenager, a student or a child who needs care."""
    if is_for_someones_child(prose):
        return True
    needs_care = not {"disabled", "patient"}.isdisjoint(audiences_in(prose.name.text))
    young = ages[0] < ADULT and ages[1] <= (SENIOR - 1 if needs_care else LAST_DEPENDENT_AGE)
    return young and not TEENAGE_PARENTS.search(prose.name.text)
