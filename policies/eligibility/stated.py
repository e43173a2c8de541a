from dataclasses import dataclass


@dataclass(frozen=True)
class Stated:
    """Conditions that a source gives in fields of their own, as opposed to in prose."""

    min_age: int | None = None
    max_age: int | None = None
    region: str = ""  # as someone wrote it: "전국", "서울 관악구, 동작구"
