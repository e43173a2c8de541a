"""Messages as a download, read and sent in batches."""

import csv
import io
import json
from collections.abc import AsyncIterator, Iterable

from django.db.models import QuerySet
from django.http import StreamingHttpResponse
from django.utils import timezone

from chatbot.models import Message

Row = dict[str, object]
COLUMNS = ("room", "user", "id", "time", "role", "status", "route", "model", "rating", "flags", "sources", "text")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_jsonl(messages: QuerySet[Message]) -> StreamingHttpResponse:
    lines = (json.dumps(row, ensure_ascii=False) + "\n" async for row in _rows(messages))
    return _download(lines, "jsonl", "application/x-ndjson")


def as_csv(messages: QuerySet[Message]) -> StreamingHttpResponse:
    async def lines() -> AsyncIterator[str]:
        yield "\ufeff" + _csv_line(COLUMNS)  # without the mark, Korean Excel reads the file as CP949
        async for row in _rows(messages):
            yield _csv_line(row.values())

    return _download(lines(), "csv", "text/csv")


async def _rows(messages: QuerySet[Message]) -> AsyncIterator[Row]:
    messages = messages.select_related("room", "feedback").defer("dialogue", "diagnostics", "used")
    async for message in messages.order_by("room_id", "id").aiterator(500):
        values = (
            str(message.room_id),
            message.room.owner_id,
            message.pk,
            timezone.localtime(message.created_at).isoformat(" ", "seconds"),
            message.role,
            message.status,
            message.route,
            message.model,
            message.feedback.rating if hasattr(message, "feedback") else "",
            message.flags,
            [source["id"] for source in message.sources],
            message.content,
        )
        yield dict(zip(COLUMNS, values, strict=True))


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL).writerow(map(_inert, values))
    return line.getvalue()


def _inert(value: object) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    text = " ".join(value) if isinstance(value, list) else str(value)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


def _download(lines: AsyncIterator[str], suffix: str, content_type: str) -> StreamingHttpResponse:
    disposition = f'attachment; filename="majung-{timezone.localdate()}.{suffix}"'
    return StreamingHttpResponse(lines, f"{content_type}; charset=utf-8", headers={"Content-Disposition": disposition})
