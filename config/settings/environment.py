"""Where settings come from: the environment, then `.env`. An empty value means unset."""

import os
import secrets
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path

T = TypeVar("T")
D = TypeVar("D")

PACKAGE_DIR = Path(__file__).resolve().parent.parent
IN_CHECKOUT = not (PACKAGE_DIR / "templates").exists()
# A wheel carries templates, static files and translations inside this package.
BASE_DIR = PACKAGE_DIR.parent if IN_CHECKOUT else PACKAGE_DIR

_values = dotenv_values(os.environ.get("ENV_FILE") or ".env", encoding="utf-8-sig") | os.environ


def setting(name: str, read: Callable[[str], T], default: D) -> T | D:
    text = (_values.get(name) or "").strip()
    try:
        return read(text) if text else default
    except (ValueError, OSError) as error:
        # Not an exception: whichever program loads the settings would bury this line under a traceback.
        raise SystemExit(f"{name} is not valid: {error}") from None


def count(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("expected a whole number, 0 or more")
    return int(text)


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ValueError("expected a whole number, 1 or more")
    return int(text)


def one_of(*choices: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in choices:
            raise ValueError(f"expected one of {', '.join(choices)}")
        return text.lower()

    return read


def switch(text: str) -> bool:
    return one_of("true", "false", "1", "0", "yes", "no", "on", "off")(text) in {"true", "1", "yes", "on"}


def words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",") if word.strip()]


def url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        parts = urlsplit(text)
        if parts.scheme not in schemes or parts.port == 0:  # reading the port checks that it is a number
            raise ValueError(f"expected a URL that starts with {schemes[0]}://")
        return text

    return read


def folder(text: str | Path) -> Path:
    path = Path(text).expanduser().resolve()
    path.mkdir(mode=0o700, parents=True, exist_ok=True)
    return path


data_folder = setting("DATA_DIR", folder, None) or folder(BASE_DIR / "var" if IN_CHECKOUT else user_data_path("majung"))


def generated_secret_key() -> str:
    path = data_folder / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=data_folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)  # atomic, so processes that start together agree on one key
    return path.read_text()
