"""What a source says of eligibility in coded fields."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from accounts.person import Education, Employment, Gender, Marital


@dataclass(frozen=True)
class Way:
    """One way into a programme whose record we wrote, so that nothing need be guessed from its prose."""

    signs: tuple[str, ...] = ()  # any one of these facts confirms it; data/audiences.yaml says how they are written
    ask: str = ""  # or else a yes to this does


@dataclass(frozen=True)
class Stated:
    """Conditions that a source gives in fields of their own, as opposed to in prose. Empty means no limit."""

    min_age: int | None = None
    max_age: int | None = None
    ages_are_rough: bool = False  # the source fills in a stock range where it has no limit
    region: str = ""  # as someone wrote it: "전국", "서울 관악구, 동작구"
    local_agency: str = ""  # the local government behind a row, where the agency's name does not tell
    gender: Gender | None = None
    marital: Marital | None = None
    employment: tuple[Employment, ...] = ()
    education: tuple[Education, ...] = ()
    audiences: tuple[str, ...] = ()  # keys of data/audiences.yaml
    ways: tuple[Way, ...] = ()
    only_for: str = ""  # kinds of data/restrictions.yaml, as in "low_income+pupil|veteran"; otherwise they are guessed
    max_income_percent: int | None = None  # of 기준 중위소득
    max_yearly_income: int | None = None  # won
    income_text: str = ""
    for_organisations: bool = False
    outline_only: bool = False  # its conditions have not arrived yet, which is not the same as having none
    closed: bool = False
    always_open: bool = False

    def to_json(self) -> dict[str, Any]:
        return dict(_JSON.dump_python(self, mode="json", exclude_defaults=True))

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Stated":
        return _JSON.validate_python(data)


_JSON = TypeAdapter(Stated)
