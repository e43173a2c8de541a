"""Whom a policy is meant for, so that a scheme for beekeepers is never "likely" for everyone in the county."""

import re
from collections.abc import Iterable, Iterator

from policies.eligibility.audiences import audiences, audiences_in, is_an_organisation, narrow
from policies.eligibility.conditions import CheckKey, Condition, Question, joined
from policies.eligibility.parsing.income import SHARE
from policies.eligibility.parsing.prose import ASIDE, Block, Line, Prose
from policies.eligibility.parsing.required_audiences import (
    EVERYONE,
    Alternative,
    alternatives_in,
    described_alternatives,
    signs_for,
)
from policies.eligibility.parsing.statements import ALL_OF, AND, ANY_OF, OR, REQUIREMENT_LABEL, SEPARATOR
from policies.eligibility.parsing.unread import A_LIMIT, narrows, question_of, says_more
from policies.eligibility.rules import NEAR_POOR_PERCENT, AudienceRule, IncomeRule, UnreadRule
from policies.stated import Way

POOR = frozenset({"basic_livelihood", "near_poor", "low_income"})
PEOPLE = re.compile(
    r"개인|사람|주민|[시도군구국]민|가구|가정|세대|농가|[한는인된둔] 자(?![가-힣])"
    r"|[업술공]인|근로자|종사자|생산자|창업자|권자|청년|학생|여성|아동"
)
PEOPLE_AS_USERS = re.compile("개인|가구|소상공인")
# Applying for one of these is how a person becomes a 수급자, so it is not only for them.
LIVELIHOOD_BENEFIT = re.compile(
    r"(?:기초생활보장 )?(?:생계|주거|교육|의료)급여(?: ?\((?:맞춤형 급여|의료급여)\)| 지원)?"
)
COMMA_OUTSIDE_ASIDES = re.compile(r", (?![^()]*\))")
FOR_FIRMS = re.compile(r"기업 ?(?:지원|육성|인증|선정)")
LINES_TO_ACCOUNT_FOR = 3
MOST_IN_ONE_WAY = 3  # audiences. A line that names more is a list.


def special_audiences(prose: Prose) -> tuple[str, ...]:
    """The audiences that a policy is restricted to. Empty if it is open to a broad one."""
    if LIVELIHOOD_BENEFIT.fullmatch(prose.name.text):
        return ()
    named, options = alternatives_in(prose.name.text), described_alternatives(prose)
    for candidates in (named, options):
        if candidates and all(map(narrow, candidates)):
            listed = [*candidates, *options] if all(map(narrow, options)) else candidates
            return tuple(dict.fromkeys(key for option in listed for key in narrow(option)))
    return () if any("everyone" in option for option in options) else prose.record.stated.audiences


def is_for_organisations(prose: Prose) -> bool:
    lines = [ASIDE.sub("", line.text).strip(' .”’"') for line in prose.main_lines]
    if users := prose.record.extra.get("사용자구분"):
        return not PEOPLE_AS_USERS.search(users)
    if not lines:
        return prose.record.stated.for_organisations or bool(FOR_FIRMS.search(prose.name.text))
    if any(PEOPLE.search(line) or set(audiences_in(line)) - {"business", "founder"} for line in lines):
        return False
    return prose.record.stated.for_organisations or is_an_organisation(lines[0])


def outline_conditions(prose: Prose) -> Iterator[Condition]:
    """Living in the right place must not make someone "likely" for a policy whose conditions nobody has seen."""
    if prose.record.stated.outline_only:
        yield Condition(CheckKey.OTHER, UnreadRule(), Line(prose.record.summary or prose.record.name).quote())


