"""What stretches an age limit: military service, local laws, counting by year of birth."""

import re

from accounts.person import Education
from policies.eligibility.applicant import FIRST_TO_WORK
from policies.eligibility.parsing.age_ranges import (
    LAST_SCHOOL_AGE,
    AgeRange,
    range_of,
)
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.rules import OLDEST
from policies.eligibility.traits import LAST_DEPENDENT_AGE
from policies.korean.ages import AGE_LIMIT

MILITARY_CREDIT = re.compile(
    r"(?:군 ?(?:복무|경력|필)|병역|제대 ?군인|의무 ?복무)"
    r"[^\n]{0,60}(?:연장|가산|상향|차감|산정|[미불]산입|최[대고]|\d세)"
)
YEARS_OF_CREDIT = re.compile(r"최[대장] ?(\d) ?년")
AN_AGE = re.compile(r"(\d\d) ?세")
# Each city and county sets its own last year of youth.
BY_LOCAL_LAW = re.compile(
    r"(?:시·?군|지자체)[^\n]{0,10}조례[^\n]{0,16}(?:청년|연령|나이|기준 적용)|지역 ?특화 ?청년 ?[:)]"
)
# Counted by year of birth, or on some other day than today, an age can be a year off either way.
ON_ANOTHER_DAY = re.compile(
    r"\d ?년생|연 ?나이|되는 해|(?:출생|태어난) ?[연년]도|\d\d ?[년.] ?[^\n]{0,16}출생|세[^\n]{0,12}\((?:19|20)\d\d ?\."
    r"|(?:1 ?[일.]|[연년]도|\d년|신고일) ?기준[^\n]{0,16}\d ?세"
    r"|\d ?세[^\n]{0,16}(?:1 ?[일.]|[연년]도) ?기준"
)

LONGEST_SERVICE = 6  # years that military service may add
OLDEST_YOUTH = 49  # under any local law


def with_exceptions(prose: Prose, ages: tuple[int, int]) -> tuple[int, int]:
    low, high = ages
    text = prose.everything
    for limit in _adults_ranges(prose):
        low, high = min(low, limit.low or low), max(high, limit.ends[1])
    if credit := MILITARY_CREDIT.search(text):
        high = _after_service(high, text[credit.start() : credit.end() + 20])
    if BY_LOCAL_LAW.search(text):
        high = max(high, OLDEST_YOUTH)
    if prose.record.stated.education == (Education.HIGH_SCHOOL_STUDENT,):
        low = min(low, FIRST_TO_WORK)
    if ON_ANOTHER_DAY.search(text):
        low, high = low - 1, high + 1
    return max(low, 0), min(high, OLDEST)


def _adults_ranges(prose: Prose) -> list[AgeRange]:
    """Those anywhere in the record, since a part of the scheme may have its own. "N세 미만" as an exclusion is none."""
    matches = (
        match
        for match in AGE_LIMIT.finditer(prose.everything)
        if match["low"] or match[0] not in prose.record.exclusions
    )
    limits = map(range_of, matches)
    return [limit for limit in limits if (limit.high or 0) > (LAST_SCHOOL_AGE if limit.low else LAST_DEPENDENT_AGE)]


def _after_service(high: int, credit: str) -> int:
    """The age that the credit names, other than in an example, or else the limit plus the years that it allows."""
    named = max(map(int, AN_AGE.findall(credit.partition("(예")[0])), default=0)
    return named if named >= high else high + max(map(int, YEARS_OF_CREDIT.findall(credit)), default=LONGEST_SERVICE)
