"""The ways in that a record lists by name. The classifier knows only the lists that it has seen."""

import re
from collections.abc import Iterator
from itertools import chain

from policies.eligibility.audiences import audiences_in, is_an_organisation
from policies.eligibility.kinds import kinds, kinds_in
from policies.eligibility.parsing.classifier import Way, label_for, ways_of
from policies.eligibility.parsing.features import ENDS_IN_A_PERSON, items_in
from policies.eligibility.parsing.income import SHARE
from policies.eligibility.parsing.prose import BARRING_HEADING, Prose
from policies.eligibility.parsing.statements import AND, OR, REQUIREMENT_LABEL

Lists = list[list[str]]

A_NAME = 10  # letters. A longer item describes someone.
NOT_ONE_OF_THEM = re.compile(
    "려는|하고자|희망[자하]|원하는|관심|미보유|못한|안 된|졸업[생자한]|돌보는|돌봄 활동|부양하는|봉사|조부모|소비자"
    "|주택[이을] ?(?:없|[보소]유하지)"
)
OPEN_ENDED = re.compile(rf"{NOT_ONE_OF_THEM.pattern}|예비|예정|준비|:| 등$")
THEIR_OWN = re.compile("^개인|유가?족|가족|배우자|보호자|동반|본인")  # the same people, or their kin
TRADES = frozenset({"farmer", "business"})  # "농가, 어촌계 등" goes on with more of the trade


def only_named(prose: Prose) -> frozenset[Way]:
    """An audience that only names kinds of people needs no guessing. The last word of each name says what they are."""
    names = items_in(prose.lines)
    if not all(len(name) <= A_NAME and kinds_in(name) and not OPEN_ENDED.search(name) for name in names):
        return frozenset()
    return frozenset(way for name in names for way in ways_of(label_for(kinds_in(name)[-1])))


def alternatives(prose: Prose) -> frozenset[Way]:
    """Those of an opening line such as "장애인 또는 중위소득 60% 이하 가구"."""
    opening = "".join(line.text for line in prose.main_lines[:1])
    options = OR.split(opening)
    named = [kinds_in(option)[-1:] or ("low_income",) * bool(SHARE.search(option)) for option in options]
    if not options[1:] or AND.search(opening) or not all(named):
        return frozenset()
    return frozenset(way for (kind,) in named for way in ways_of(label_for(kind)))


def listed(prose: Prose, lists: Lists, required: Way) -> Iterator[Way]:
    """Each with those of the required kinds that no name has, as 학생 is in a scheme such as 교복비."""
    bullets = {line.bullet for line in prose.main_lines} - {""}
    qualified = (one.text for one in prose.barred if one.bullet in bullets and not BARRING_HEADING.match(one.text))
    names = [set(map(label_for, kinds_in(name))) for name in (*chain(*lists), *qualified)]
    names = [named for named in names if named and named <= kinds().keys()]
    return (required.difference(*names).union(named) for named in names if names[1:])


def lists_the_public(lists: Lists) -> bool:
    return any(audiences_in(name) == ("everyone",) and not kinds_in(name) for name in chain(*lists))


def lists_others(lists: Lists) -> bool:
    """People of no kind that we know, by name or by a closing 등."""
    return any(map(_has_room_for_others, lists))


def has_a_part_for_others(prose: Prose) -> bool:
    """Lines such as "결핵 검진: 주민", each of which names a service and then its own audience."""
    parts = [line.text.partition(":") for line in prose.main_lines if not REQUIREMENT_LABEL.match(line.text)]
    others = (who for *_, who in parts if ENDS_IN_A_PERSON.search(who) and not kinds_in(who))
    return bool(parts[1:]) and all(colon for _, colon, _ in parts) and any(others)


def lists_in(prose: Prose) -> Lists:
    """The lines that hold nothing but names."""
    lines = (items_in((line,)) for line in prose.main_lines)
    return [names for names in lines if names and max(map(len, names)) <= A_NAME]


def _has_room_for_others(names: list[str]) -> bool:
    named = [kinds_in(name)[-1] for name in names if kinds_in(name)]
    if names[1:] and names[-1].endswith(" 등") and not TRADES.issuperset(named):
        return True
    is_of_one_kind = named[1:] and len(set(named)) == 1  # so the names that we don't know are more of the same
    return bool(named) and not is_of_one_kind and any(map(_is_of_no_kind, names))


def _is_of_no_kind(name: str) -> bool:
    """As 의상자 is, beside 장애인."""
    is_known = kinds_in(name) or is_an_organisation(name) or THEIR_OWN.search(name)
    return bool(ENDS_IN_A_PERSON.search(name)) and not is_known
