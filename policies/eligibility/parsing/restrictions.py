"""The kinds of people that a scheme is only for, as a condition."""

from collections.abc import Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.kinds import kinds, kinds_in
from policies.eligibility.parsing.classifier import ANYONE, Guess
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.restrictions import RestrictionRule


def restriction_conditions(prose: Prose, guess: Guess) -> Iterator[Condition]:
    if ANYONE in guess.ways:
        return
    needed = {key for way in guess.ways for kind in way for key in (kind, kinds()[kind].within)}
    lines = (*prose.main_lines, prose.name, *prose.summary)
    line = next((line for line in lines if needed.intersection(kinds_in(line.text))), lines[0])
    ways = tuple(sorted(tuple(sorted(way)) for way in guess.ways))
    yield Condition(CheckKey.AUDIENCE, RestrictionRule(ways), line.quote())
