"""When a policy takes applications."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.db.models import TextChoices
from django.utils.translation import pgettext_lazy
from pydantic import TypeAdapter

from policies.record import PolicyRecord

DATE = re.compile(r"(20\d\d)[.-]?\s*(0[1-9]|1[0-2])[.-]?\s*([0-3]\d)")


class Status(TextChoices):
    OPEN = "open", pgettext_lazy("period", "Open")
    UPCOMING = "upcoming", pgettext_lazy("period", "Opens soon")
    CLOSED = "closed", pgettext_lazy("period", "Closed")
    ALWAYS = "always", pgettext_lazy("period", "Always open")
    UNKNOWN = "unknown", pgettext_lazy("period", "Dates to be checked")


@dataclass(frozen=True)
class Window:
    status: Status
    opens: date | None = None
    closes: date | None = None


@dataclass(frozen=True)
class Period:
    spans: tuple[tuple[date | None, date | None], ...] = ()
    otherwise: Status = Status.UNKNOWN

    def window(self, on: date) -> Window:
        for opens, closes in self.spans:
            if closes is None or on <= closes:
                return Window(Status.UPCOMING if opens and on < opens else Status.OPEN, opens, closes)
        return Window(Status.CLOSED, *self.spans[-1]) if self.spans else Window(self.otherwise)

    def to_json(self) -> dict[str, Any]:
        return dict(_JSON.dump_python(self, mode="json", exclude_defaults=True))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Period":
        return _JSON.validate_python(data)


_JSON = TypeAdapter(Period)


def parse_period(record: PolicyRecord) -> Period:
    if record.stated.closed:
        return Period(otherwise=Status.CLOSED)
    if record.stated.always_open or "상시" in record.period_text:
        return Period(otherwise=Status.ALWAYS)
    try:
        days = [date(*map(int, parts)) for parts in DATE.findall(record.period_text)]
    except ValueError:
        return Period()
    return Period(tuple(zip(days[::2], days[1::2], strict=False)))
