"""Rows from XLSX, as they look on the screen."""

from collections import defaultdict
from io import BytesIO

from openpyxl import load_workbook
from openpyxl.cell import Cell, MergedCell
from openpyxl.worksheet.worksheet import Worksheet

from policies.documents.files import refusing_damage
from policies.sources.tables import HeaderScore, Table, grid_table
from policies.text import lines


def workbook_tables(data: bytes, score: HeaderScore) -> list[Table]:
    """One table for each visible sheet that has a header."""
    with refusing_damage():
        workbook = load_workbook(BytesIO(data), data_only=True)
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    return [table for sheet in sheets if (table := grid_table(_grid(sheet), score, sheet.title))]


def _grid(sheet: Worksheet) -> list[list[object]]:
    rows: defaultdict[int, dict[int, object]] = defaultdict(dict)
    # The public iterators fill the whole used range, which one stray format can stretch to a million rows.
    for (row, column), cell in sheet._cells.items():
        if cell.value is not None:
            rows[row][column] = _shown(cell)
    last = max(rows, default=0)
    for merged in sheet.merged_cells.ranges:  # a cell merged downwards speaks for each of its rows
        for row in range(merged.min_row + 1, min(merged.max_row, last) + 1):
            rows[row][merged.min_col] = rows[merged.min_row].get(merged.min_col)
    width = max((max(cells, default=0) for cells in rows.values()), default=0)
    return [
        [rows[row].get(column) for column in range(1, width + 1)] if row in rows else [] for row in range(1, last + 1)
    ]


def _shown(cell: Cell | MergedCell) -> object:
    """150% is stored as 1.5, and a cell that says 바로가기 keeps its address in a hyperlink."""
    if isinstance(cell.value, int | float) and cell.number_format.endswith("%"):
        return f"{cell.value * 100:g}%"
    target = cell.hyperlink.target if cell.hyperlink else None
    return lines(str(cell.value), target) if target and target.startswith("http") else cell.value
