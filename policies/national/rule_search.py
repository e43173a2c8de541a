"""Which main rule answers a question, if any does."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from policies.korean.morphemes import MOST_CHARACTERS, RECENT_TEXTS, analyse, tokens_of
from policies.korean.questions import asking_spans
from policies.korean.text import fold, squash
from policies.national.letter_runs import LetterRuns
from policies.national.rule_terms import GENERAL, any_of, terms_in
from policies.national.rules import Rule, all_rules, rules_borrowed_by, rules_of
from policies.precomputed import precomputed

# The log of the odds that a rule answers, by a logistic fit. tests/benchmarks/guidance.py measures a change.
AT_FIRST = -5.25
LIKE_ITS_QUESTIONS, LIKE_ITS_ANSWER = 24.5, 11.6  # by runs of letters
WHOLE_PHRASING = 4.4  # for having all the terms of one way to ask it
LACKS_ASKED, LACKS_TOLD = -0.78, -0.07  # for each term that it lacks, of the question and of the story before it
BORROWED = -2.2  # for another programme's rule
VAGUE = -1.2  # for sharing only words like 얼마 and 조건, to which the record is the answer
UNSEEN_RULES = 10  # added to a programme's own, since two or three can't show which terms are rare
SURE, NEAR = 2.3, 0.15  # odds


@dataclass(frozen=True)
class RuleHit:
    rule: Rule
    odds: float

    @property
    def sure(self) -> bool:
        return self.odds >= SURE

    @property
    def near(self) -> bool:
        """Worth offering as a question to tap."""
        return self.odds >= NEAR


@dataclass(frozen=True)
class _Entry:
    rule: Rule
    phrasings: Sequence[frozenset[str]]
    terms: frozenset[str]  # with those of its answer


class _Index:
    def __init__(self, programme: str, rules: Sequence[Rule]) -> None:
        self.programme = programme
        self.names = rules[0].called
        analysed, self._letters = precomputed(
            f"rules-{programme.partition(':')[2]}", lambda: (list(map(self._analyse, rules)), self._letter_runs(rules))
        )
        self.entries = [_Entry(rule, *terms) for rule, terms in zip(rules, analysed, strict=True)]
        self.by_question = {squash(one.question): rule for rule in rules[::-1] for one in (rule.korean, rule.english)}
        size, spread = len(rules) + UNSEEN_RULES, Counter(term for entry in self.entries for term in entry.terms)
        self._rarities = {term: (math.log(size / count) / math.log(size)) ** 1.5 for term, count in spread.items()}

    def _letter_runs(self, rules: Sequence[Rule]) -> LetterRuns:
        asked = (" ".join((rule.korean.question, *rule.questions)) for rule in rules)
        return LetterRuns([*map(self._unnamed, (*asked, *(rule.korean.answer for rule in rules)))])

    def likeness(self, text: str) -> list[float]:
        """Of each rule to it, weighted."""
        questions, answers = self._letters.likeness(self._unnamed(text)).reshape(2, -1)
        return list(LIKE_ITS_QUESTIONS * questions + LIKE_ITS_ANSWER * answers)

    def rarity(self, term: str) -> float:
        """1 for a term of one rule or of none."""
        return self._rarities.get(term, 1)

    def share_of(self, phrasing: frozenset[str], terms: frozenset[str]) -> float:
        """Less for a phrasing of few and common terms, which is easy to have whole."""
        shared = phrasing & terms
        return sum(map(self.rarity, shared)) / (sum(map(self.rarity, phrasing)) + 0.3) if shared else 0

    def _analyse(self, rule: Rule) -> tuple[list[frozenset[str]], frozenset[str]]:
        phrasings = [self._terms(text) for text in rule.questions]
        return phrasings, self._terms(f"{rule.korean.answer} {rule.english.answer}").union(*phrasings)

    def _terms(self, text: str) -> frozenset[str]:
        text = fold(text)
        return frozenset(term for _, term in terms_in(text, analyse(text), self.names))

    def _unnamed(self, text: str) -> str:
        return any_of(self.names).sub(" ", fold(text))


@cache
def _index_of(programme: str) -> _Index | None:
    rules = rules_of(programme) + rules_borrowed_by(programme)
    return _Index(programme, rules) if rules else None


def index_rules() -> None:
    """The first question about each programme would otherwise wait for it."""
    for programme in {programme for rule in all_rules() for programme in rule.programmes}:
        _index_of(programme)


@lru_cache(RECENT_TEXTS)
def search_rules(programme: str, question: str, hints: tuple[str, ...] = ()) -> Sequence[RuleHit]:
    """Best first. A turn asks twice: to know what the question is about, and to answer it."""
    if not (index := _index_of(programme)):
        return []
    if tapped := index.by_question.get(squash(question)):
        return [RuleHit(tapped, math.inf)]
    terms, asked = _terms_of(question, index.names)
    hinted = _terms_of(", ".join(hints), index.names)[0] if hints else frozenset()
    if all(len(term) > 1 and any(term in name for name in index.names) for term in terms | hinted):
        return []  # 월세 지원 있어요? and 받을 수 있어요? ask about the programme, and about no point of it
    lacks = {term: index.rarity(term) * (LACKS_ASKED if term in asked else LACKS_TOLD) for term in terms}
    likeness = index.likeness(" ".join((question[-MOST_CHARACTERS:], *hints)))
    hits = (
        RuleHit(entry.rule, math.exp(AT_FIRST + alike + _by_terms(entry, terms | hinted, lacks, index)))
        for entry, alike in zip(index.entries, likeness, strict=True)
        if alike or entry.terms & terms
    )
    return sorted(hits, key=lambda hit: -hit.odds)


def programmes_called(text: str) -> tuple[str, ...]:
    """By the names in the rules' files, which include those of a whole family: 기초수급, 장려금."""
    text = fold(text)
    return tuple(
        dict.fromkeys(id_ for names, id_ in _programmes_by_names() if any(map(_is_a_name, names.finditer(text))))
    )


@cache
def _programmes_by_names() -> list[tuple[re.Pattern[str], str]]:
    subjects = {rule.called: rule.programmes[0] for rule in all_rules()}
    return [(any_of(names), id_) for names, id_ in subjects.items()]


def _is_a_name(found: re.Match[str]) -> bool:
    """Two letters meet by chance: 국취 in 한국 취업, and 국장 in 국장님."""
    before, after = found.string[: found.start()][-1:], found.string[found.end() :][:1]
    return len(squash(found[0])) > 2 or not (before.isalpha() or after == "님")


def _terms_of(question: str, names: Iterable[str]) -> tuple[frozenset[str], frozenset[str]]:
    """All of them, and those of the clauses that ask."""
    text = fold(question)
    found, asking = list(terms_in(text, tokens_of(text), names)), asking_spans(text)
    asked = (term for place, term in found if any(part.start <= place < part.end for part in asking))
    return frozenset(term for _, term in found), frozenset(asked)


def _by_terms(entry: _Entry, terms: frozenset[str], lacks: Mapping[str, float], index: _Index) -> float:
    shared = terms & entry.terms
    return (
        WHOLE_PHRASING * max(index.share_of(phrasing, shared) for phrasing in entry.phrasings)
        + sum(cost for term, cost in lacks.items() if term not in shared)
        + BORROWED * (index.programme not in entry.rule.programmes)
        + VAGUE * (shared <= GENERAL)
    )
