"""The kinds of people that a scheme is only for, as a condition."""

import re
from collections.abc import Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.parsing.classifier import ANYONE, Guess
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.restrictions import RestrictionRule, kinds_in

BY_MEANS = re.compile("저소득|취약|소외|중위|[%％]|곤란|어려")  # as opposed to being a 수급자 or 차상위 already


def restriction_conditions(prose: Prose, guess: Guess, *, for_organisations: bool) -> Iterator[Condition]:
    plausible = set(guess.ways)
    if for_organisations:  # the source says so, and few such records were among the labelled ones
        named = {"founder", "youth"}.intersection(kinds_in(prose.hints))
        plausible = plausible - {ANYONE} | {frozenset({kind}) for kind in ("business", *named)}
    if ANYONE in plausible:
        return
    who = " ".join(line.text for line in prose.lines)
    narrower = {"low_income": "recipient"} if "recipient" in kinds_in(who) and not BY_MEANS.search(who) else {}
    ways = sorted({tuple(sorted(narrower.get(kind, kind) for kind in way)) for way in plausible})
    needed, lines = {kind for way in ways for kind in way}, (*prose.main_lines, prose.name, *prose.summary)
    line = next((line for line in lines if needed.intersection(kinds_in(line.text))), lines[0])
    yield Condition(CheckKey.AUDIENCE, RestrictionRule(tuple(ways)), line.quote())
