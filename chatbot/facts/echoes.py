"""The spellings that give a value away."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from accounts.person import ProfileKey
from chatbot.facts.profile import value_of
from chatbot.models.facts import NOTE, Fact

WORD_START, NUMBER_START = "(?<![가-힣])", r"(?<!\d)(?<!\d[.,])"
KIND_OF_PLACE = re.compile("(?<=..)(특별자치[시도]|특별시|광역시|[시군구])$")
# A shortened name or place is often an ordinary word (지원, 고양이, 예산), so it counts only beside one of these.
AS_A_PLACE = r"(?:[시군구에]|으?로|까지|\s?(?:살[아고았]|사는|산다|삽|거주|이사|사람|출신|근처|지역|쪽))"
AS_A_PERSON = r"(?:이(?:[가는도를의]|한테|에게)|[아야]\b|\s?[님씨]|이?라고\s?(?:불|부르|해요|합니다))"
INTRODUCING, COPULA = r"(?:이름[은이]?|저는?|전|나는?|난)\s", "(?:이?[에예]요|입니다|이야|이?고|인데)"


@dataclass(frozen=True)
class Echoes:
    """Regular expressions. `short` ones are likely to mean the value, and `full` ones sure to."""

    full: tuple[str, ...] = ()
    short: tuple[str, ...] = ()


def spelled_out(facts: Iterable[Fact]) -> re.Pattern[str]:
    return _any_of(echo for fact in facts for echo in _echoes(fact).full)


def mentioned(facts: Iterable[Fact]) -> re.Pattern[str]:
    return _any_of(echo for echoes in map(_echoes, facts) for echo in (*echoes.full, *echoes.short))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(set(patterns)) or "(?!)", re.IGNORECASE)


def _echoes(fact: Fact) -> Echoes:
    if fact.value is None:
        return Echoes()
    value = value_of(fact)
    match fact.key:
        case ProfileKey.AGE:
            return Echoes((rf"{NUMBER_START}{value}(?:살|세(?!대)| years old)",))
        case ProfileKey.REGION:
            return _of_place(value.split()[-1])
        case ProfileKey.MONTHLY_INCOME | ProfileKey.BUDGET if value >= 10_000:
            return Echoes((rf"{NUMBER_START}(?:{value // 10_000}만|{value:,}(?!,?\d))",))
        case ProfileKey.NAME:
            return _of_name(value)
    return _verbatim(value.rstrip("…")) if fact.key == NOTE else Echoes()


def _of_place(place: str) -> Echoes:
    full = WORD_START * (len(place) < 3) + re.escape(place)  # 동구 is not 강동구
    return Echoes((full,), (WORD_START + re.escape(KIND_OF_PLACE.sub("", place)) + AS_A_PLACE,))


def _of_name(name: str) -> Echoes:
    if not re.fullmatch("[가-힣]{2,3}", name):
        return Echoes(tuple(f"(?<![a-z]){echo}(?![a-z])" for echo in _verbatim(name).full))
    given = name[-2:]  # friends drop the family name
    called = (f"{WORD_START}(?:{given}{AS_A_PERSON}|{INTRODUCING}{given}{COPULA})",)
    return Echoes(called) if name == given else Echoes((name,), called)


def _verbatim(text: str) -> Echoes:
    """However it was spaced or broken into lines."""
    start = NUMBER_START * text[:1].isdigit()
    return Echoes((start + r"\s+".join(map(re.escape, text.split())),)) if len(text.strip()) > 1 else Echoes()
