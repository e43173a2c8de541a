"""Schemes for a standing that the household lacks, which a search may bring up though no check rules them out."""

import re

from accounts.clock import today
from accounts.household import Disability
from accounts.person import Group, Person
from chatbot.answering.search import Search
from policies.eligibility.applicant import Applicant
from policies.eligibility.audiences import audiences_in, audiences_of, narrow
from policies.eligibility.conditions import Conditions
from policies.eligibility.restrictions import kinds_lacking
from policies.matches import Match
from policies.needs.thesaurus import thesaurus

_A_LIST = re.compile(r"[·ㆍ․.,/]| 및 | 등 ")  # 출생·입양 지원금 is for others too


def by_standing(found: list[Match], whom: Person, search: Search) -> list[Match]:
    """They are left out, unless the question points to that standing. Then they come last, as it may yet be gained."""
    person, needs = Applicant.of(whom), thesaurus().needs
    asked = {*audiences_in(search.need), *(key for one in search.needs if one in needs for key in needs[one].audiences)}
    lacking = {"disabled"} if _denies_disability(person) else set()
    if "foster" not in asked and "child" in kinds_lacking(person.head, today()):
        lacking.add("foster")  # a question about children is about their own
    if not lacking:
        return found
    kept = (match for match in found if not _is_only_for(match, lacking - asked))
    return sorted(kept, key=lambda match: _is_only_for(match, lacking) or _is_mainly_for(match, lacking, person))


def _denies_disability(person: Applicant) -> bool:
    others = (one.disability not in (None, Disability.NONE) or Group.DISABLED in one.groups for one in person.members)
    return person.member.disability == Disability.NONE and not any(others)


def _is_only_for(match: Match, standings: set[str]) -> bool:
    name, meant_for = match.policy.name, _meant_for(match)
    is_named = not standings.isdisjoint(audiences_in(name)) and not _A_LIST.search(name)
    return is_named or (bool(meant_for) and meant_for <= standings)


def _is_mainly_for(match: Match, standings: set[str], person: Applicant) -> bool:
    """It admits others too, such as veterans, but they are not known to be among those."""
    meant_for = _meant_for(match)
    return bool(meant_for & standings) and audiences_of(person).isdisjoint(narrow(meant_for))


def _meant_for(match: Match) -> set[str]:
    return set(Conditions.from_json(match.policy.conditions).audiences)
