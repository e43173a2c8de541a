"""Hides resident, card and bank account numbers before text is stored or sent anywhere."""

import re
import unicodedata
from collections.abc import Callable

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_DASH = "\\-\u2010-\u2015\u2212\uff0d"
_START, _END = rf"(?<!\d)(?<!\d[{_DASH}])", rf"(?![{_DASH}]?\d)"

_HYPHEN = rf"\s{{0,3}}[{_DASH}]\s{{0,3}}"
_GAP = rf"(?:{_HYPHEN}|\.|\s{{0,3}})"

_RESIDENT = re.compile(rf"{_START}\d\d(?P<month>\d\d)(?P<day>\d\d){_GAP}(?P<sex>\d)\d{{6}}{_END}")
_CARD = re.compile(
    rf"{_START}\d{{4}}(?P<gap>{_GAP})(?:\d{{4}}(?P=gap)\d{{4}}(?P=gap)\d{{4}}|\d{{6}}(?P=gap)\d{{4,5}}){_END}"
)
_ACCOUNT = re.compile(
    rf"{_START}(?:\d{{2,6}}(?:{_HYPHEN}\d{{1,8}}){{1,4}}|\d{{3,6}}(?: \d{{2,7}}){{2,3}}|\d{{10,14}}){_END}(?!원|만)"
)
_PHONE_OR_DATES = re.compile(
    r"0(?:2|[1-7]\d)\D{0,3}\d{3,4}\D{0,3}\d{4}|82\D?1\d\D?\d{4}\D?\d{4}|(?:(?:19|20)\d\d(?:\D\d\d?\D\d\d?)?\D{0,3}){2,4}"
)
_AMOUNTS = re.compile(r"\d+000\D+\d+000")  # a range
_CARD_WORDS = re.compile("카드|card|visa|master", re.IGNORECASE)
_BANK_WORDS = re.compile(
    "계좌|통장|은행|뱅크|입금|송금|이체|예금주|농협|수협|신협|새마을|우체국|국민|신한|우리|하나|기업|카뱅|토스|account|acct|bank",
    re.IGNORECASE,
)
_NEARBY = 25  # characters on either side in which a word may say what a number is


def storable(text: str) -> str:
    """NFC, without what PostgreSQL or UTF-8 can't hold."""
    return unicodedata.normalize("NFC", _UNSTORABLE.sub("", text))


def mask(text: str) -> str:
    text = _hide(_RESIDENT, _is_resident, text)
    text = _hide(_CARD, _is_card, text)
    return _hide(_ACCOUNT, _is_account, text)


def _hide(shape: re.Pattern[str], is_secret: Callable[[re.Match[str]], bool], text: str) -> str:
    return shape.sub(lambda number: re.sub(r"\d", "●", number[0]) if is_secret(number) else number[0], text)


def _is_resident(number: re.Match[str]) -> bool:
    # Those issued since 2020 have no check digit.
    return 1 <= int(number["month"]) <= 12 and 1 <= int(number["day"]) <= 31 and 1 <= int(number["sex"]) <= 8


def _is_card(number: re.Match[str]) -> bool:
    if _PHONE_OR_DATES.fullmatch(number[0]):
        return False
    if _is_near(number, _CARD_WORDS):
        return True
    digits = _digits(number)[::-1]
    luhn = sum(digits[::2]) + sum(sum(divmod(2 * digit, 10)) for digit in digits[1::2])
    return luhn % 10 == 0 or "-" in number[0]


def _is_account(number: re.Match[str]) -> bool:
    """Each bank has its own shape, so the words beside a number decide, unless nothing else is written like it."""
    length = len(_digits(number))
    if not 10 <= length <= 16 or _AMOUNTS.fullmatch(number[0]) or _PHONE_OR_DATES.fullmatch(number[0]):
        return False
    return _is_near(number, _BANK_WORDS) or (length >= 12 and number[0].count("-") >= 2)


def _digits(number: re.Match[str]) -> list[int]:
    return [int(character) for character in number[0] if character.isdecimal()]


def _is_near(number: re.Match[str], words: re.Pattern[str]) -> bool:
    return bool(words.search(number.string, max(0, number.start() - _NEARBY), number.end() + _NEARBY))
