"""Whether an entry answers a question at all. The best of a bad lot is worse than saying that there is nothing."""

from collections.abc import Iterator, Mapping

import numpy as np

from policies.korean import squash
from policies.search.index import SearchIndex
from policies.search.lexicon import word_list
from policies.search.phrases import IN_DETAIL, IN_NAME, IN_OUTLINE
from policies.search.query import Query, Word
from policies.search.scores import Mask, Scores, best_of, weighted_mean
from policies.search.thesaurus import Heard, Kind

# The share of a question that an entry must account for.
COVERAGE = 0.45
# Beside a noun that is asked for, the weight of one in the story around a need.
STORY_WORD = 0.2
NEED = 0.3
LEAST_WEIGHT = 0.2


def fitting(query: Query, found: Mapping[Word, Scores], met: Mapping[Heard, Scores], index: SearchIndex) -> Mask:
    """The entries that meet a hardship that the question tells of, or that account for enough of what it asks."""
    hardships = best_of((scores for heard, scores in met.items() if heard.need.asks), len(index))
    parts = [(np.minimum(scores / IN_OUTLINE, 1), weight) for scores, weight in _parts(query, found, met, index)]
    fits = (hardships >= IN_DETAIL) | (weighted_mean(parts, len(index), LEAST_WEIGHT) >= COVERAGE)
    if not any(heard.need.asks and heard.need.key in word_list("harms") for heard in met):
        for wish in query.unfunded:
            fits &= index.phrases.prominence(squash(wish)) == IN_NAME
    return fits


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
            weight = 1 if word.is_wanted or behind or not met else STORY_WORD
            yield (
                best_of([scores, *(met[heard] for heard in behind)], len(index)),
                weight * index.keywords.rarity(word.term),
            )
