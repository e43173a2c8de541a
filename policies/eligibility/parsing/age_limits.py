"""Which ages are admitted, where the fields and the text each give some."""

import re

from policies.eligibility.applicant import FIRST_TO_WORK
from policies.eligibility.audiences import audiences_in
from policies.eligibility.parsing.age_ranges import (
    LAST_SCHOOL_AGE,
    SENIOR,
    AgeRange,
    describe,
    range_of,
)
from policies.eligibility.parsing.dependants import THROUGH_FAMILY
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import Statement
from policies.eligibility.rules import OLDEST
from policies.eligibility.traits import LAST_DEPENDENT_AGE
from policies.korean.ages import AGE_LIMIT

FOR_YOUTH = re.compile("(?<!준비)청년")  # 자립준비청년 count years since care ended


def agreed_ages(fields: AgeRange, main: Statement | None) -> tuple[tuple[int, int], str]:
    """Ages that both the fields and the main statement admit, and a quote of whichever set them."""
    if main is None:
        return fields.ends, describe(fields)
    said = range_of(main.match).ends
    both = max(fields.ends[0], said[0]), min(fields.ends[1], said[1])
    if both[0] > both[1] and fields.ends[0] > LAST_SCHOOL_AGE:
        return fields.ends, f"{main.quote} / {describe(fields)}"
    if both == said or both[0] >= both[1]:
        return said, main.quote
    return both, f"{main.quote} / {describe(fields)}"


def widest_ages(prose: Prose, fields: AgeRange, limits: list[AgeRange], *, required: bool) -> tuple[int, int]:
    """Ages that anything admits. Prose alone sets a limit only if it holds for everyone, and always names that end."""
    if _are_apart(fields, limits):
        return 0, OLDEST
    lows = [limit.low for limit in limits if limit.low is not None]
    highs = [limit.high for limit in limits if limit.high is not None]
    low_in_all, high_in_all = len(lows) == len(limits) > 0, len(highs) == len(limits) > 0
    of_age = low_in_all and min(lows) == fields.low and min(lows) <= LAST_SCHOOL_AGE
    high_said = (required and bool(highs)) or _bars_older(prose, fields)
    trusted = _trusted(prose, fields, low_said=(required and bool(lows)) or of_age, high_said=high_said)
    if required and low_in_all and _says_only_adults(prose, fields, min(lows)):
        trusted = AgeRange(None, trusted.high)
    low = min([*lows, trusted.low or OLDEST]) if trusted.low or (required and low_in_all) else 0
    high = max([*highs, trusted.high or 0]) if trusted.high or (required and high_in_all) else OLDEST
    return low, high


def _are_apart(fields: AgeRange, limits: list[AgeRange]) -> bool:
    """As in "24세 이하 및 65세 이상", or when the text and the fields have no age in common."""
    highs = [limit.high for limit in limits if limit.high is not None]
    ceiling = max(highs) if highs and max(highs) == fields.high else min([*highs, fields.high or OLDEST])
    starts_above = any(limit.high is None and limit.ends[0] >= ceiling for limit in limits)
    return starts_above or bool(highs and max(highs) <= fields.ends[0] != fields.high)


def _says_only_adults(prose: Prose, fields: AgeRange, said: int) -> bool:
    """정부24's "from 18" does not dispute a text's "from 65"."""
    return prose.record.stated.ages_are_rough and fields.ends[0] <= LAST_SCHOOL_AGE and said > LAST_DEPENDENT_AGE


def _bars_older(prose: Prose, fields: AgeRange) -> bool:
    barred = (range_of(match) for line in prose.barred for match in AGE_LIMIT.finditer(line.text))
    return any(limit.high is None and limit.ends[0] - fields.ends[1] in (0, 1) for limit in barred)


def _trusted(prose: Prose, fields: AgeRange, *, low_said: bool, high_said: bool) -> AgeRange:
    """정부24 fills in stock ranges (18~44 for births, 19~64 for work) that are no limits unless the text agrees."""
    if not prose.record.stated.ages_are_rough or FOR_YOUTH.search(prose.name.text):
        return fields
    low = fields.low if low_said else None
    if "청소년" in prose.name.text:  # who are 24 at most, by law
        return AgeRange(low, fields.high if high_said or not fields.high else max(fields.high, LAST_DEPENDENT_AGE))
    if not (low_said or high_said) and fields.low and not THROUGH_FAMILY.search(prose.about_who):
        for_seniors = fields.low >= SENIOR and "senior" in audiences_in(prose.about_who)
        low = fields.low if for_seniors else min(fields.low, FIRST_TO_WORK)
    return AgeRange(low, fields.high if high_said else None)
