"""The ways in that a record lists by name. The classifier knows only the lists that it has seen."""

import re
from collections.abc import Iterator
from itertools import chain

from policies.eligibility.audiences import audiences_in, is_an_organisation
from policies.eligibility.kinds import kinds, kinds_in
from policies.eligibility.parsing.classifier import Way, label_for, ways_of
from policies.eligibility.parsing.features import ENDS_IN_A_PERSON, items_in
from policies.eligibility.parsing.income import SHARE
from policies.eligibility.parsing.prose import ASIDE, BARRING_HEADING, Prose
from policies.eligibility.parsing.statements import AND, LABEL, OR, REQUIREMENT_LABEL, Statement
from policies.eligibility.restrictions import TICKED

Lists = list[list[str]]

STANDINGS = frozenset({*TICKED, "disabled", "single_parent", "multi_child", "newlywed"})
A_NAME = 10  # letters. A longer item describes someone.
NOT_ONE_OF_THEM = re.compile(
    "려는|하고자|희망[자하]|원하는|관심|미보유|못한|안 된|졸업[생자한]|돌보는|돌봄 활동|부양하는|봉사|조부모|소비자"
    "|주택[이을] ?(?:없|[보소]유하지)"
)
OPEN_ENDED = re.compile(rf"{NOT_ONE_OF_THEM.pattern}|예비|예정|준비|:| 등$")
WHOEVER = re.compile("누구나|일반 ?(?:인|[시군구]민)|관심.{0,10}[주시]민$|모든 ?사람|비(?:장애|농업)인|^개인$")
ANYONE_ELSE = re.compile("배우자|유가?족| 및 |(?<!부 )또는|[가-힣]도 [가-힣 ]{0,6}가능")
THEIR_OWN = re.compile("^개인|유가?족|가족|배우자|보호자|동반|본인")  # the same people, or their kin
NEEDY = re.compile("저소득|취약 ?(?:계층|가구)|소외 ?계층|어려운 (?:이웃|시민|계층)|생계 ?곤란|사회적 ?약자")
# Trouble of other kinds than the check-up asks about, a funeral, or a service that others may pay for.
NOT_ONLY_THEM = re.compile("일반|우선|유료|중위|환자|질환|피해|장[제례]|(?:금융|건강|독서|안전|교통) ?(?:취약|소외)")
OF_A_PIECE = frozenset({"farmer", "business", "homeless", "baby", "infant"})  # "농가, 어촌계 등" goes on in that vein


def only_named(prose: Prose) -> frozenset[Way]:
    """An audience that only names kinds of people needs no guessing. The last word of each name says what they are."""
    names = items_in(prose.lines)
    if not all(len(name) <= A_NAME and kinds_in(name) and not OPEN_ENDED.search(name) for name in names):
        return frozenset()
    return frozenset(way for name in names for way in ways_of(label_for(kinds_in(name)[-1])))


def the_needy(prose: Prose) -> frozenset[Way]:
    """A list of them may end in 등, but not so as to take in a household that is well off and has no trouble."""
    who = "\n".join(line.text for line in (prose.name, *prose.lines))
    if not (NEEDY.search(who) or "recipient" in kinds_in(who)) or NOT_ONLY_THEM.search(prose.about_who):
        return frozenset()
    if not prose.main_lines or not all(map(_is_of_the_needy, items_in(prose.main_lines))):
        return frozenset()
    named = (label_for(kind) for kind in kinds_in(who) if kind != "alone")  # 독거 only qualifies the word after it
    return ways_of("|".join(["vulnerable", *named]))


