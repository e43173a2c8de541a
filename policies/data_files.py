from importlib.resources.abc import Traversable
from typing import Any

import yaml


def read_yaml(file: Traversable) -> dict[Any, Any]:
    """For the vocabularies that ship with Majung. The loader in pure Python would add seconds to every start."""
    return dict(yaml.load(file.read_bytes(), yaml.CSafeLoader))
