"""Which application is the most pressing."""

from datetime import date

from policies.periods import Status, Window


def by_deadline(window: Window) -> tuple[bool, date]:
    """A sort key: the nearest deadline, then what has none, then what has closed."""
    return window.status == Status.CLOSED, window.closes or date.max


def days_left(window: Window, on: date) -> int | None:
    """None when there is no deadline ahead. On the last day it is 0."""
    return (window.closes - on).days if window.closes and window.closes >= on else None
