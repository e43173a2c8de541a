"""A "likely" needs every hint accounted for. This pass finds those that the other readers made no check of."""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from policies.eligibility.conditions import CheckKey, Condition, Conditions, Question
from policies.eligibility.findings import Outcome
from policies.eligibility.kinds import kinds, kinds_in
from policies.eligibility.parsing.classifier import Guess
from policies.eligibility.parsing.prose import Line, Prose
from policies.eligibility.rules import AudienceRule, RegionRule, UnreadRule
from policies.korean.ages import ages_in
from policies.regions import find_regions

# The chance of a further condition, from which a record is no longer taken at its word.
ASKS_FOR_MORE, ASKS_FOR_MORE_UNSAID = 0.1, 0.05  # the second is for one that describes no audience
A_PLAN = re.compile("계획|수립|위원회|협의체|자문단|실태 ?조사|용역|구축|건립|조성|확충|홍보|양성")
FOR_A_BODY_OR_A_TRADE = re.compile("기업|법인|단체|인건비|산업|분야|전문가|예술|창작")
SELF_EVIDENT = {"tenant"}  # of whoever wants help with rent. 무주택 has a check of its own.
OLD_AGE = "65"  # the sign of an audience already checks it


def unchecked_conditions(prose: Prose, items: tuple[Condition, ...], guess: Guess) -> Iterator[Condition]:
    leaves = Conditions(items).leaves
    opening = (*prose.main_lines, *prose.summary, prose.name)[0]
    # One answer then settles every check that is open.
    question = next((leaf.question for leaf in leaves if leaf.question and leaf.key == CheckKey.AUDIENCE), None)
    question = question or Question(opening.quote(), is_whole=False)
    if districts := _districts_named(opening, leaves):
        yield Condition(CheckKey.REGION, RegionRule(districts, outside=Outcome.UNKNOWN), opening.quote())
    if prose.main_lines and _has_unread_age(opening, leaves) and (not prose.main_lines[1:] or _is_of_children(opening)):
        yield Condition(CheckKey.OTHER, UnreadRule(), opening.quote(), Question(opening.text))
    elif not any(isinstance(item.rule, UnreadRule) for item in items):
        if _may_ask_for_more(prose, leaves, guess):
            yield Condition(CheckKey.OTHER, UnreadRule(), opening.quote(), question if prose.main_lines else None)
        elif (signs := _signs_of_unchecked_kinds(guess, leaves)) is not None:
            yield Condition(CheckKey.AUDIENCE, AudienceRule(signs), opening.quote(), question)


def _may_ask_for_more(prose: Prose, leaves: Sequence[Condition], guess: Guess) -> bool:
    if prose.main_lines:
        return guess.further >= ASKS_FOR_MORE
    is_not_for_people = A_PLAN.search(prose.name.text) or prose.quote_with(FOR_A_BODY_OR_A_TRADE, prose.summary)
    is_bare = all(leaf.key == CheckKey.REGION for leaf in leaves)
    return is_bare or bool(is_not_for_people) or guess.further >= ASKS_FOR_MORE_UNSAID


def _signs_of_unchecked_kinds(guess: Guess, leaves: Sequence[Condition]) -> tuple[str, ...] | None:
    """None if the checks account for some way in."""
    ways = [sorted(kind for kind in way - SELF_EVIDENT if not _is_checked(kind, leaves)) for way in guess.likeliest]
    if not all(ways):
        return None
    return tuple(sorted({"&".join(signs) for way in ways for signs in product(*(kinds()[one].signs for one in way))}))


def _is_checked(key: str, leaves: Sequence[Condition]) -> bool:
    kind, rules = kinds()[key], (leaf.rule for leaf in leaves if isinstance(leaf.rule, AudienceRule))
    facts = (fact for rule in rules for sign in rule.signs for fact in sign.split("&"))
    return any(leaf.key in kind.checks for leaf in leaves) or any(fact in kind.signs for fact in facts)


def _districts_named(line: Line, leaves: Sequence[Condition]) -> tuple[str, ...]:
    """A province's hospital may serve only some of its counties."""
    provinces = [region for region in Conditions(tuple(leaves)).regions if region.is_province]
    places = (place for mention in find_regions(line.text) for place in mention.candidates) if provinces else ()
    inside = [place for place in places if any(province.contains(place) for province in provinces)]
    return () if any(place.is_province for place in inside) else tuple(dict.fromkeys(place.name for place in inside))


def _is_of_children(line: Line) -> bool:
    """Their sign is any young child, whatever age the line gives."""
    return not {"infant", "child"}.isdisjoint(kinds_in(line.text))


def _has_unread_age(line: Line, leaves: Sequence[Condition]) -> bool:
    said = {number for age in ages_in(line.text) for number in re.findall(r"\d+", age.of(line.text))} - {OLD_AGE}
    quotes = [leaf.quote for leaf in leaves if leaf.key in (CheckKey.AGE, CheckKey.CHILD_AGE, CheckKey.OTHER)]
    return not all(any(age in quote for quote in quotes) for age in said)
