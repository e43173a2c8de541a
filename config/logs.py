"""Log lines that carry the turn's id, and never an exception's message: those quote the input that caused them."""

import json
import logging
import traceback
from datetime import UTC, datetime

from chatbot.turns.tracing import turn_id


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(_fields(record), ensure_ascii=False)


class PlainFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        fields = _fields(record)
        head = [fields.pop(name) for name in ("time", "level", "logger", "message")]
        trace = fields.pop("traceback", "")
        return " ".join(map(str, [*head, *(f"{name}={value}" for name, value in fields.items())])) + str(trace)


def _fields(record: logging.LogRecord) -> dict[str, object]:
    fields: dict[str, object] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname,
        "logger": record.name,
        "message": record.getMessage(),
        **getattr(record, "fields", {}),
    }
    if turn := turn_id.get():
        fields["turn"] = turn
    if record.exc_info and (error := record.exc_info[1]):
        # Celery and Daphne put the exception into their message as well.
        message = record.getMessage().replace(repr(error), "").replace(str(error), "")
        fields |= {"message": message, "traceback": _trace(error)}
    return fields


def _trace(error: BaseException) -> str:
    causes = error.exceptions if isinstance(error, BaseExceptionGroup) else filter(None, [error.__cause__])
    frames = "".join(traceback.format_tb(error.__traceback__))
    return "".join(map(_trace, causes)) + f"\n{frames}{type(error).__module__}.{type(error).__qualname__}"
