"""Times parsing and screening over the catalogue in DATA_DIR, and counts what was read."""

import os
import time
from collections import Counter
from contextlib import contextmanager

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from accounts.clock import today
from accounts.person import Person
from policies.eligibility.conditions import Conditions
from policies.eligibility.parsing import parse_conditions
from policies.eligibility.screening import Screen
from policies.models import Policy
from policies.periods import parse_period

PERSON = Person.from_values({"age": 31, "region": "경기도 부천시", "household_size": 2, "monthly_income": 3_500_000})


@contextmanager
def timed(step, repeats=1):
    began = time.process_time()
    yield
    print(f"{step}: {1000 * (time.process_time() - began) / repeats:,.1f} ms of CPU")


def main():
    records = [policy.record for policy in Policy.objects.listed()]
    with timed(f"Parse the conditions of {len(records):,} policies"):
        catalogue = [parse_conditions(record) for record in records]
    with timed("Parse their periods"):
        periods = [parse_period(record) for record in records]
    stored = [conditions.to_json() for conditions in catalogue]
    with timed("Load the conditions from JSON"):
        catalogue = [Conditions.from_json(data) for data in stored]
    screen, on = Screen(catalogue), today()
    with timed("Screen them for one person", repeats=100):
        for _ in range(100):
            screen.possible(PERSON, on)
    print("Checks:", dict(Counter(item.key.value for conditions in catalogue for item in conditions.items)))
    print(f"Periods on {on}:", dict(Counter(period.window(on).status.value for period in periods)))


if __name__ == "__main__":
    main()