def audience_conditions(
    prose: Prose, special: tuple[str, ...], income: Condition | None, *, for_organisations: bool
) -> Iterator[Condition]:
    """Yields the income limit too, since it may be one of the ways in."""
    if ways := prose.record.stated.ways:
        yield from filter(None, (income, joined("any", *(_stated_way(way, prose.record.audience) for way in ways))))
        return
    lines = prose.main_lines
    opening = lines[0] if lines else prose.name
    question = question_of(lines)
    keys = special or _students(prose)
    if for_organisations:
        audience = [Condition(CheckKey.AUDIENCE, UnreadRule(), opening.quote(), question)]
    elif EVERYONE in alternatives_in(opening.text) and special:
        audience = [_open_to_all(opening)]  # the name only gives the subject, as in 치매 상담
    elif keys:
        audience = list(_for_audiences(prose, keys, question))
    else:
        audience = list(_unread(lines[:LINES_TO_ACCOUNT_FOR], question))
        if not audience and EVERYONE in alternatives_in(opening.text):
            audience = [_open_to_all(opening)]
    if income and audience and special and not for_organisations and _income_is_a_way_in(prose, special):
        yield income if _takes_in(income, special) else joined("any", joined("all", *audience), income)
    else:
        yield from filter(None, (income, *audience))
    if not (for_organisations or any(leaf.key == CheckKey.OTHER for each in audience for leaf in each.leaves())):
        yield from _narrowed_elsewhere(prose)
    asked = {leaf.quote for each in audience for leaf in each.leaves() if leaf.key == CheckKey.OTHER}
    if not for_organisations and (further := tuple(_further_requirements(prose, asked))):
        yield from _unread(further, question_of(further))


def _narrowed_elsewhere(prose: Prose) -> Iterator[Condition]:
    """The name may say 시각장애인 where the lines only say 장애인, and with no lines there is only the summary."""
    lines = (prose.name, *(() if prose.record.audience else prose.summary[:LINES_TO_ACCOUNT_FOR]))
    if line := next((line for line in reversed(lines) if narrows(line.text)), None):
        yield Condition(CheckKey.OTHER, UnreadRule(), line.quote(), Question(line.quote(), is_whole=False))


def _stated_way(way: Way, audience: str) -> Condition:
    return Condition(CheckKey.AUDIENCE, AudienceRule(way.signs), way.ask or audience, Question(way.ask or audience))


def _takes_in(income: Condition, special: tuple[str, ...]) -> bool:
    """Every 수급자 is under half the median, so listing them beside such a limit adds no way in."""
    rule = income.rule
    return POOR.issuperset(special) and isinstance(rule, IncomeRule) and rule.sure >= NEAR_POOR_PERCENT


def _open_to_all(line: Line) -> Condition:
    return Condition(CheckKey.AUDIENCE, AudienceRule(is_open=True), line.quote())


def _for_audiences(prose: Prose, keys: tuple[str, ...], question: Question | None) -> Iterator[Condition]:
    """In "장애인, 출하 약정을 맺은 농가", what is asked of the farms is not asked of the 장애인."""
    lines = prose.main_lines
    naming = [line for line in (*lines, prose.name) if set(audiences_in(line.text)) & set(keys)]
    quote = naming[0].quote() if naming else ", ".join(audiences()[key].name for key in keys)
    asked = question or Question(" 또는 ".join(audiences()[key].name for key in keys), is_whole=False)

    def audience(ways: Iterable[Alternative]) -> Condition:
        return Condition(CheckKey.AUDIENCE, AudienceRule(signs_for(prose, keys, ways)), quote, asked)

    everyone = audience(described_alternatives(prose))
    if not _lists_ways_in(prose, keys):
        governing = lines[:1] + tuple(line for line in lines[1:LINES_TO_ACCOUNT_FOR] if _is_a_term(line, keys))
        yield from (everyone, *_unread(governing, question))
        return
    listed = tuple(line for line in lines if narrow(audiences_in(line.text)))
    unread = list(_unread(listed, question))
    plain = [way for line in listed for item in _plain_items(line) for way in alternatives_in(item) if narrow(way)]
    if listed and not _plain_items(listed[0]) and len(named := narrow(audiences_in(listed[0].text))) <= MOST_IN_ONE_WAY:
        plain = [way for way in plain if set(way).isdisjoint(named)]  # naming them again takes back no condition
    if unread and plain:
        yield joined("any", audience(plain), joined("all", everyone, *unread))
    else:
        yield from (everyone, *unread)


