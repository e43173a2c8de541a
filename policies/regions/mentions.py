"""Finds places in text as people type them: 서울 관악구, 경기도시흥, 판교, Gwanak-gu, Seoul."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from policies.korean.text import Span
from policies.regions.atlas import Region, atlas, gazetteer

# What may follow a name with no space between. Anything else makes it part of another word: 서울대, 대구탕, 고양이.
ENDING = re.compile(
    r"(?![가-힣])|에|으?로|[은는을를의와과도만시군구읍쪽내민]|[청동역](?![가-힣])"
    r"|[청동역]에|[이가](?![가-힣])|이?[랑고야요라며면든나]|입니|이[에예었구다]"
    r"|예요|인[데대]|[여염유](?![가-힣])|였|임|살|사[는람니]|삽니|거주|부터|까지|지역|소재|근처|출신|토박이|주민|도민|청년|자취|원룸|월세|전세"
)
LIVING = re.compile(
    r"(?:에서?|쪽에?)?\s{0,3}(?:살[아고았어기]|사는|산다|삽니|거주|자취|출신|토박이)"
    r"|으?로 ?(?:전입|이사[ ]?[왔했와])| ?(?:청년|[시군도]민)"
)
ROMAN_ENDING = r"(?:[- ]?(?:si|gun|gu|do|dong|city|county|district|province|island))?(?![a-z])"
JOINT = re.compile(r"\s{0,3}|의 ")
PUNCTUATION = re.compile(r" ?[,/()] ?")
ROMAN_JOINT = re.compile(r",? (?:in )?|,")


@dataclass(frozen=True)
class Mention(Span):
    candidates: tuple[Region, ...]  # several when the name is ambiguous: 중구, 고성군, 광주


def find_regions(text: str) -> list[Mention]:
    """The places in a text, in order. A province followed by its district is one mention."""
    return [mention for mention in _joined(text) if _is_a_place(text, mention)]


def without_regions(text: str) -> str:
    for mention in reversed(find_regions(text)):
        text = text[: mention.start] + text[mention.end :]
    return text


@lru_cache(maxsize=4096)
def resolve_region(name: str) -> Region | None:
    """The one region that a name means, or None if it means none or several."""
    if name in atlas():
        return atlas()[name]
    mentions = find_regions(PUNCTUATION.sub(" ", name).strip())
    candidates = {region for mention in mentions for region in mention.candidates}
    return mentions[0].candidates[0] if len(candidates) == 1 else None


def leading_regions(text: str) -> tuple[Region, ...]:
    """What a compound such as 노원문화재단 may start with."""
    first = next(_joined(text), None)
    return first.candidates if first and first.start == 0 else ()


def _joined(text: str) -> Iterator[Mention]:
    current = None
    for match in _names().finditer(text):
        spelling = (match["korean"] or match["roman"]).lower()
        found = Mention(match.start(), match.end(), _spellings()[spelling])
        if current and (narrowed := _narrow(text, current, found)):
            current = Mention(current.start, found.end, narrowed)
            continue
        if current:
            yield current
        current = found
    if current:
        yield current


def _narrow(text: str, first: Mention, second: Mention) -> tuple[Region, ...]:
    """What two neighbouring names mean together. English puts the smaller place first."""
    gap = text[first.end : second.start]
    roman = text[second.start].isascii()
    if not (ROMAN_JOINT if roman else JOINT).fullmatch(gap):
        return ()
    return _inside(first.candidates, second.candidates) or (
        _inside(second.candidates, first.candidates) if roman else ()
    )


def _inside(outers: tuple[Region, ...], inners: tuple[Region, ...]) -> tuple[Region, ...]:
    found = []
    for outer in outers:
        for inner in inners:
            spelled = atlas().get(f"{outer.as_said} {inner.name.rpartition(' ')[2]}")
            if spelled == inner or outer.contains(inner):
                found.append(spelled if spelled and spelled == inner else inner)
    return tuple(dict.fromkeys(found))


def _is_a_place(text: str, mention: Mention) -> bool:
    written = text[mention.start : mention.end]
    if written.isascii() or written == text.strip(" .!~\n"):
        return True
    if written in gazetteer()["never_alone"] or text.startswith(tuple(gazetteer()["look_alikes"]), mention.start):
        return False
    living = LIVING.match(text, mention.end)
    if mention.start and "가" <= text[mention.start - 1] <= "힣" and not (living and _starts_a_word(text, mention)):
        return False
    return bool(living or (written not in gazetteer()["everyday_words"] and ENDING.match(text, mention.end)))


def _starts_a_word(text: str, mention: Mention) -> bool:
    """Whether a name run on to the word before still stands by itself, as in 저는서울살아요."""
    return text[: mention.start].endswith(("는", "은", "난", "전", "나", "저", "고", "데", "살", "지금", "현재"))


@cache
def _spellings() -> dict[str, tuple[Region, ...]]:
    meanings: dict[str, dict[Region, None]] = defaultdict(dict)
    for region in atlas().values():
        for spelling in region.spellings:
            meanings[spelling.lower()][atlas()[region.name]] = None
    for name, neighbourhoods in gazetteer()["neighbourhoods"].items():
        for spelling in neighbourhoods:
            meanings[spelling.lower()][atlas()[name]] = None
    for old_name, name in gazetteer()["renamed"].items():
        meanings[old_name.split()[-1]][atlas()[name]] = None
    return {spelling: _widest(list(regions)) for spelling, regions in meanings.items()}


def _widest(regions: list[Region]) -> tuple[Region, ...]:
    """제주 is the province rather than its city."""
    return tuple(region for region in regions if not any(o != region and o.contains(region) for o in regions))


@cache
def _names() -> re.Pattern[str]:
    longest_first = sorted(_spellings(), key=len, reverse=True)
    korean = "|".join(name for name in longest_first if not name.isascii())
    roman = "|".join(name for name in longest_first if name.isascii())
    initials = "".join({name[0] for name in longest_first if not name.isascii()})
    pattern = rf"(?=[{initials}])(?P<korean>{korean})|(?i:(?<![a-z])(?=[a-z])(?a:(?P<roman>{roman})){ROMAN_ENDING})"
    return re.compile(pattern)
