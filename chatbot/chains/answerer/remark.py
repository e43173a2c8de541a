from dataclasses import dataclass


@dataclass(frozen=True)
class Remark:
    """A built-in answer on the chat route."""

    text: str
    suggestions: tuple[str, ...] = ()
    offer: str | None = None  # the search that a "네" would start; empty for one from the profile
