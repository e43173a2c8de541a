"""How well each entry answers a question, by each of the signals that search fuses."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from policies.korean import squash
from policies.search.fit import Evidence
from policies.search.index import SearchIndex
from policies.search.keywords import rarity
from policies.search.pairs import pairs_of
from policies.search.phrases import IN_OUTLINE
from policies.search.presence import name_scores, named_for, need_scores, word_scores
from policies.search.query import Query, Word
from policies.search.scores import Mask, Scores, best_of, weighted_mean
from policies.search.thesaurus import Heard, Kind, whole

# The signals' weights, tuned together on labelled questions. A perfect match gives each signal about 1.
NEEDS = 1.0
KEYWORDS = 1.1
LIKENESS = 0.4
FOCUS = 0.3
NAME = 1.2
MAIN = 0.4  # a main programme for the one need that a question is about

# Beside a plain need, the weight of one that is of another kind, or only part of a longer wording.
MINOR_NEED = 0.45
# A need weighs this much however many policies meet it, and more the fewer do.
COMMON_NEED = 0.3
# Beside a noun, the weight of one that a need already counts, and of a verb or the like.
COUNTED_WORD = 0.7
VAGUE_WORD = 0.3


@dataclass(frozen=True)
class Relevance:
    """Each signal's weighted score for each entry."""

    needs: Scores
    keywords: Scores
    pairs: Scores
    name: Scores
    topics: NDArray[np.intp]  # which of the question's separate needs the entry meets best
    fits: Mask  # whether the entry is relevant at all

    @property
    def total(self) -> Scores:
        return self.needs + self.keywords + self.pairs + self.name


def relevance_to(query: Query, allowed: Mask, index: SearchIndex) -> Relevance:
    met = {heard: need_scores(heard.need, index) for heard in query.needs}
    found = {word: word_scores(word, index) for word in query.words}
    name = best_of((name_scores(naming, index) for naming in query.namings), len(index))
    needs = [(scores, _need_weight(heard, scores, query)) for heard, scores in met.items()]
    words = [(scores, _word_weight(word, query, index)) for word, scores in found.items()]
    return Relevance(
        needs=NEEDS * weighted_mean(needs, len(index)) + MAIN * _main_programmes(query, index),
        keywords=KEYWORDS * weighted_mean(words, len(index)),
        pairs=_pair_scores(query, index),
        name=NAME * name,
        topics=np.argmax([np.zeros_like(name), *(met[heard] for heard in _separate_needs(query))], axis=0),
        fits=(name > 0) | Evidence(query, index, allowed, found, met).fitting(),
    )


def _pair_scores(query: Query, index: SearchIndex) -> Scores:
    """How like the question's nouns each name is, and how much of it they and the needs' words make up."""
    typed = pairs_of(squash("".join(query.text[slice(*word.span)] for word in query.words if word.is_noun)))
    meant = {pair for heard in query.needs for word in heard.need.words for pair in pairs_of(word)}
    return LIKENESS * index.phrases.likeness(typed) + FOCUS * index.phrases.focus(typed | meant)


def _main_programmes(query: Query, index: SearchIndex) -> Mask:
    """Empty if the question says more: 한부모 임대주택 is not about the best known public housing."""
    needs = [heard.need for heard in whole(query.needs) if heard.need.kind == Kind.NEED or heard.need.audiences]
    return named_for(needs[0].main if len(needs) == 1 and not query.namings else (), index)


def _separate_needs(query: Query) -> list[Heard]:
    """The needs, if there are several that stand apart. Those in one phrase ask for one thing together."""
    needs: list[Heard] = []
    for heard in whole(query.plain_needs):
        if query.is_story or not any(map(heard.touches, needs)):
            needs.append(heard)
    return needs if len(needs) > 1 else []


def _word_weight(word: Word, query: Query, index: SearchIndex) -> float:
    weight = index.keywords.rarity(word.term)
    if word.is_background or not (word.is_noun and len(word.term) > 1 and word.term in index.keywords):
        return weight * VAGUE_WORD
    return weight * (COUNTED_WORD if word.needs else 1)


def _need_weight(heard: Heard, scores: Scores, query: Query) -> float:
    is_minor = heard.need.kind != Kind.NEED or any(heard.is_part_of(other) for other in query.needs)
    weight = COMMON_NEED + rarity(int((scores >= IN_OUTLINE).sum()), len(scores))
    return weight * (MINOR_NEED if is_minor else 1)
