"""Whether an entry answers a question at all. The best of a bad lot is worse than saying that there is nothing."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np

from policies.korean import squash
from policies.search.index import SearchIndex
from policies.search.lexicon import word_list
from policies.search.phrases import IN_DETAIL, IN_NAME, IN_OUTLINE
from policies.search.query import Query, Word
from policies.search.scores import Mask, Scores, best_of, weighted_mean
from policies.search.thesaurus import Heard, Kind

# The share of a question that an entry must account for.
COVERAGE = 0.4
# Beside a noun that is asked for, the weight of one in the story around a need.
STORY_WORD = 0.2
NEED = 0.3
LEAST_WEIGHT = 0.2


def fitting(query: Query, found: Mapping[Word, Scores], met: Mapping[Heard, Scores], index: SearchIndex) -> Mask:
    """The entries that meet a hardship that the question tells of, or that account for enough of what it asks."""
    hardships = best_of((scores for heard, scores in met.items() if heard.need.asks), len(index))
    parts = [(np.minimum(scores / IN_OUTLINE, 1), weight) for scores, weight in _parts(query, found, met, index)]
    covers = weighted_mean(parts, len(index), LEAST_WEIGHT) >= COVERAGE
    for narrowest in _narrowest_needs(met):
        covers &= narrowest > 0
    fits = (hardships >= IN_DETAIL) | (covers & (not _asks_only_for_absent_programme(query, index)))
    if not any(heard.need.asks and heard.need.key in word_list("harms") for heard in met):
        for wish in query.unfunded:
            fits &= index.phrases.prominence(squash(wish)) == IN_NAME
    return fits


def _narrowest_needs(met: Mapping[Heard, Scores]) -> Iterator[Scores]:
    """Of two needs in one phrase, the rarer: a question about 백일해 접종 is not answered by any other vaccination."""
    plain = [heard for heard in met if heard.need.kind == Kind.NEED]
    whole = [heard for heard in plain if not any(heard.is_part_of(other) for other in plain)]
    for one, other in combinations(plain, 2):
        if one.touches(other) and (candidates := [met[heard] for heard in (one, other) if heard in whole]):
            yield min(candidates, key=np.count_nonzero)


def _asks_only_for_absent_programme(query: Query, index: SearchIndex) -> bool:
    """Someone who asks for a well-known programme that the catalogue lacks should hear that, not about its cousins."""
    names = (name for naming in query.namings for name in naming.names)
    if not query.namings or any((index.phrases.prominence(name) == IN_NAME).any() for name in names):
        return False
    spans = (span for heard in query.needs if heard.need.kind == Kind.NEED for span in heard.spans)
    return all(any(span.overlaps(naming.span) for naming in query.namings) for span in spans)


def _parts(
    query: Query, found: Mapping[Word, Scores], met: Mapping[Heard, Scores], index: SearchIndex
) -> Iterator[tuple[Scores, float]]:
    """Each noun and need of the question, with its weight. An entry has a noun too if it meets the need behind it."""
    needs = [scores for heard, scores in met.items() if heard.need.kind in (Kind.NEED, Kind.BROAD)]
    yield from ((scores, NEED / len(needs)) for scores in needs)
    for word, scores in found.items():
        behind = query.needs_at(word)
        if behind and all(heard.need.kind == Kind.FORM for heard in behind):
            continue
        if behind or (word.is_noun and not (met and word.term.isascii())):  # the catalogue can't have English words
            weight = 1 if behind or (len(word.term) > 1 and (word.is_wanted or not met)) else STORY_WORD
            yield (
                best_of([scores, *(met[heard] for heard in behind)], len(index)),
                weight * index.keywords.rarity(word.term),
            )
