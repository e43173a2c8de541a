"""Whom a policy is meant for, so that a scheme for beekeepers is never "likely" for everyone in the county."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product

from policies.eligibility.audiences import any_word, audience_words, audiences, audiences_in, narrow, vocabulary
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import ASIDE, Line, Prose
from policies.eligibility.rules import AudienceRule, UnreadRule
from policies.eligibility.statements import ALL_OF, AND, SEPARATOR
from policies.regions import find_regions

Way = tuple[str, ...]  # audiences that a person must belong to all at once

LAW = re.compile(r"[「｢『][^」｣』]{0,40}[」｣』]")
PERSON = re.compile(
    r"개인|사람|주민|[시도군구국]민|가구|가정|세대|농가|[한는인된둔] 자(?![가-힣])"
    r"|[업술공]인|근로자|종사자|생산자|창업자|권자|청년|학생|여성|아동"
)
PARTICLES = re.compile("[은는이가을를에의와과로도만인자중및등된한할둔세년월일시군구상내지원주층서제조항호총억각그법]")
# "(신혼가구 7천만 원 이하)" changes a limit, and names no audience.
MONEY_LIMIT = re.compile(r"원 ?이하")
# Applying for one of these is how a person becomes a 수급자, so it is not only for them.
LIVELIHOOD_BENEFIT = re.compile(
    r"(?:기초생활보장 )?(?:생계|주거|교육|의료)급여(?: ?\((?:맞춤형 급여|의료급여)\)| 지원)?"
)
VAGUE = re.compile(r"상이(?![군자등])|참[조고]|문의")
FOR_FIRMS = re.compile(r"기업 ?(?:지원|육성|인증|선정)")
UNREAD_SYLLABLES = 3  # more than one short word that no check accounts for
LINES_TO_ACCOUNT_FOR = 3
MOST_SIGNS = 24


def special_audiences(prose: Prose) -> tuple[str, ...]:
    """The audiences that a policy is restricted to. Empty if it is open to a broad one."""
    if LIVELIHOOD_BENEFIT.fullmatch(prose.name.text):
        return ()
    named, ways = _ways_in(prose.name.text), _ways(prose)
    for candidates in (named, ways):
        if candidates and all(map(narrow, candidates)):
            listed = [*candidates, *ways] if all(map(narrow, ways)) else candidates
            return tuple(dict.fromkeys(key for way in listed for key in narrow(way)))
    return () if any("everyone" in way for way in ways) else prose.record.stated.audiences


def is_for_organisations(prose: Prose) -> bool:
    lines = [ASIDE.sub("", line.text).strip(' .”’"') for line in prose.main_lines]
    if users := prose.record.extra.get("사용자구분"):
        return not re.search("개인|가구|소상공인", users)
    if not lines:
        return prose.record.stated.for_organisations or bool(FOR_FIRMS.search(prose.name.text))
    if any(PERSON.search(line) or set(audiences_in(line)) - {"business", "founder"} for line in lines):
        return False
    return prose.record.stated.for_organisations or bool(_organisation().search(lines[0]))


def audience_conditions(prose: Prose, special: tuple[str, ...], *, for_organisations: bool) -> Iterator[Condition]:
    lines = prose.main_lines
    opening = lines[0] if lines else prose.name
    if for_organisations:
        yield Condition(CheckKey.AUDIENCE, UnreadRule(), opening.quote())
        return
    # After a special audience's first line come other audiences, or details of the benefit.
    unread = next(filter(_says_more, lines[: 1 if special else LINES_TO_ACCOUNT_FOR]), None)
    if keys := special or _students(prose):
        naming = next((line for line in lines if set(audiences_in(line.text)) & set(keys)), unread)
        quote = naming.quote() if naming and naming != unread else ", ".join(audiences()[key].name for key in keys)
        yield Condition(CheckKey.AUDIENCE, AudienceRule(_signs(prose, keys)), quote)
    if unread:
        yield Condition(CheckKey.OTHER, UnreadRule(), unread.quote())


def _students(prose: Prose) -> tuple[str, ...]:
    """Too many to be a special audience, but still something to confirm."""
    only = any(ways and all("student" in way for way in ways) for ways in (_ways_in(prose.name.text), _ways(prose)))
    return ("student",) if only else ()


def _ways(prose: Prose) -> list[Way]:
    lines = prose.main_lines or prose.summary[:1]
    ways = [
        _ways_in(ASIDE.sub(lambda aside: "" if MONEY_LIMIT.search(aside[0]) else aside[0], line.text)) for line in lines
    ]
    opening = [way for line_ways in ways[:3] for way in line_ways]
    if any(ALL_OF.search(line.text) for line in lines):
        return [tuple(dict.fromkeys(key for way in opening for key in way))] if opening else []
    # An audience that first appears far down a list is a detail of one benefit.
    return [way for line_ways in ways for way in line_ways] if opening else []


def _ways_in(text: str) -> list[Way]:
    """ "수급자, 차상위 중 장애인" gives (수급자, 장애인) and (차상위, 장애인)."""
    parts = [[keys for item in SEPARATOR.split(part) if (keys := audiences_in(item))] for part in AND.split(text)]
    combinations = islice(product(*filter(None, parts)), MOST_SIGNS)
    return [tuple(dict.fromkeys(key for keys in chosen for key in keys)) for chosen in combinations if chosen]


def _signs(prose: Prose, special: tuple[str, ...]) -> tuple[str, ...]:
    """What a profile must show: one way in that the name gives, and one that the text gives."""
    named, described = (
        [narrow(way) for way in ways if narrow(way)] for ways in (_ways_in(prose.name.text), _ways(prose))
    )
    if not named and not described:
        described = [(key,) for key in special]
    ways = [{*first, *second} for first in named or [()] for second in described or [()]]
    signs = (sorted(set(chosen)) for way in ways for chosen in product(*(audiences()[key].signs for key in way)))
    return tuple(sorted({"&".join(sign) for sign in islice(signs, MOST_SIGNS * 4)}, key=lambda s: (len(s), s)))[
        :MOST_SIGNS
    ]


def _says_more(line: Line) -> bool:
    """Whether a line asks for something that no other check reads, such as a leak or a loan."""
    text = LAW.sub("", ASIDE.sub("", line.text))
    for mention in reversed(find_regions(text)):
        text = text[: mention.start] + text[mention.end :]
    left = PARTICLES.sub("", _plain_words().sub("", audience_words().sub("", text)))
    return len(re.findall("[가-힣]", left)) >= UNREAD_SYLLABLES or bool(VAGUE.search(text))


@cache
def _plain_words() -> re.Pattern[str]:
    return any_word(vocabulary()["plain_words"])


@cache
def _organisation() -> re.Pattern[str]:
    return re.compile(rf"{any_word(vocabulary()['organisations']).pattern}(?: 등| ?\d+개소?)?$")
