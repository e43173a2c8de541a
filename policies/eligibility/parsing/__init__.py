"""Reads a policy's conditions out of its fields and its prose."""

from policies.eligibility.conditions import EDITION, Condition, Conditions
from policies.eligibility.parsing.age import age_conditions
from policies.eligibility.parsing.doubtful_words import DOUBTS
from policies.eligibility.parsing.doubts import doubted
from policies.eligibility.parsing.education import education_conditions
from policies.eligibility.parsing.employment import employment_conditions
from policies.eligibility.parsing.exclusions import exclusion_conditions
from policies.eligibility.parsing.gender import gender_conditions
from policies.eligibility.parsing.grounding import guess_audience
from policies.eligibility.parsing.household import shape_conditions
from policies.eligibility.parsing.housing import housing_conditions
from policies.eligibility.parsing.income import floor_conditions, income_conditions
from policies.eligibility.parsing.limits import insurance_conditions, limit_conditions, residence_conditions
from policies.eligibility.parsing.marriage import marital_conditions
from policies.eligibility.parsing.members import member_conditions
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.residence import region_conditions
from policies.eligibility.parsing.restrictions import restriction_conditions
from policies.eligibility.parsing.targeting import (
    audience_conditions,
    is_for_organisations,
    outline_conditions,
    special_audiences,
)
from policies.eligibility.parsing.unchecked import unchecked_conditions
from policies.record import PolicyRecord


def parse_conditions(record: PolicyRecord) -> Conditions:
    prose = Prose(record)
    audiences, for_organisations = special_audiences(prose), is_for_organisations(prose)

    def doubting(*conditions: Condition) -> list[Condition]:
        return [doubted(prose, each, DOUBTS.get(each.key, ())) for each in conditions]

    regions, incomes = doubting(*region_conditions(prose)), doubting(*income_conditions(prose, audiences))
    places = Conditions(tuple(regions)).regions
    items = (
        *doubting(*age_conditions(prose)),
        *regions,
        *residence_conditions(prose, places[0].name if len(places) == 1 else ""),
        *doubting(
            *employment_conditions(prose),
            *education_conditions(prose),
            *marital_conditions(prose),
            *gender_conditions(prose),
            *housing_conditions(prose),
        ),
        *audience_conditions(prose, audiences, next(iter(incomes), None), for_organisations=for_organisations),
        *floor_conditions(prose),
        *limit_conditions(prose),
        *insurance_conditions(prose),
        *doubting(*exclusion_conditions(prose)),
        *outline_conditions(prose),
    )
    guess = guess_audience(prose, for_organisations=for_organisations)
    unchecked = () if record.stated.ways else unchecked_conditions(prose, items, guess)
    at_home = (*restriction_conditions(prose, guess), *shape_conditions(prose), *member_conditions(prose, guess, items))
    return Conditions((*items, *unchecked, *at_home), audiences, for_organisations, EDITION)
