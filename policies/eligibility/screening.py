"""Rules one person out of a whole catalogue at once."""

from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray

from accounts.person import Person
from policies.eligibility.conditions import Conditions
from policies.eligibility.findings import Outcome
from policies.eligibility.rules import AudienceRule, Rule


class Screen:
    """Thousands of policies share a few hundred distinct rules, so each is judged once, by the code `assess` uses."""

    def __init__(self, catalogue: Sequence[Conditions]) -> None:
        numbers: dict[Rule, int] = {}
        uses = [
            (row, numbers.setdefault(item.rule, len(numbers)))
            for row, conditions in enumerate(catalogue)
            for item in conditions.items
            if not isinstance(item.rule, AudienceRule)  # which rules nobody out
        ]
        self._size = len(catalogue)
        self._rules = list(numbers)
        self._rows, self._rule_numbers = np.array(uses, dtype=np.intp).reshape(-1, 2).T

    def possible(self, person: Person, on: date) -> NDArray[np.bool_]:
        """For each policy, whether its verdict is anything but no."""
        not_met = Outcome.NOT_MET
        failed = np.array([rule.judge(person, on).outcome is not_met for rule in self._rules], dtype=np.bool_)
        possible = np.ones(self._size, dtype=np.bool_)
        possible[self._rows[failed[self._rule_numbers]]] = False
        return possible