def alternatives(prose: Prose) -> frozenset[Way]:
    """Those of an opening line such as "장애인 또는 중위소득 60% 이하 가구"."""
    opening = "".join(line.text for line in prose.main_lines[:1])
    options = OR.split(opening)
    named = [kinds_in(option)[-1:] or ("low_income",) * bool(SHARE.search(option)) for option in options]
    shares_a_noun = " 및 " in opening and kinds_in(options[-1])[1:]  # 장애아 및 저소득층 영유아
    if not options[1:] or shares_a_noun or AND.search(opening) or not all(named):
        return frozenset()
    return frozenset(way for (kind,) in named for way in ways_of(label_for(kind)))


def listed(prose: Prose, lists: Lists, required: Way) -> Iterator[Way]:
    """Each with those of the required kinds that no name has, as 학생 is in a scheme such as 교복비."""
    bullets = {line.bullet for line in prose.main_lines} - {""}
    qualified = (one.text for one in prose.barred if one.bullet in bullets and not BARRING_HEADING.match(one.text))
    names = [set(map(label_for, kinds_in(name))) for name in (*chain(*lists), *qualified)]
    names = [named for named in names if named and named <= kinds().keys()]
    return (required.difference(*names).union(named) for named in names if names[1:])


def lists_the_public(prose: Prose, lists: Lists) -> bool:
    is_named = any(audiences_in(name) == ("everyone",) and not kinds_in(name) for name in chain(*lists))
    return is_named or any(WHOEVER.search(name) and not kinds_in(name) for name in items_in(prose.main_lines[:2]))


def lists_others(lists: Lists) -> bool:
    """People of no kind that we know, by name or by a closing 등."""
    return any(map(_has_room_for_others, lists))


def has_a_part_for_others(prose: Prose) -> bool:
    """Lines such as "결핵 검진: 주민", each of which names a service and then its own audience."""
    parts = [line.text.partition(":") for line in prose.main_lines if not REQUIREMENT_LABEL.match(line.text)]
    others = (who for *_, who in parts if ENDS_IN_A_PERSON.search(who) and not kinds_in(who))
    return bool(parts[1:]) and all(colon for _, colon, _ in parts) and any(others)


def is_asked_of_all(prose: Prose, said: Statement) -> bool:
    """Further down, or beside other people, a requirement may be that of one way in."""
    text = said.line.text
    if not (REQUIREMENT_LABEL.match(text) or said.line in prose.main_lines[:1]) or ANYONE_ELSE.search(text):
        return False
    if any(aside.start() < said.match.start() < aside.end() for aside in ASIDE.finditer(text, 1)):
        return False
    is_of_a_part = sum(bool(LABEL.match(line.text) and kinds_in(line.text)) for line in prose.main_lines) > 1
    named = STANDINGS.intersection(kinds_in("\n".join(line.text for line in prose.main_lines)))
    is_beside_others = len(named) > 1 or not named <= set(kinds_in(f"{prose.name.text}\n{text}"))
    return not (is_of_a_part or is_beside_others or has_a_part_for_others(prose))


def lists_in(prose: Prose) -> Lists:
    """The lines that hold nothing but names."""
    lines = (items_in((line,)) for line in prose.main_lines)
    return [names for names in lines if names and max(map(len, names)) <= A_NAME]


def _has_room_for_others(names: list[str]) -> bool:
    named = [kinds_in(name)[-1] for name in names if kinds_in(name)]
    if names[1:] and names[-1].endswith(" 등") and not OF_A_PIECE.issuperset(named):
        return True
    is_of_one_kind = len(set(named)) == 1 and (named[1:] or named[0] in OF_A_PIECE)  # so the rest are more of the same
    return bool(named) and not is_of_one_kind and any(map(_is_of_no_kind, names))


def _is_of_the_needy(name: str) -> bool:
    return bool(kinds_in(name) or NEEDY.search(name) or is_an_organisation(name) or THEIR_OWN.search(name))


def _is_of_no_kind(name: str) -> bool:
    """As 의상자 is, beside 장애인."""
    is_known = kinds_in(name) or is_an_organisation(name) or THEIR_OWN.search(name)
    return bool(ENDS_IN_A_PERSON.search(name)) and not is_known
