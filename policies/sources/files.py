"""Recognises a file by its content, and hands it to its source."""

from django.utils.translation import gettext as _

from policies.documents.files import UnreadableFile, check_size, decode
from policies.sources import government
from policies.sources.reading import Reading
from policies.sources.tables import csv_table, json_table


def read_file(name: str, data: bytes) -> Reading:
    check_size(len(data))
    text = decode(data)
    is_json = text.lstrip().startswith(("{", "["))
    table = (
        json_table(text) if is_json else csv_table(text, lambda row: bool(government.recognise(dict.fromkeys(row, ""))))
    )
    if table and (known := government.recognise(dict.fromkeys(table.columns, ""))):
        return government.read_rows(*known, table.rows)
    raise UnreadableFile(_("No policies were found in the file."))
