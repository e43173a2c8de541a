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

NEEDS = 1.0
KEYWORDS = 1.1
PAIRS = 0.4
TOLD_PAIRS = 0.2  # the words of a hardship are seldom those of its remedy
FOCUS = 0.3
NAME = 1.2
MAIN = 0.4  # a main programme for the one need that a question is about

# Beside a plain need, the weight of one that is of another kind, or only part of a longer wording.
MINOR_NEED = 0.45
# Beside a noun that is asked for: one in the story around it, one that a need already counts, and a verb or the like.
STORY_WORD = 0.8
COUNTED_WORD = 0.7
VAGUE_WORD = 0.3
# Needs or words that weigh less than this together can't earn their signal's full score.
FULL_WEIGHT = 0.5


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
    pairs = pairs_of(
        squash(
            "".join(query.text[slice(*word.span)] for word in query.words if word.is_noun and not word.is_background)
        )
    )
    related_pairs = {pair for heard in met for word in heard.need.words for pair in pairs_of(word)}
    needs = [(scores, _need_weight(heard, scores, query)) for heard, scores in met.items()]
    words = [(scores, _word_weight(word, query, index)) for word, scores in found.items()]
    return Relevance(
        needs=NEEDS * weighted_mean(needs, len(index), FULL_WEIGHT) + MAIN * _main_programmes(query, index),
        keywords=KEYWORDS * weighted_mean(words, len(index), FULL_WEIGHT),
        pairs=(TOLD_PAIRS if query.tells_hardship else PAIRS) * index.phrases.likeness(pairs)
        + FOCUS * index.phrases.focus(pairs | related_pairs),
        name=NAME * name,
        topics=np.argmax([np.zeros_like(name), *(met[heard] for heard in _separate_needs(query))], axis=0),
        fits=(name > 0) | Evidence(query, index, allowed, found, met).fitting(),
    )


def _main_programmes(query: Query, index: SearchIndex) -> Mask:
    """None if the question says more: 한부모 임대주택 is not about the best known public housing."""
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
    return weight * (COUNTED_WORD if query.needs_at(word) else 1 if word.is_wanted else STORY_WORD)


def _need_weight(heard: Heard, scores: Scores, query: Query) -> float:
    is_minor = heard.need.kind != Kind.NEED or any(heard.is_part_of(other) for other in query.needs)
    weight = 0.3 + rarity(int((scores >= IN_OUTLINE).sum()), len(scores))
    return weight * (MINOR_NEED if is_minor else 1)
