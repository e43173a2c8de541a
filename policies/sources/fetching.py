"""Asks a government API for one page, with timeouts and retries, and without ever repeating its key."""

import json
import logging
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, quote_plus, unquote

import httpx
from django.conf import settings
from django.utils.translation import gettext as _

ATTEMPTS = 4
LONGEST_WAIT = 60  # seconds; a server that asks for more has run out of quota for the day
KEY_IN_URL = re.compile(r"(serviceKey|apiKeyNm)=[^&\s\"]+")
# The portal sends these in JSON or in XML, and often with HTTP 200.
QUOTA_SPENT = re.compile(
    r"LIMITED_NUMBER_OF_SERVICE_REQUESTS|트래픽.{0,20}초과|(?:호출|요청).{0,20}초과|quota", re.IGNORECASE
)
KEY_REFUSED = re.compile(
    r"SERVICE_KEY_IS_NOT_REGISTERED|SERVICE_ACCESS_DENIED|DEADLINE_HAS_EXPIRED|인증 ?키|api ?key", re.IGNORECASE
)


class SyncError(Exception):
    """Why a sync stopped, in one line that holds no key."""


class PassingError(SyncError):
    """Worth another try."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


@dataclass(frozen=True)
class Page:
    items: list[Any]
    total: int


@dataclass(frozen=True)
class Api:
    """A government API. Its first part is the list, which says what policies there are."""

    source: str
    title: str
    parts: tuple[str, ...]
    key_parameter: str
    request: Callable[[str, int], tuple[str, Mapping[str, str | int]]]  # a part's page: its URL and parameters
    page: Callable[[Any], Page]  # opens the envelope, and raises LookupError, TypeError or ValueError if it is none
    key_setting: str

    @property
    def key(self) -> str:
        """The portal shows each key both percent-encoded and not, and people paste either."""
        return unquote(getattr(settings, self.key_setting))


def hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = KEY_IN_URL.sub(r"\1=***", record.getMessage()), ()
    return True


logging.getLogger("httpx").addFilter(hide_keys)  # it logs every URL


def fetch_page(client: httpx.Client, api: Api, part: str, number: int) -> Page:
    for attempt in range(ATTEMPTS - 1):
        try:
            return _page(client, api, part, number)
        except PassingError as error:
            time.sleep(max(error.wait, settings.SYNC_RETRY_SECONDS * 2**attempt))
    return _page(client, api, part, number)


def _page(client: httpx.Client, api: Api, part: str, number: int) -> Page:
    url, parameters = api.request(part, number)
    try:
        response = client.get(url, params={**parameters, api.key_parameter: api.key}, timeout=settings.SYNC_TIMEOUT)
    except httpx.HTTPError as error:  # its message and its traceback may hold the URL
        raise PassingError(_("The API did not answer (%(cause)s).") % {"cause": type(error).__name__}) from None
    try:
        if response.is_success:
            return api.page(json.loads(response.content, strict=False))
    except (LookupError, TypeError, ValueError):
        pass
    raise _refusal(response, api.key)


def _refusal(response: httpx.Response, key: str) -> SyncError:
    said = {"status": response.status_code, "text": _excerpt(response.text, key)}
    wait = int(after) if (after := response.headers.get("Retry-After", "")).isdecimal() else 0
    is_throttled = response.status_code == httpx.codes.TOO_MANY_REQUESTS
    if QUOTA_SPENT.search(str(said["text"])) or (is_throttled and wait > LONGEST_WAIT):
        return SyncError(_("The API's quota is spent. The next sync resumes from here."))
    if response.status_code in {401, 403} or KEY_REFUSED.search(str(said["text"])):
        return SyncError(_("The API refused the key (HTTP %(status)d): %(text)s") % said)
    message = _("The API sent an error (HTTP %(status)d): %(text)s") % said
    may_pass = is_throttled or response.is_success or response.is_server_error
    return PassingError(message, min(wait, LONGEST_WAIT)) if may_pass else SyncError(message)


def _excerpt(body: str, key: str) -> str:
    """The start of an error's text. Some servers echo the request."""
    for spelling in (key, quote(key, safe=""), quote_plus(key), key.replace("/", "\\/")):
        body = body.replace(spelling, "***")
    return " ".join(re.sub(r"<[^<>]*>|\0", " ", KEY_IN_URL.sub(r"\1=***", body[:2000])).split())[:200]
