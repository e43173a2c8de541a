"""Trains the classifier of audiences on the labelled records of the catalogue in DATA_DIR, and writes its weights.

It first prints how a classifier that was trained on four fifths of them does on the rest.
"""

import json
import os
from collections import Counter
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import django
import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.feature_extraction import DictVectorizer

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from policies.eligibility.kinds import kinds
from policies.eligibility.parsing.classifier import (
    ANYONE,
    FURTHER,
    WEIGHTS,
    Classifier,
    label_for,
    trait_table,
    traits_of,
    ways_of,
)
from policies.eligibility.parsing.features import FACT_WEIGHT, Features, features_of
from policies.eligibility.parsing.prose import Prose
from policies.models import Policy
from policies.record import PolicyRecord

LABELS = Path(__file__).with_suffix(".tsv")
EXAMPLES = Path(__file__).with_name("audience_examples.tsv")
PENALTY, STEPS = 0.02, 80
LEAST_RECORDS = 2  # with a feature and a trait, for the one to speak of the other
LEAST_WEIGHT = 1.2  # the lighter ones would make the file ten times as large


class Example(NamedTuple):
    features: Features
    label: str
    further: bool


def digest(record):
    """A label lapses when the words that it was given for change."""
    return sha256(f"{record.name}\n{record.audience}\n{record.criteria}".encode()).hexdigest()[:10]


def rows_of(file):
    return [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]


def written_examples():
    """With each word of the vocabulary by itself, as a name and as an audience."""
    words = [(word, label_for(key)) for key, kind in kinds().items() for word in kind.words]
    rows = [row for word, label in words for row in ((f"{word} 지원", "", label), ("지원", word, label))]
    return [
        Example(features_of(Prose(PolicyRecord("", name, audience=who.replace("¶", "\n")))), label, bool(further))
        for name, who, label, *further in (*rows_of(EXAMPLES), *rows)
    ]


def examples_among(records):
    labels = {key: (label, bool(further)) for key, label, *further in rows_of(LABELS)}
    labelled = {digest(record): record for record in records if digest(record) in labels}
    return [Example(features_of(Prose(record)), *labels[key]) for key, record in sorted(labelled.items())]


def fit(vectors, answers, table, priors):
    """The weight of each feature for each of the table's columns, so that each record's own row is the likeliest."""
    turned, seen, records = vectors.T.tocsr(), table[answers], np.arange(len(answers))

    def spread(values, mask):
        weights = np.zeros(mask.shape, np.float32)
        weights[mask] = values
        return weights

    def loss(values, mask):
        logs = log_softmax(vectors @ spread(values, mask) @ table.T + priors, axis=1)
        slope = turned @ (np.exp(logs) @ table - seen)
        return PENALTY * values @ values / 2 - logs[records, answers].sum(dtype=float), slope[mask] + PENALTY * values

    def best(mask):
        found = minimize(loss, np.zeros(mask.sum()), (mask,), "L-BFGS-B", jac=True, options={"maxiter": STEPS})
        return spread(found.x, mask)

    return best(abs(best((turned > 0) @ seen >= LEAST_RECORDS)) >= LEAST_WEIGHT)


def train(examples):
    vectoriser = DictVectorizer(dtype=np.float32)
    vectors = vectoriser.fit_transform(
        dict.fromkeys(one.facts, FACT_WEIGHT) | dict.fromkeys(one.pairs, one.pair_weight) for one, *_ in examples
    )
    labels = dict(Counter(one.label for one in examples).most_common())
    traits, rows = sorted({trait for label in labels for trait in traits_of(label)}), list(labels)
    priors = np.log(list(labels.values()), dtype=np.float32)
    ways = fit(vectors, [rows.index(one.label) for one in examples], trait_table(labels, traits), priors)
    further = fit(vectors, [int(one.further) for one in examples], np.array([[0], [1]], np.float32), 0)
    names = vectoriser.get_feature_names_out()
    weights = {
        trait: {names[row]: round(float(column[row]), 1) for row in np.flatnonzero(column)}
        for trait, column in zip((*traits, FURTHER), np.hstack([ways, further]).T, strict=True)
    }
    return {"labels": labels, "weights": weights}


def write(trained):
    """A line for each trait."""
    text = json.dumps(trained, ensure_ascii=False, separators=(",", ":"))
    WEIGHTS.write_text(text.replace("},", "},\n") + "\n", encoding="utf-8")


def report(classifier, examples):
    guesses = [(classifier.guess(one.features), ways_of(one.label), one.further) for one in examples]
    shares = {
        "Ways in guessed exactly": [guess.likeliest == ways for guess, ways, _ in guesses],
        "No way in left out": [all(any(one <= way for one in g.ways) for way in ways) for g, ways, _ in guesses],
        "Restricted, of those that are": [ANYONE not in guess.ways for guess, ways, _ in guesses if ANYONE not in ways],
        "A further condition told": [(guess.further > 0.5) == further for guess, _, further in guesses],
    }
    for name, found in shares.items():
        print(f"{name}: {sum(found):,} of {len(found):,}")


def main():
    examples = examples_among(policy.record for policy in Policy.objects.all())
    print(f"{len(examples):,} records are labelled")
    report(Classifier(train([one for n, one in enumerate(examples) if n % 5] + written_examples())), examples[::5])
    write(train(examples + written_examples()))


if __name__ == "__main__":
    main()
