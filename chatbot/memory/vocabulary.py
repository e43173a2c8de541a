"""The word lists in `data/`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from policies.korean import stem

DATA = Path(__file__).parent / "data"


@cache
def load(name: str) -> Any:
    return yaml.safe_load((DATA / name).read_text(encoding="utf-8"))


def stems(words: str) -> frozenset[str]:
    return frozenset(stem(word) if word.isascii() else word for word in words.split())
