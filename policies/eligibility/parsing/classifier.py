"""Whom a record is for, as a log-linear model that was trained on labelled records sees it.

Patterns read ages and sums well, but there are more ways to name an audience than anyone can list.
"""

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

from policies.eligibility.parsing.features import FACT_WEIGHT, Features, features_of
from policies.eligibility.parsing.prose import Prose

WEIGHTS = Path(__file__).parent.parent.parent / "data" / "audience_weights.json"
FURTHER = "further"
# The ways in are those of the likeliest labels that together have this chance. More turns fewer away, rightly or not.
CONFIDENCE = 0.7
NEGLIGIBLE = 0.001  # of the likeliest label's chance
UNSEEN = 0  # the row of features that have no weight

Way = frozenset[str]  # kinds of people that a household must include all at once
ANYONE: Way = frozenset()


class Trained(TypedDict):
    labels: dict[str, int]  # how many records had each
    weights: dict[str, dict[str, float]]  # of each feature, for each trait and for FURTHER


@dataclass(frozen=True)
class Guess:
    ways: frozenset[Way]  # all that are plausible
    likeliest: frozenset[Way]
    further: float  # the chance that it also asks for something which no profile holds, such as an illness or a grade


def ways_of(label: str) -> frozenset[Way]:
    """ "low_income+pupil|veteran" has two."""
    return frozenset(frozenset(way.split("+")) - {"anyone"} for way in label.split("|"))


def traits_of(label: str) -> set[str]:
    """Labels share their weights through these, so a rare one is learnt from the common ones that it is made of."""
    ways = ways_of(label)
    needs, admits = frozenset.intersection(*ways), ANYONE.union(*ways)
    return {*(f"needs:{kind}" for kind in needs), *(f"admits:{kind}" for kind in admits)} | (
        {"closed"} if all(ways) else set()
    )


def trait_table(labels: Iterable[str], traits: Sequence[str]) -> NDArray[np.float32]:
    return np.array([[trait in own for trait in traits] for own in map(traits_of, labels)], np.float32)


class Classifier:
    def __init__(self, trained: Trained) -> None:
        labels, weights = trained["labels"], trained["weights"]
        self._ways, self._priors = [ways_of(label) for label in labels], np.log(list(labels.values()))
        self._traits, self._further = trait_table(labels, list(weights)), list(weights).index(FURTHER)
        self._rows, self._tenths = _as_table(list(weights.values()))

    def guess(self, features: Features) -> Guess:
        scores = self._sum(features.pairs) * features.pair_weight + self._sum(features.facts) * FACT_WEIGHT
        odds = self._traits @ scores + self._priors
        chances = np.exp(odds - odds.max())
        order = sorted(np.flatnonzero(chances > NEGLIGIBLE), key=lambda label: -chances[label])
        plausible = order[: np.searchsorted(chances[order].cumsum(), CONFIDENCE * chances.sum()) + 1]
        ways = frozenset(way for label in plausible for way in self._ways[label])
        return Guess(ways, self._ways[order[0]], 1 / (1 + math.exp(-scores[self._further])))

    def _sum(self, features: set[str]) -> NDArray[np.float32]:
        rows = [*map(self._rows.get, features, repeat(UNSEEN))]
        return np.asarray(self._tenths.take(rows, axis=0).sum(axis=0, dtype=np.int16) / 10, np.float32)


def _as_table(columns: Sequence[Mapping[str, float]]) -> tuple[dict[str, int], NDArray[np.int16]]:
    """In whole tenths, so that a sum is the same in any order, and an unchanged record parses the same."""
    rows = {feature: row for row, feature in enumerate({feature for one in columns for feature in one}, UNSEEN + 1)}
    table = np.zeros((len(rows) + 1, len(columns)), np.int16)
    for column, weights in enumerate(columns):
        table[[rows[feature] for feature in weights], column] = [round(10 * one) for one in weights.values()]
    return rows, table


def classify(prose: Prose) -> Guess:
    return _shipped().guess(features_of(prose))


def label_for(kind: str) -> str:
    return {"recipient": "low_income", "student": "college|pupil"}.get(kind, kind)


@cache
def _shipped() -> Classifier:
    return Classifier(json.loads(WEIGHTS.read_bytes()))
