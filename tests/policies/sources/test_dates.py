from datetime import date

import pytest

from policies.sources.dates import days_come_first, read_date
from policies.sources.reading import BadRow

pytestmark = pytest.mark.usefixtures("in_english")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "2026-03-25",
            "2026. 3. 25.",
            "2026/3/25",
            "20260325",
            "20260325093000",
            "2026년 3월 25일",
            "２０２６-０３-２５",
        ),
        *("2026.3.25.(수) 18:00", "2026년 3월 25일 수요일", "2026-03-25T09:30:00+09:00", "2026-03-25 오후 6:00"),
        *("26.3.25", "'26. 3. 25.", "25/03/2026", "3/25/2026", "March 25, 2026", "25-Mar-26", "46106"),
    ],
)
def test_a_date_is_read_however_it_is_spelled(text):
    assert read_date(text) == date(2026, 3, 25)


@pytest.mark.parametrize("text", ["", "상시", "2026년 3월", "2026.3.1-3.31", "2026-03-31 (예산 소진 시 마감)"])
def test_a_cell_that_says_anything_else_is_no_date(text):
    assert read_date(text) is None


@pytest.mark.parametrize(
    ("text", "reason"),
    [("2026-02-30", "not a real date"), ("01/02/2026", "more than one"), ("15.03.26", "more than one")],
)
def test_an_impossible_or_ambiguous_date_is_refused(text, reason):
    with pytest.raises(BadRow, match=reason):
        read_date(text)


def test_a_files_other_dates_settle_an_ambiguous_one():
    assert read_date("01/02/2026", days_come_first(["25/03/2026"])) == date(2026, 2, 1)
    assert read_date("01/02/2026", days_come_first(["03/25/2026"])) == date(2026, 1, 2)
    assert days_come_first(["25/03/2026", "03/25/2026"]) is None
