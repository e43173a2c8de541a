"""Which audiences a person must belong to, and what a profile must show for that."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, product

from policies.eligibility.audiences import audiences, audiences_in, narrow
from policies.eligibility.parsing.prose import ASIDE, Prose
from policies.eligibility.parsing.statements import ALL_OF, AND, SEPARATOR

Alternative = tuple[str, ...]  # audiences that a person must belong to all at once

EVERYONE: Alternative = ("everyone",)
# "인천시민, 소상공인" and "치매에 관심이 있는 전 국민" leave nobody out.
THE_PUBLIC = re.compile(r"^\S{2,}[시군구도]민(?=,)|관심[이을 ]{0,2}(?:있는|가진) (?:전 ?|모든 )?[국시주]민")
# "(신혼가구 7천만 원 이하)" and "(65세 이상인 경우 6개월)" change a term, and name no audience.
CHANGES_A_TERM = re.compile(r"원 ?이하|경우|\d ?일\)")
CHILD_COUNTS = {
    count: re.compile(
        rf"(?<![\d가-힣])(?:{word} ?자녀|{word} ?명 ?이상의? ?자녀)|자녀[가를]? ?{word} ?[명인]|{ordinal}"
    )
    for count, word, ordinal in ((2, "[2두]", "둘째"), (3, "[3세]", "셋째"), (4, "[4네]", "넷째"))
}
CHILD_AGES = {7: "유아|미취학", 2: "영아", 13: "어린이|초등", 19: ""}  # younger than this, by the first words found
POOREST, LESS_POOR = re.compile("생계.{0,6}(?:급여|의료)|의료 ?급여"), re.compile("(?:주거|교육)(?: ?급여|[·,)])")
EVERY_VETERAN = re.compile("보훈 ?(?:대상|가족)")
MOST_SIGNS = 24


def described_alternatives(prose: Prose) -> list[Alternative]:
    lines = prose.main_lines or prose.summary[:1]
    options = [alternatives_in(line.text) for line in lines]
    opening = [option for in_line in options[:3] for option in in_line]
    if any(ALL_OF.search(line.text) for line in lines):
        return [tuple(dict.fromkeys(key for option in opening for key in option))] if opening else []
    # An audience that first appears far down a list is a detail of one benefit.
    return [option for in_line in options for option in in_line] if opening else []


@lru_cache(maxsize=256)  # asked several times for each line of a record
def alternatives_in(text: str) -> tuple[Alternative, ...]:
    """ "수급자, 차상위 중 장애인" gives (수급자, 장애인) and (차상위, 장애인)."""
    text = THE_PUBLIC.sub(", 누구나", ASIDE.sub(_if_it_narrows, text))
    parts = [[keys for item in SEPARATOR.split(part) if (keys := audiences_in(item))] for part in AND.split(text)]
    combinations = islice(product(*filter(None, parts)), MOST_SIGNS)
    return tuple(tuple(dict.fromkeys(key for keys in chosen for key in keys)) for chosen in combinations if chosen)


def signs_for(prose: Prose, special: Alternative, ways: Iterable[Alternative]) -> tuple[str, ...]:
    """What a profile must show: one alternative that the name gives, and one of these ways in."""
    named, described = ({*map(narrow, options)} - {()} for options in (alternatives_in(prose.name.text), ways))
    if not named and not described:
        described = {(key,) for key in special}
    options = sorted(first + second for first in named or [()] for second in described or [()])
    signs = set(
        islice(
            (frozenset(chosen) for option in options for chosen in product(*_choices(prose, option))), MOST_SIGNS * 4
        )
    )
    simplest = ("&".join(sorted(sign)) for sign in signs if not any(other < sign for other in signs))
    return tuple(sorted(simplest, key=lambda sign: (len(sign), sign)))[:MOST_SIGNS]


def is_for_the_poorest(prose: Prose) -> bool:
    """Whether the only 수급자 that it names are those on 생계급여 or 의료급여."""
    return bool(POOREST.search(prose.about_who)) and not LESS_POOR.search(prose.about_who)


def _if_it_narrows(aside: re.Match[str]) -> str:
    """Nor does the one word in "재배(사육)" or "출산(입양)" ask for more."""
    widens = len(aside[0]) <= len("(사육)") and audiences_in(aside.string[: aside.start()][-2:])
    return "" if widens or CHANGES_A_TERM.search(aside[0]) else aside[0]


def _choices(prose: Prose, option: Alternative) -> Iterable[list[str]]:
    """For each audience the signs that confirm it. Of kindred ones, 수급자 and 차상위, any will do."""
    signs: dict[str, list[str]] = {}
    for key in dict.fromkeys(option):
        signs.setdefault(audiences()[key].kin or key, []).extend(_signs_of(prose, key))
    return signs.values()


def _signs_of(prose: Prose, key: str) -> tuple[str, ...]:
    """Each scheme says how many children are many, how young they are, and which 수급자 or 유공자 it means."""
    text = prose.about_who
    if key == "basic_livelihood" and is_for_the_poorest(prose):
        return ("groups=basic_livelihood&poorest",)
    if key == "veteran" and not EVERY_VETERAN.search(text):
        return ()  # the one tick stands for a dozen legal standings, and for their bereaved
    if key == "child":
        return (f"child_under={next(age for age, words in CHILD_AGES.items() if re.search(words, text))}",)
    counts = (count for count, said in CHILD_COUNTS.items() if key == "multi_child" and said.search(text))
    return next(((f"children={count}",) for count in counts), audiences()[key].signs)
