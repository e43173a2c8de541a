"""The national programmes that ship with Majung. `docs/estimates.md` describes their files."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from policies.data_files import read_yaml
from policies.record import PolicyRecord
from policies.sources.bokjiro import DETAIL_PAGE as BOKJIRO_PAGE
from policies.sources.gov24 import DETAIL_PAGE
from policies.stated import Stated

SOURCE = "starter"
# Headings in a record's `extra`, through which search and answers see these too.
TAKES, TRAPS = "처리 기간", "주의할 점"


@dataclass(frozen=True)
class Wording:
    """What a reader is told of a programme, in one language."""

    name: str
    benefit: str
    audience: str
    how_to_apply: str
    documents: str
    takes: str  # how long, from applying to a decision or the money
    traps: tuple[str, ...] = ()  # a deadline counted from an event, or a step that forfeits it


@dataclass(frozen=True)
class Programme:
    record: PolicyRecord
    korean: Wording
    english: Wording
    listings: tuple[str, ...]  # the ids of the government's records of the same programme
    also_called: tuple[str, ...]  # by local governments, whose listings get new ids each year
    coined: bool  # its name was made up for it, so no city's own scheme has that name
    loan: bool  # it must be paid back
    computed: bool  # a formula gives its amount

    @property
    def id(self) -> str:
        return self.record.id


@cache
def programmes() -> Mapping[str, Programme]:
    """By id."""
    topics = sorted(files("policies").joinpath("data/starter").iterdir(), key=lambda topic: topic.name)
    documents = [read_yaml(topic) for topic in topics if topic.name.endswith(".yaml")]
    found = (
        _programme(key, topic["shared"] | entry) for topic in documents for key, entry in topic["policies"].items()
    )
    return {programme.id: programme for programme in found}


@cache
def ids_by_name() -> Mapping[str, str]:
    """For the data files that name programmes, since a name is easier to read than an id."""
    return {programme.korean.name: programme.id for programme in programmes().values()}


def starter_records() -> list[PolicyRecord]:
    return [programme.record for programme in programmes().values()]


def listings_of(id: str) -> tuple[str, ...]:
    """The government's own records of a national programme. Any other id has none."""
    return programme.listings if (programme := programmes().get(id)) else ()


def other_names_of(id: str) -> tuple[str, ...]:
    return programme.also_called if (programme := programmes().get(id)) else ()


def has_coined_name(id: str) -> bool:
    return id in programmes() and programmes()[id].coined


def _programme(key: str, entry: dict[str, Any]) -> Programme:
    english = _wording(entry.pop("en"))
    korean = _wording({name: entry[name] for name in Wording.__annotations__ if name in entry})
    listings = tuple(map(_listing, entry.pop("listings", [key])))
    also_called = tuple(entry.pop("also_called", ()))
    coined, loan, computed = (entry.pop(flag, False) for flag in ("coined", "loan", "computed"))
    who = {"ways": entry.pop("ways", ()), "only_for": entry.pop("only_for", "anyone")}
    stated = Stated.from_json({"region": "전국", **who, **entry.pop("stated", {})})
    extra = {TAKES: entry.pop("takes"), TRAPS: "\n".join(entry.pop("traps", ()))}
    entry.setdefault("url", (BOKJIRO_PAGE if _is_bokjiro(key) else DETAIL_PAGE) + key)
    record = PolicyRecord(
        id=f"{SOURCE}:{key}", stated=stated, extra={heading: text for heading, text in extra.items() if text}, **entry
    )
    return Programme(record, korean, english, listings, also_called, coined, loan, computed)


def _wording(texts: dict[str, Any]) -> Wording:
    return Wording(traps=tuple(texts.pop("traps", ())), **texts)


def _listing(key: str) -> str:
    return key if ":" in key else f"{'bokjiro' if _is_bokjiro(key) else 'gov24'}:{key}"


def _is_bokjiro(key: str) -> bool:
    return key.startswith("WLF")
