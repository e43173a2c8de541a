"""Token counts without a vocabulary: an estimate by script that errs a little high against o200k_base."""

import math
import re
from bisect import bisect_right

ELLIPSIS = "…"

# Hundredths of a token, so that sums are exact.
_SYLLABLE = 92
_WORD = 106  # up to twelve Latin letters; a longer run is seldom one token
_DIGITS = 100  # up to three
_OTHER = 100  # punctuation, a line break, a run of spaces, a letter of another script
_EMOJI = 100  # on top of _OTHER

_SYLLABLES = re.compile("[가-힣]+")
_WORDS = re.compile("[A-Za-z]{1,12}")
_NUMBERS = re.compile("[0-9]{1,3}")
_OTHERS = re.compile("[^가-힣A-Za-z0-9 ]| {2,8}")
_EMOJIS = re.compile("[\U00010000-\U0010ffff]")


def estimate_tokens(text: str) -> int:
    """Never more for a joined text than for its parts together, so a budget can be spent piece by piece."""
    hundredths = (
        _SYLLABLE * sum(map(len, _SYLLABLES.findall(text)))
        + _WORD * len(_WORDS.findall(text))
        + _DIGITS * len(_NUMBERS.findall(text))
        + _OTHER * len(_OTHERS.findall(text))
        + _EMOJI * len(_EMOJIS.findall(text))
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
