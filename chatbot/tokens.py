"""Token counts without a vocabulary: an estimate by script that errs a little high against o200k_base."""

import math
import re
from bisect import bisect_right

ELLIPSIS = "…"

# Hundredths of a token, so that sums are exact.
_SYLLABLE = 92
_WORD = 106  # and as much again for every 13 letters, since a long run is seldom one token
_NUMBER = 100  # up to three digits
_OTHER = 100  # punctuation, a line break, a letter of another script
_EMOJI = 200
_INDENT = 40  # two spaces

_NUMBERS = re.compile(b"00?0?")


def _class_of(byte: int) -> bytes:
    """What a character is, going by its first byte in UTF-8."""
    character = bytes([byte])
    if character.isalnum():
        return b"a" if character.isalpha() else b"0"
    if 0xEA <= byte <= 0xED:
        return b"h"
    return b"e" if byte >= 0xF0 else b" " if character == b" " else b"."


# Counting in a string of classes is several times as fast as regular expressions, and every turn counts a lot.
_CLASSES = b"".join(map(_class_of, range(256)))
_LATER_BYTES = bytes(range(0x80, 0xC0))
_LETTERS_ALONE = bytes.maketrans(b"0he.", b"    ")


def estimate_tokens(text: str) -> int:
    """No more for joined words than for each apart, so a budget can be spent piece by piece."""
    classes = text.encode(errors="replace").translate(_CLASSES, delete=_LATER_BYTES)
    letters = b" " + classes.translate(_LETTERS_ALONE)
    hundredths = (
        _SYLLABLE * classes.count(b"h")
        + _WORD * (letters.count(b" a") + letters.count(b"a" * 13))
        + _NUMBER * len(_NUMBERS.findall(classes))
        + _OTHER * classes.count(b".")
        + _EMOJI * classes.count(b"e")
        + _INDENT * classes.count(b"  ")
    )
    return math.ceil(hundredths / 100)


def shorten(text: str, tokens: int) -> str:
    """The text if it fits, or else its beginning and an ellipsis. Empty when nothing fits."""
    head = text[: 13 * max(tokens, 0) + 13]  # no token is longer than a word and its space
    if head == text and estimate_tokens(text) <= tokens:
        return text
    end = bisect_right(range(1, len(head) + 1), tokens - 1, key=lambda size: estimate_tokens(head[:size]))
    whole_words = head[: end + 1].rpartition(" ")[0]
    kept = (whole_words if len(whole_words) > 0.8 * end else head[:end]).rstrip()
    return kept + ELLIPSIS if kept else ""
