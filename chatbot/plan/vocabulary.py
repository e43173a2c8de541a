"""The words in `data/`. Records space their words as they please, so all matching is on unspaced text."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from policies.data_files import read_yaml

DATA = Path(__file__).parent / "data"


@cache
def vocabulary(name: str) -> dict[str, Any]:
    return read_yaml(DATA / f"{name}.yaml")


def unspaced(text: str) -> str:
    return "".join(text.split())


def any_of(words: list[str]) -> str:
    """A pattern for the longest of these words, in unspaced text."""
    return "|".join(re.escape(word) for word in sorted(map(unspaced, words), key=len, reverse=True))
