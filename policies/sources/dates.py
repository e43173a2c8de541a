"""Dates as systems stamp them and as people type them into a cell."""

import re
from contextlib import suppress
from datetime import date, timedelta

from dateutil import parser
from django.utils.translation import gettext as _

from policies.sources.reading import BadRow

YEAR_FIRST = re.compile(r"(\d{4}) ?[-./년] ?(\d\d?) ?[-./월] ?(\d\d?)(?!\d)|(\d{4})(\d\d)(\d\d)(?:\d{4}|\d{6})?(?!\d)")
# Korean order: 26.3.1 and 26년 3월 1일 start with the year.
SHORT_YEAR_FIRST = re.compile(r"['’]?(\d\d) ?[-.년] ?(\d\d?) ?[-.월] ?(\d\d?)(?!\d)")
IN_FIGURES = re.compile(r"(\d\d?) ?[-./] ?(\d\d?) ?[-./] ?(\d{4}|\d\d)(?!\d)")
MONTH_NAME = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)
SERIAL = re.compile(r"([3-7]\d{4})(?:\.\d+)?")
SPREADSHEET_EPOCH = date(1899, 12, 30)


def stamp_date(text: str) -> date | None:
    """The day of a system's own timestamp. One that makes no sense is not worth losing the policy for."""
    with suppress(BadRow):
        return read_date(text)
    return None


def read_date(text: str, day_first: bool | None = None) -> date | None:
    """The date that starts a cell, or None where the cell is words. `day_first` settles 01/02/2026."""
    try:
        return _date_in(text, day_first)
    except (ValueError, OverflowError):
        raise BadRow(_("“%(value)s” is not a real date") % {"value": text[:40]}) from None


def days_come_first(texts: list[str]) -> bool | None:
    """The order of day and month that a file's own dates prove, if they prove one."""
    pairs = [(int(found[1]), int(found[2])) for found in map(_in_figures, texts) if found]
    proofs = {first > second for first, second in pairs if min(first, second) <= 12 < max(first, second)}
    return proofs.pop() if len(proofs) == 1 else None


def _in_figures(text: str) -> re.Match[str] | None:
    return None if SHORT_YEAR_FIRST.match(text) else IN_FIGURES.match(text)


def _date_in(text: str, day_first: bool | None) -> date | None:
    if found := YEAR_FIRST.match(text) or SHORT_YEAR_FIRST.match(text):
        year, month, day = (int(number) for number in found.groups() if number)
        return date(_full(year), month, day)
    if found := IN_FIGURES.match(text):
        return _ordered(found, day_first)
    if found := SERIAL.fullmatch(text):
        return SPREADSHEET_EPOCH + timedelta(days=int(found[1]))
    if len(text) < 40 and MONTH_NAME.search(text) and len(re.findall(r"\d+", text)) >= 2:
        return parser.parse(text, dayfirst=True).date()
    return None


def _ordered(found: re.Match[str], day_first: bool | None) -> date:
    first, second, year = map(int, found.groups())
    if len(found[3]) == 2 or (day_first is None and first != second and max(first, second) <= 12):
        raise BadRow(_("“%(value)s” can be read as more than one date; write it like 2026-03-01") % {"value": found[0]})
    day, month = (first, second) if first > 12 or (day_first and second <= 12) else (second, first)
    return date(year, month, day)


def _full(year: int) -> int:
    return year + 2000 if year < 100 else year
