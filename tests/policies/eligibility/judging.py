from datetime import date

from accounts.person import Person
from policies.eligibility.conditions import Conditions
from policies.eligibility.parsing import parse_conditions
from policies.eligibility.verdicts import assess
from policies.record import PolicyRecord

TODAY = date(2026, 7, 1)


def policy(audience="", name="시험 사업", **fields):
    """Parsed conditions, by way of the JSON that they are stored as."""
    parsed = parse_conditions(PolicyRecord(id="test:1", name=name, audience=audience, **fields))
    return Conditions.from_json(parsed.to_json())


def judge(conditions, on=TODAY, **facts):
    return assess(conditions, Person.from_values(facts), on)


def check(conditions, key, on=TODAY, **facts):
    [found] = [check for check in judge(conditions, on, **facts).checks if check.key == key]
    return found


def outcome(conditions, key, on=TODAY, **facts):
    return check(conditions, key, on, **facts).outcome
