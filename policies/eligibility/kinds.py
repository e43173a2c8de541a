"""The kinds of people that a scheme may be only for, and the words that name them."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from policies.data_files import read_yaml
from policies.eligibility.audiences import any_word, audiences

VOCABULARY = Path(__file__).parent.parent / "data" / "restrictions.yaml"


@dataclass(frozen=True)
class Kind:
    words: tuple[str, ...] = ()
    within: str = ""
    ages: tuple[int, int] | None = None
    audiences: tuple[str, ...] = ()
    signs: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()


@cache
def _vocabulary() -> dict[str, Any]:
    return read_yaml(VOCABULARY)


@cache
def kinds() -> dict[str, Kind]:
    written = TypeAdapter(dict[str, Kind]).validate_python(_vocabulary()["kinds"])
    return {
        key: replace(
            kind,
            signs=kind.signs or next((audiences()[one].signs for one in kind.audiences), ()),
            checks=written[kind.within or key].checks,
        )
        for key, kind in written.items()
    }


@lru_cache(maxsize=1024)
def kinds_in(text: str) -> tuple[str, ...]:
    """In order, each where it is last named."""
    words, keys = _words()
    found = [key for word in words.findall(text) if (key := keys["".join(word.split())])]
    return tuple(reversed(dict.fromkeys(reversed(found))))


def kinds_named(text: str, named: Collection[str]) -> frozenset[str]:
    """In the text, or by way of these keys of data/audiences.yaml."""
    implied = (key for key, kind in kinds().items() if any(one in named for one in kind.audiences))
    return frozenset((*kinds_in(text), *implied))


@cache
def _words() -> tuple[re.Pattern[str], dict[str, str]]:
    keys = {word: key for key, kind in kinds().items() for word in kind.words}
    keys |= dict.fromkeys(_vocabulary()["look_alikes"], "")
    return any_word(keys), {word.replace(" ", ""): key for word, key in keys.items()}
