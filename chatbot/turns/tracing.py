"""What operators see of turns. Never their text."""

from contextvars import ContextVar

from prometheus_client import Counter, Gauge, Histogram

turn_id: ContextVar[int | None] = ContextVar("turn_id", default=None)

TURNS = Counter("majung_turns", "Finished turns", ["route", "status", "answerer"])
TOKENS = Counter("majung_tokens", "Tokens that answers took", ["kind"])
PROVIDER_FAILURES = Counter("majung_provider_failures", "Turns in which the model's provider failed")
FIRST_WORD = Histogram("majung_first_word_seconds", "From a stored question to the first word of its answer")
RUNNING_TURNS = Gauge("majung_running_turns", "Turns in progress")
OPEN_SOCKETS = Gauge("majung_open_sockets", "Sockets that are open")
