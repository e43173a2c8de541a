"""Reads a policy's conditions out of its fields."""

from policies.eligibility.conditions import CheckKey, Condition, Conditions
from policies.eligibility.rules import OLDEST, AgeRule, RegionRule
from policies.record import PolicyRecord
from policies.regions import agency_region, find_regions


def parse_conditions(record: PolicyRecord) -> Conditions:
    items, stated = [], record.stated
    if stated.min_age or stated.max_age:
        ages = (stated.min_age or 0, stated.max_age or OLDEST)
        possible = ages if ages[1] > 19 else (0, OLDEST)
        items.append(Condition(CheckKey.AGE, AgeRule(ages, possible), f"{ages[0]}~{ages[1]}세"))
    names = [region.name for mention in find_regions(stated.region) for region in mention.candidates]
    if not stated.region and (region := agency_region(record.agency)):
        names = [region.name]
    if names:
        items.append(Condition(CheckKey.REGION, RegionRule(tuple(names)), ", ".join(names)))
    return Conditions(tuple(items))
