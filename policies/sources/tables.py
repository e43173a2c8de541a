"""CSV, XLSX and JSON, all read into rows of text under their headers."""

import csv
import json
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice, zip_longest
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import load_workbook

from policies.documents.files import MAX_MEGABYTES, UnreadableFile, refusing_damage
from policies.sources.reading import BadRow, Cells
from policies.text import plain

SEPARATORS = ",\t;|"
HEADER_WITHIN = 30  # rows: room for titles and notes above the table
ENVELOPE_KEYS = ("result", "youthPolicyList", "data", "items", "policies")
csv.field_size_limit(MAX_MEGABYTES * 2**20)

HeaderScore = Callable[[Sequence[str]], int]  # how much a row looks like the header; 0 is not at all


@dataclass(frozen=True)
class Row:
    number: int
    cells: Cells
    fault: str = ""

    def checked(self) -> Cells:
        if self.fault:
            raise BadRow(self.fault)
        return self.cells

    def remark(self, text: str) -> str:
        return _("row %(number)d: %(remark)s") % {"number": self.number, "remark": text}


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Row]
    title: str = ""


def json_table(text: str) -> Table:
    """A list of objects, bare or in an API's envelope; also several such pages, or one object a line."""
    try:
        rows = rows_of(item for document in _json_documents(text) for item in _unwrapped(document))
    except (ValueError, RecursionError) as error:
        raise UnreadableFile(_("The JSON is damaged or incomplete: %(error)s") % {"error": error}) from None
    return Table(list({column: None for row in rows for column in row.cells}), rows)


def rows_of(items: Iterable[Any], first: int = 1) -> list[Row]:
    return [
        Row(number, {plain(column): _cell(value) for column, value in item.items()})
        if isinstance(item, dict)
        else Row(number, {}, _("it is not a record"))
        for number, item in enumerate(items, first)
    ]


def csv_table(text: str, score: HeaderScore) -> Table | None:
    """The separator is the one under which some early row reads best as a header."""
    separator = max(SEPARATORS, key=lambda each: _header(_split(text[:100_000], each), score)[0])
    if not _header(_split(text[:100_000], separator), score)[0]:
        return None
    return _table(_whole_rows(text, separator), score)


def workbook_tables(data: bytes, score: HeaderScore) -> list[Table]:
    with refusing_damage(), warnings.catch_warnings(action="ignore"):  # openpyxl warns of every style that it skips
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True)
        sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            sheet.reset_dimensions()  # type: ignore[attr-defined]  # many programs write a wrong size
        tables = [_table(list(sheet.values), score, sheet.title) for sheet in sheets]
    return [table for table in tables if table]


def _json_documents(text: str) -> Iterator[Any]:
    decoder, position = json.JSONDecoder(strict=False), 0
    while position < len(text):
        if text[position].isspace():
            position += 1
        else:
            document, position = decoder.raw_decode(text, position)
            yield document


def _unwrapped(document: Any) -> Iterator[Any]:
    if isinstance(document, list):
        yield from (item for each in document for item in _unwrapped(each))
    elif isinstance(document, dict) and (
        keys := [k for k in ENVELOPE_KEYS if isinstance(document.get(k), list | dict)]
    ):
        yield from _unwrapped(document[keys[0]])
    else:
        yield document


def _split(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)


def _whole_rows(text: str, separator: str) -> list[list[str]]:
    """A quote that is never closed swallows every later row, and so the blank line that is added here."""
    *rows, last = _split(text.rstrip("\0\x1a") + "\n\n\n", separator)
    if last:
        raise UnreadableFile(
            _("Row %(number)d opens a quotation mark that is never closed.") % {"number": len(rows) + 1}
        )
    return rows


def _header(grid: Iterable[Sequence[object]], score: HeaderScore) -> tuple[int, int]:
    """The best score among the first rows, and the index of the first row that has it."""
    scores = [score([_cell(value) for value in values]) for values in islice(grid, HEADER_WITHIN)] or [0]
    return max(scores), scores.index(max(scores))


def _table(grid: Sequence[Sequence[object]], score: HeaderScore, title: str = "") -> Table | None:
    best, index = _header(grid, score)
    if not best:
        return None
    header = [_cell(value) for value in grid[index]]
    columns = _distinct(header)
    body = enumerate(([_cell(value) for value in values] for values in grid[index + 1 :]), index + 2)
    rows = [_row(number, columns, texts) for number, texts in body if any(texts) and texts != header]
    return Table(columns, rows, title)


def _distinct(header: Sequence[str]) -> list[str]:
    """Blank and repeated headers take their column's number, so that no cell is lost."""
    return [
        name if name and name not in header[:index] else f"{name} ({index + 1})".strip()
        for index, name in enumerate(header)
    ]


def _row(number: int, columns: Sequence[str], texts: Sequence[str]) -> Row:
    if any(texts[len(columns) :]):
        return Row(number, {}, _("it has more cells than the header; a separator inside a cell needs quotation marks"))
    return Row(number, dict(zip_longest(columns, texts[: len(columns)], fillvalue="")))


def _cell(value: object) -> str:
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, list):
        return ", ".join(map(_cell, value))
    return plain(int(value) if isinstance(value, float) and value.is_integer() and value < 1e15 else value)
