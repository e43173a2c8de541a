"""Ranges of ages, as records write them."""

import re
from dataclasses import dataclass

from policies.eligibility.rules import OLDEST
from policies.korean.ages import AGE_LIMIT, limit_of

ADULT, LAST_SCHOOL_AGE, SENIOR = 18, 19, 60


@dataclass(frozen=True)
class AgeRange:
    low: int | None
    high: int | None

    @property
    def ends(self) -> tuple[int, int]:
        return self.low or 0, self.high or OLDEST


def range_of(match: re.Match[str]) -> AgeRange:
    return AgeRange(*limit_of(match))


def any_age_in(text: str) -> tuple[int, int]:
    """What any of its limits admits, and a year more, since offices count ages on days of their own."""
    lows, highs = zip(*[range_of(match).ends for match in AGE_LIMIT.finditer(text)] or [(0, OLDEST)], strict=True)
    return max(min(lows) - 1, 0), min(max(highs) + 1, OLDEST)


def describe(limit: AgeRange) -> str:
    if limit.low and limit.high:
        return f"만 {limit.low}세" if limit.low == limit.high else f"만 {limit.low}~{limit.high}세"
    return f"만 {limit.low}세 이상" if limit.low else f"만 {limit.high}세 이하"
