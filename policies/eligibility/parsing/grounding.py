"""The classifier's guess, held to the record's words. It may not invent a requirement, nor pass over a name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from accounts.person import Education, Employment
from policies.eligibility.audiences import audiences_in, is_an_organisation
from policies.eligibility.parsing.classifier import ANYONE, Guess, Way, classify, label_for, ways_of
from policies.eligibility.parsing.features import PERSON, items_in
from policies.eligibility.parsing.income import SHARE
from policies.eligibility.parsing.prose import ASIDE, BARRING_HEADING, Prose
from policies.eligibility.parsing.statements import AND, REQUIREMENT_LABEL
from policies.eligibility.restrictions import kinds, kinds_in, kinds_named

A_NAME = 10  # letters. A longer item describes someone.
NOT_ONE_OF_THEM = re.compile(
    "려는|하고자|희망[자하]|원하는|관심|미보유|못한|안 된|졸업[생자]|돌보는|돌봄 활동|부양하는|봉사|조부모|소비자"
)
OPEN_ENDED = re.compile(rf"{NOT_ONE_OF_THEM.pattern}|예비|예정|준비|:| 등$")
THEIR_OWN = re.compile("^개인|유가?족|가족|배우자|보호자|동반|본인")  # the same people, or their kin
BEGINNERS = ("youth", "founder", "job_seeker")  # hoping to is what makes them one
OF_CHILDREN = frozenset({"infant", "child", "pupil", "high_school", "teenager", "student"})
CODED: dict[str, tuple[str, ...]] = {
    Education.HIGH_SCHOOL_STUDENT: ("high_school",),
    Education.COLLEGE_STUDENT: ("college",),
    Education.GRADUATE_SCHOOL: ("college",),
    Employment.EMPLOYED: ("worker",),
    Employment.UNEMPLOYED: ("job_seeker",),
    Employment.FARMER: ("farmer",),
    Employment.SELF_EMPLOYED: ("business",),
    Employment.FOUNDER: ("business", "founder"),
}


def guess_audience(prose: Prose) -> Guess:
    if only_for := prose.record.stated.only_for:
        return Guess(ways_of(only_for), ways_of(only_for), further=0)
    guess = classify(prose)
    hinted = _hinted(prose, ANYONE.union(*guess.ways, *guess.likeliest)) - _not_their_own(prose)
    likeliest = frozenset(way & hinted for way in guess.likeliest if way & hinted) or frozenset({ANYONE})
    ways = frozenset(way & hinted or way for way in guess.ways)  # one with no hint at all can only let more in
    if ANYONE in ways | likeliest:
        named = _only_named(prose)
        return replace(guess, ways=named or frozenset({ANYONE}), likeliest=named or likeliest)
    either = _alternatives(prose)
    return replace(guess, ways=ways.union(either, _left_out(prose, ways)), likeliest=likeliest | either)


def _not_their_own(prose: Prose) -> set[str]:
    """Kinds that the opening line names only as what applicants hope to be, are not, or care for."""
    opening = ASIDE.sub("", "".join(line.text for line in prose.main_lines[:1]))
    if not (said := NOT_ONE_OF_THEM.search(opening)):
        return set()
    before, after = set(kinds_in(opening[: said.end()])), kinds_in(opening[said.end() :])
    return (before | (OF_CHILDREN | {"college"} if before & OF_CHILDREN else set())) - {*after, *BEGINNERS}


def _hinted(prose: Prose, guessed: Way) -> Way:
    """Those of the kinds that the record has some word or code for."""
    if guessed <= {kind for line in (prose.name, *prose.lines[:3]) for kind in kinds_in(line.text)}:
        return guessed
    stated, text = prose.record.stated, "\n".join([prose.about_who, *(line.text for line in prose.benefit[:3])])
    named = set(kinds_named(text, {*audiences_in(text), *stated.audiences}))
    named.update(kind for code in (*stated.employment, *stated.education) for kind in CODED.get(code, ()))
    if named & OF_CHILDREN or "자녀" in text:
        named |= OF_CHILDREN | {"college"}
    if "recipient" in named or "소득" in text or stated.max_income_percent:
        named.add("low_income")
    return frozenset(named)


def _only_named(prose: Prose) -> frozenset[Way]:
    """An audience that only names kinds of people needs no guessing. The last word of each name says what they are."""
    names = items_in(prose.lines)
    if not all(len(name) <= A_NAME and kinds_in(name) and not OPEN_ENDED.search(name) for name in names):
        return frozenset()
    return frozenset(way for name in names for way in ways_of(label_for(kinds_in(name)[-1])))


def _left_out(prose: Prose, ways: frozenset[Way]) -> Iterator[Way]:
    """The classifier knows only the lists that it has seen, and nobody who is listed by name may be turned away."""
    lists = [items for line in prose.main_lines if max(map(len, items := items_in((line,))), default=0) <= A_NAME]
    bullets = {line.bullet for line in prose.main_lines} - {""}
    qualified = (one.text for one in prose.barred if one.bullet in bullets and not BARRING_HEADING.match(one.text))
    listed = [set(map(label_for, kinds_in(name))) for name in (*chain(*lists), *qualified)]
    listed = [named for named in listed if named and named <= kinds().keys()]
    of_them_all = frozenset.intersection(*ways).difference(*listed)  # as 학생 is, in a name such as 교복비
    yield from (of_them_all.union(named) for named in listed if listed[1:])
    has_others = any(any(map(kinds_in, items)) and any(map(_is_of_no_kind, items)) for items in lists)
    is_unfinished = any(items[1:] and items[-1].endswith(" 등") for items in lists)
    if has_others or is_unfinished or _has_a_part_for_others(prose):
        yield ANYONE


def _alternatives(prose: Prose) -> frozenset[Way]:
    """Those of an opening line such as "장애인 또는 중위소득 60% 이하 가구"."""
    opening = "".join(line.text for line in prose.main_lines[:1])
    if "또는" not in opening or AND.search(opening):
        return frozenset()
    options = opening.split("또는")
    named = [kinds_in(option)[-1:] or ("low_income",) * bool(SHARE.search(option)) for option in options]
    if not all(named):
        return frozenset()
    return frozenset(way for (kind,) in named for way in ways_of(label_for(kind)))


def _has_a_part_for_others(prose: Prose) -> bool:
    """Lines such as "결핵 검진: 주민", each of which names a service and then its own audience."""
    parts = [line.text.partition(":") for line in prose.main_lines if not REQUIREMENT_LABEL.match(line.text)]
    others = (who for *_, who in parts if PERSON.search(who) and not kinds_in(who))
    return bool(parts[1:]) and all(colon for _, colon, _ in parts) and any(others)


def _is_of_no_kind(name: str) -> bool:
    """As 의상자 is, beside 장애인."""
    return bool(PERSON.search(name)) and not (kinds_in(name) or is_an_organisation(name) or THEIR_OWN.search(name))
