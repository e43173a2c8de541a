"""The classifier's guess, held to the record's words. It may not invent a requirement, nor pass over a name."""

import re
from dataclasses import replace

from policies.eligibility.audiences import audiences_in
from policies.eligibility.kinds import kinds, kinds_in, kinds_named
from policies.eligibility.parsing import lists
from policies.eligibility.parsing.classifier import ANYONE, Guess, Way, classify, ways_of
from policies.eligibility.parsing.income import ABOVE_A_SHARE
from policies.eligibility.parsing.lists import STANDINGS
from policies.eligibility.parsing.narrowing import narrowed, widened
from policies.eligibility.parsing.prose import ASIDE, Prose
from policies.eligibility.parsing.statements import AND, SEPARATOR

BEGINNERS = ("youth", "founder", "job_seeker")  # hoping to is what makes them one
OF_CHILDREN = frozenset({"infant", "child", "pupil", "high_school", "teenager", "student"})
BY_AGE = OF_CHILDREN | {"baby"}
YOUTH_OR = re.compile(r"청년 ?(?:및|또는|[·,]) ?신혼")
SERVING = frozenset({"business", "worker"})  # who may employ or care for those of a standing, and not be of it


def guess_audience(prose: Prose, *, for_organisations: bool) -> Guess:
    if only_for := prose.record.stated.only_for:
        return Guess(ways_of(only_for), ways_of(only_for), further=0)
    guess = _grounded(prose, classify(prose))
    ways = (ANYONE in guess.ways and lists.the_needy(prose)) or guess.ways
    if for_organisations:  # the source says so, and few such records were among the labelled ones
        named = {"founder", "youth"}.intersection(kinds_in(prose.hints))
        ways = ways - {ANYONE} | {frozenset({kind}) for kind in ("business", *named)}
    ways = narrowed(prose, widened(prose, ways))
    simplest = frozenset(way for way in ways if not any(other < way for other in ways))
    return Guess(simplest, narrowed(prose, guess.likeliest), guess.further)


def _grounded(prose: Prose, guess: Guess) -> Guess:
    hinted = _hinted(prose, ANYONE.union(*guess.ways)) - _not_their_own(prose)
    likeliest = _held_to(hinted, guess.likeliest) or _held_to(hinted, guess.ways) or frozenset({ANYONE})
    ways = frozenset(way & hinted or way for way in guess.ways)  # one with no hint at all can only let more in
    if ANYONE in ways | likeliest:
        named = lists.only_named(prose)
        return replace(guess, ways=named or frozenset({ANYONE}), likeliest=named or likeliest)
    either = lists.alternatives(prose)
    return replace(guess, ways=_with_those_listed(prose, ways, either), likeliest=likeliest | either)


def _with_those_listed(prose: Prose, guessed: frozenset[Way], either: frozenset[Way]) -> frozenset[Way]:
    names = lists.lists_in(prose)
    if lists.lists_the_public(prose, names):
        return frozenset({ANYONE})
    required, standing = frozenset.intersection(*guessed), _named_for(prose)
    listed = (*guessed, *either, *lists.listed(prose, names, required))
    ways = {way if way & SERVING else way | standing for way in listed}
    # Whoever else may get a scheme that is named for pupils or babies must still have one.
    others = ANYONE if BY_AGE.isdisjoint(kinds_in(prose.name.text)) else required & BY_AGE
    if lists.lists_others(names):
        ways.add(others)
    elif lists.has_a_part_for_others(prose):
        ways.add(others | standing)
    return frozenset(ways)


def _named_for(prose: Prose) -> Way:
    """The one standing that the name has, if neither it nor the lines list another."""
    in_name = set(kinds_in(prose.name.text))
    named, in_lines = STANDINGS & in_name, {kind for line in prose.lines for kind in kinds_in(line.text)}
    is_one_of_several = in_name != named and (SEPARATOR.search(prose.name.text) or YOUTH_OR.search(prose.about_who))
    is_sole = len(named) == 1 and in_lines & {*STANDINGS, "senior"} <= named and not is_one_of_several
    return named if is_sole else ANYONE


def _held_to(hinted: Way, ways: frozenset[Way]) -> frozenset[Way]:
    return frozenset(way & hinted for way in ways if way & hinted) if ANYONE not in ways else frozenset({ANYONE})


def _not_their_own(prose: Prose) -> set[str]:
    """Kinds that the opening line names only as what applicants hope to be, are not, or care for."""
    opening = ASIDE.sub("", "".join(line.text for line in prose.main_lines[:1]))
    if not (said := lists.NOT_ONE_OF_THEM.search(opening)):
        return set()
    *as_they_are, hoped = AND.split(opening[: said.end()])  # 장애인 중 희망자 are 장애인
    before, after = set(kinds_in(hoped)), kinds_in(" ".join((*as_they_are, opening[said.end() :])))
    return (before | (OF_CHILDREN | {"college"} if before & OF_CHILDREN else set())) - {*after, *BEGINNERS}


def _hinted(prose: Prose, guessed: Way) -> Way:
    """Those of the kinds that the record has some word or code for."""
    if guessed <= {kind for line in (prose.name, *prose.lines[:3]) for kind in kinds_in(line.text)}:
        return guessed
    stated, text = prose.record.stated, "\n".join([prose.about_who, *(line.text for line in prose.benefit[:3])])
    named = set(kinds_named(text, {*audiences_in(text), *stated.audiences}))
    coded = {f"employment={code}" for code in stated.employment} | {f"education={code}" for code in stated.education}
    named.update(kind for kind in guessed if not coded.isdisjoint(kinds()[kind].signs))
    if named & OF_CHILDREN or "자녀" in text:
        named |= OF_CHILDREN | {"college"}
    if "recipient" in named or ("소득" in text and not ABOVE_A_SHARE.search(text)) or stated.max_income_percent:
        named.add("low_income")
    return frozenset(named)
