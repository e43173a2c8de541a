"""How well each entry answers a question, by each of the signals that search fuses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from policies.korean import squash
from policies.search.index import SearchIndex
from policies.search.keywords import rarity
from policies.search.names import Naming
from policies.search.pairs import Mask, Scores, pairs_of
from policies.search.phrases import IN_DETAIL, IN_OUTLINE
from policies.search.query import Query, Word
from policies.search.thesaurus import Heard, Need

NEEDS = 1.0
KEYWORDS = 0.9
PAIRS = 0.5
NAME = 0.8

# Beside one of a need's own words, what a related word is worth, and each further word.
RELATED = 0.72
FURTHER = 0.12
# Beside a plain need, the weight of one that is broad, says who is asking, or is part of a longer wording.
MINOR_NEED = 0.45
VERB = 0.4
# The share of a question's nouns that a policy must account for, unless it meets a hardship or has the name asked for.
COVERAGE = 0.4


@dataclass(frozen=True)
class Relevance:
    """Each signal's weighted score for each entry."""

    needs: Scores
    keywords: Scores
    pairs: Scores
    name: Scores
    fits: Mask  # whether the entry is relevant at all

    @property
    def total(self) -> Scores:
        return self.needs + self.keywords + self.pairs + self.name


def relevance_to(query: Query, index: SearchIndex) -> Relevance:
    met = {heard: need_scores(heard.need, index) for heard in query.needs}
    found = {word: _word_scores(word, index) for word in query.words}
    name = np.max([_nothing(index), *(name_scores(naming, index) for naming in query.namings)], axis=0)
    fits = (name > 0) | _meets_hardship(met, index) | _covers(query, found, met, index)
    return Relevance(
        needs=NEEDS * _mean([(met[heard], _need_weight(heard, met[heard], query)) for heard in met], index),
        keywords=KEYWORDS * _mean([(found[word], _word_weight(word, index)) for word in found], index),
        pairs=PAIRS * index.phrases.likeness(_content_pairs(query)),
        name=NAME * name,
        fits=fits,
    )


def need_scores(need: Need, index: SearchIndex) -> Scores:
    best, total = _nothing(index), _nothing(index)
    for words, weight in ((need.words, 1.0), (need.related, RELATED)):
        for word in words:
            scores = weight * index.phrases.prominence(word)
            np.maximum(best, scores, out=best)
            total += scores
    return best + FURTHER * np.minimum(total - best, 1.5)


def name_scores(naming: Naming, index: SearchIndex) -> Scores:
    """1 for a policy of that name, and less for one whose name only contains it."""
    scores = _nothing(index)
    for name in naming.names:
        scores[index.phrases.prominence(name) == 1] = 0.6
    for name in naming.names:
        scores[index.names.rows_named(name)] = 1
    return scores


def _word_scores(word: Word, index: SearchIndex) -> Scores:
    """BM25, and for a noun also its place in the text, which finds it inside compounds that Kiwi kept whole."""
    presence = index.keywords.presence(word.term)
    if word.is_noun and len(word.term) > 1 and not word.term.isascii():
        return (presence + index.phrases.prominence(word.term)) / 2
    return presence


def _word_weight(word: Word, index: SearchIndex) -> float:
    weight = index.keywords.rarity(word.term) * (1 if word.is_noun and len(word.term) > 1 else VERB)
    return weight if word.term in index.keywords else weight * VERB


def _need_weight(heard: Heard, scores: Scores, query: Query) -> float:
    is_minor = heard.need.group or heard.need.broad or any(heard.is_part_of(other) for other in query.needs)
    return (0.3 + rarity(int((scores >= IN_OUTLINE).sum()), len(scores))) * (MINOR_NEED if is_minor else 1)


def _mean(weighted: Sequence[tuple[Scores, float]], index: SearchIndex) -> Scores:
    total = sum((scores * weight for scores, weight in weighted), _nothing(index))
    return total / max(sum(weight for _, weight in weighted), 0.3)


def _content_pairs(query: Query) -> set[str]:
    nouns = "".join(query.text[slice(*word.span)] for word in query.words if word.is_noun)
    return pairs_of(squash(nouns))


def _meets_hardship(met: dict[Heard, Scores], index: SearchIndex) -> Mask:
    return _best((scores for heard, scores in met.items() if heard.need.asks), index) >= IN_DETAIL


def _covers(query: Query, found: dict[Word, Scores], met: dict[Heard, Scores], index: SearchIndex) -> Mask:
    """Whether an entry accounts for enough of the nouns: by having them, or by meeting the needs that they express."""
    accounted = []
    for word, scores in found.items():
        needs = [met[heard] for heard in met if any(word.span.overlaps(span) for span in heard.spans)]
        if needs or (word.is_noun and not word.term.isascii()) or word.term in index.keywords:
            weight = index.keywords.rarity(word.term) * (1 if word.is_noun or needs else 0)
            accounted.append((np.minimum(_best([scores, *needs], index) / IN_OUTLINE, 1), weight))
    accounted += [(np.minimum(scores / IN_OUTLINE, 1), 0.3) for scores in met.values()]
    covers = _mean(accounted, index) >= COVERAGE
    for wish in query.unfunded:
        covers &= index.phrases.prominence(squash(wish)) >= IN_OUTLINE
    return covers


def _best(scores: Iterable[Scores], index: SearchIndex) -> Scores:
    return np.asarray(np.max([_nothing(index), *scores], axis=0))


def _nothing(index: SearchIndex) -> Scores:
    return np.zeros(len(index), np.float32)
