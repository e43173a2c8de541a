"""How much a message resembles one kind of example in data/examples/, rather than small talk."""

import math
from enum import StrEnum
from functools import cache
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

from chatbot.chains.phrases import Wording

_EXAMPLES = Path(__file__).parent / "data" / "examples"


class Kind(StrEnum):
    SUPPORT = "support"
    FOLLOW_UP = "follow_ups"


def resemblance(wording: Wording, kind: Kind) -> float:
    """About 1 for a typical message of that kind, and -1 for typical small talk."""
    return _classifier(kind).score(wording.text)


def learn_examples() -> None:
    for kind in Kind:
        _classifier(kind)


class _Classifier:
    """A linear one, which learns in a third of a second, so the examples are all that is stored."""

    def __init__(self, examples: list[str], counter_examples: list[str]) -> None:
        vectoriser = TfidfVectorizer(analyzer=_pieces)
        vectors = vectoriser.fit_transform([*examples, *counter_examples])
        labels = [True] * len(examples) + [False] * len(counter_examples)
        model = LinearSVC(C=0.5, class_weight="balanced", random_state=0).fit(vectors, labels)
        columns = zip(vectoriser.idf_.tolist(), model.coef_[0].tolist(), strict=True)
        self._known = dict(zip(vectoriser.get_feature_names_out(), columns, strict=True))
        self._bias = float(model.intercept_[0])

    def score(self, text: str) -> float:
        # For one message, scikit-learn's checks of its input cost many times this sum.
        known = [self._known[piece] for piece in _pieces(text) if piece in self._known]
        length = math.hypot(*(rarity for rarity, _ in known)) or 1
        return self._bias + math.fsum(rarity * weight for rarity, weight in known) / length


@cache
def _classifier(kind: Kind) -> _Classifier:
    return _Classifier(_examples(kind), _examples("small_talk"))


def _examples(name: str) -> list[str]:
    lines = (_EXAMPLES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [Wording(line).text for line in lines if line and not line.startswith("#")]


def _pieces(text: str) -> set[str]:
    """Runs of letters, which survive typos and missing spaces, and the ending, which gives a sentence its mood."""
    pieces = {f"{text[-size:]}$" for size in (1, 2, 3)}
    for word in map(" {} ".format, text.split()):
        sizes = (4, 5, len(word)) if word.isascii() else (1, 2, 3)
        pieces.update(word[start : start + size] for size in sizes for start in range(len(word) - size + 1))
    return pieces
