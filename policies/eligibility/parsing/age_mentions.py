"""Ages in all the ways that records give them: 65세 이상, 만 24세, 생후 12개월 이하, 1930년 이전 출생."""

import re
from collections.abc import Iterator
from datetime import MAXYEAR

from policies.eligibility.members import MONTHS, Ages, Span
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.rules import OLDEST
from policies.korean.ages import AGE_LIMIT, ages_in

BIRTH = r"(?:생후|산후|(?:출[산생]|분만)(?:일|한 날)? ?(?:후|이후|로?부터))"
IN_MONTHS = re.compile(
    rf"{BIRTH} ?(?:\d\d? ?(?:개월)? ?~ ?)?(?P<after>\d\d?) ?(?P<unit>개월|달|년) ?(?:이하|미만|이내|까지)"
    r"|(?<![\d.])(?P<baby>\d\d?) ?개월 ?(?:이하|미만|이내)?의? ?(?:영|유아|아[기동이]|자녀)"
    r"|(?<![\d.])0 ?(?:개월)? ?~ ?(?P<until>\d\d) ?개월"
)
BY_BIRTH = re.compile(
    r"(?<![\d.~] )(?<![\d.~])(?P<year>(?:19|20)\d\d) ?[년.][\d 월일.]{0,9}"
    r"(?:(?P<when>이후|이전)[가-힣 ]{0,10}?(?:출[생산]|태어)(?![^\n]{0,16}제외)|출생아부터)"
)
EXACT = re.compile(r"(?<![\d~-])(?:^|(?<=: )|만 ?)\d\d ?세(?= [가-힣]{0,4} ?청년|가 되는 (?:사람|어르신))")
AN_AGE = re.compile("|".join(one.pattern for one in (IN_MONTHS, BY_BIRTH, EXACT, AGE_LIMIT)))
# A claim may wait until the parents have lived there long enough.
MAY_WAIT = re.compile("경과|지난 후|충족 ?[후시]")
LATE = 2  # months


def is_a_babys(found: re.Match[str]) -> bool:
    """Of a match of `AN_AGE`."""
    return bool(IN_MONTHS.match(found[0]) or (found["year"] and found["when"] != "이전"))


def ages_anywhere(prose: Prose) -> Ages:
    """What any part of the record admits, and a little more, since offices count on days of their own."""
    text = prose.everything
    return Ages(tuple(sorted({*_in_years(text), *_in_months(text)})), tuple(sorted(set(_by_birth(text)))))


def _in_years(text: str) -> Iterator[Span]:
    for age in ages_in(text):
        yield max((age.low or 0) - 1, 0) * MONTHS, ((OLDEST if age.high is None else age.high) + 2) * MONTHS - 1


def _in_months(text: str) -> Iterator[Span]:
    late = MONTHS if MAY_WAIT.search(text) else LATE
    for found in IN_MONTHS.finditer(text):
        count = int(found["after"] or found["baby"] or found["until"])
        yield 0, count * (MONTHS if found["unit"] == "년" else 1) + late


def _by_birth(text: str) -> Iterator[Span]:
    for found in BY_BIRTH.finditer(text):
        year = int(found["year"])
        yield (0, year) if found["when"] == "이전" else (year, MAXYEAR)