def _is_a_term(line: Line, keys: tuple[str, ...]) -> bool:
    """After a special audience's first line come other audiences and details of the benefit, but also limits."""
    return not narrow(keys) or bool(A_LIMIT.search(line.text) or ANY_OF.search(line.text))


def _lists_ways_in(prose: Prose, keys: tuple[str, ...]) -> bool:
    """Otherwise the opening line governs the rest, which give other audiences or details of the benefit."""
    if not narrow(keys) or not prose.main_lines or ALL_OF.search(prose.about_who):
        return False
    if any(ANY_OF.search(line.text) and says_more(line.text) for line in prose.main_lines[:LINES_TO_ACCOUNT_FOR]):
        return False
    first, *others = prose.main_lines
    is_one_of_them = narrow(audiences_in(first.text)) and (not others or others[0].bullet == first.bullet)
    return bool(is_one_of_them) or (not says_more(first.text) and any(audiences_in(one.text) for one in others))


def _plain_items(line: Line) -> list[str]:
    """Words before a list's first item or after its last may be said of them all."""
    if not says_more(line.text):
        return [line.text]
    items = COMMA_OUTSIDE_ASIDES.split(line.text)
    if AND.search(line.text) or A_LIMIT.search(line.text) or says_more(items[0]) or says_more(items[-1]):
        return []
    return [item for item in items if not says_more(item)]


def _income_is_a_way_in(prose: Prose, special: tuple[str, ...]) -> bool:
    """A share of the median that is listed beside the audiences, or that says what 저소득 means."""
    lines = [line for line in prose.lines if SHARE.search(line.text)]
    if not lines or ALL_OF.search(prose.about_who) or set(narrow(audiences_in(prose.name.text))) - {"low_income"}:
        return False
    text = ASIDE.sub("", lines[0].text)
    items = [item for item in SEPARATOR.split(text) if SHARE.search(item)]
    if not items or AND.search(text) or says_more(items[0]) or set(narrow(audiences_in(items[0]))) - {"low_income"}:
        return False
    is_listed = items[0] != text and (OR.search(text) or POOR.issuperset(special))
    return bool(is_listed) or (POOR.issuperset(special) and not any(says_more(one.text) for one in prose.main_lines))


def _further_requirements(prose: Prose, asked: set[str]) -> Iterator[Line]:
    """Unread lines further down that hold for everyone, by their place, their label or "모두 충족"."""
    for block in prose.blocks:
        binds = False
        for line in block:
            opens_the_criteria = block is not prose.blocks[0] and line is block[0] and _sets_an_unread_limit(line)
            is_labelled = opens_the_criteria or REQUIREMENT_LABEL.match(line.text)
            is_new = line not in prose.main_lines[:LINES_TO_ACCOUNT_FOR] or not asked
            if (binds or is_labelled) and is_new and not (line.is_note or line.is_heading) and says_more(line.text):
                yield line
            binds = binds or bool(ALL_OF.search(line.text))


def _sets_an_unread_limit(line: Line) -> bool:
    """Its asides are mostly higher limits for some, which the limit's own check has read."""
    return bool(A_LIMIT.search(line.text)) and says_more(ASIDE.sub("", line.text))


def _unread(lines: Block, question: Question | None) -> Iterator[Condition]:
    if line := next((line for line in lines if says_more(line.text)), None):
        yield Condition(CheckKey.OTHER, UnreadRule(), line.quote(), question)


def _students(prose: Prose) -> tuple[str, ...]:
    """Too many to be a special audience, but still something to confirm."""
    only = any(
        options and all("student" in option for option in options)
        for options in (alternatives_in(prose.name.text), described_alternatives(prose))
    )
    return ("student",) if only else ()
