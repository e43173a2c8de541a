"""Tells a requirement from one of several ways in.

"중위소득 60% 이하인 한부모" limits income. "한부모, 장애인 또는 중위소득 60% 이하" does not, and nor does one item of a
list of audiences. Where it is unclear the answer is "not required", which can only lead to unknown.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice, takewhile

from policies.eligibility.audiences import audiences, audiences_in, narrow
from policies.eligibility.parsing.prose import ASIDE, NUMBERED, Block, Line, Prose

MOST_STATEMENTS = 40  # of one kind in one record, which bounds the work on a pasted table

AND = re.compile(r" 중(?:에서)?[ ,]|로서|이면서|이고|이며|으로[ ,]")
OR = re.compile(r"또는|혹은|거나|이나 | 및 ")
AND_THE_NEXT = r"(?<=[가-힣])[와과](?<!초과) (?!별도|따로|함께|동일)"  # 노인과 장애인, but not 부모와 따로
SEPARATOR = re.compile(rf"{OR.pattern}|,(?!\d{{3}})|/| \d\. |(?<![초중시군])·|{AND_THE_NEXT}")
OR_NEXT = re.compile(r"[^,]{0,8}?(?:또는|혹은|거나)(?! ?그)")
OR_BEFORE = re.compile(
    r"(?:또는|혹은|거나|경우),? (?:기준 ?|만 ?)?$|(?:는 자|이하|이상|[시도군구주]민|사람) (?:또는|혹은) .{0,12}$"
    r"|(?<![가-힣])(?:단,|다만) "
)
AMONG_OTHERS = re.compile(r"[가-힣]? ?(?:청년|여성)? 등[을의에이]?(?: |$)|[^(),]{0,12} 포함\)")
# "무주택 청년 및 신혼부부", "50% 이하인 노인, 한부모": said of everyone in the list.
GOVERNS_WHAT_FOLLOWS = re.compile(
    r"무주택 |미혼 청년|.{2}% ?이하(?:[인의] (?!자|사람|가구[, ]|가정|세대|저소득)| 무주택)"
)
AN_EXCEPTION = re.compile("가능|포함|예외|경우")
BY_DISCRETION = re.compile(r"(?:기타|그 ?밖[에의]) .{0,40}(?:인정|요청|추천|필요)")
NARROWED_BELOW = re.compile(r"(?: 중|로서|으로) (?:아래|다음)")
ANY_OF = re.compile(
    r"어느 ?하나|중 ?(?:하나|한 ?가지|1개|1가지|택)|각 ?호의 ?(?:1|하나)|하나(?:에|라도) 해당"
    r"|(?:1개|1가지|하나) ?이상 ?(?:충족|해당)|1개의? ?항목"
)
ALL_OF = re.compile(r"모두 ?(?:충족|만족|해당|갖)|모든 ?(?:조건|요건)|공통 ?(?:자격|요건|조건|기준)")
REQUIREMENT_LABEL = re.compile(
    r"[(\[]?(?:가구|지원|신청)? ?(?:소 ?득|연 ?령|나 ?이|거 ?주|주 ?소|주 ?택|재 ?산|취 ?업|근 ?로|혼 ?인|선정|공통)"
    r"[가-힣 ·]{0,5}[:)\]]"
)
LABEL = re.compile(r"[^:\n]{2,24}:")
GENERAL_HEADING = re.compile(
    r"기준|요건|조건|자격|공통|소 ?득|연 ?령|나 ?이|학 ?력|병 ?역"
    r"|^\W{0,2}(?:지원|신청|사업)? ?대 ?상|신청자|내용|기간|규모|방법|인원"
)
# "일반형 :", "(2유형)": parallel schemes under one name.
VARIANT_LABEL = re.compile(r"[(\[]?[가-힣\dⅠⅡ ]{1,8}(?:형|분야|과정) ?[:)\]]")


@dataclass(frozen=True)
class Statement:
    line: Line
    match: re.Match[str]
    required: bool

    @property
    def quote(self) -> str:
        return self.line.quote(self.match.start())


def statements(
    prose: Prose, pattern: re.Pattern[str], blocks: Iterable[Block] | None = None, *, met_by: Iterable[str] = ()
) -> list[Statement]:
    """Each place where the lines about who may apply, or the given ones, say something.

    The audiences in `met_by` meet the condition anyway, so they are no way round it.
    """
    searched = prose.blocks if blocks is None else blocks
    if not (saying := [(block, line) for block in searched for line in block if pattern.search(line.text)]):
        return []
    met = {*met_by, *_sole_audience(prose)}
    found = (
        Statement(line, match, _binds_in_line(line, match, met) and _binds_in_block(prose, block, line, pattern, met))
        for block, line in saying
        for match in pattern.finditer(line.text)
    )
    return list(islice(found, MOST_STATEMENTS))


def requirement(prose: Prose, pattern: re.Pattern[str], blocks: Iterable[Block] = ()) -> Statement | None:
    """The first statement that holds for every applicant. The name and summary count if nothing else speaks."""
    found = statements(prose, pattern, blocks or prose.blocks or [prose.summary, (prose.name,), prose.lead])
    return next((statement for statement in found if statement.required), None)


def is_for_one_part(prose: Prose, statement: Statement) -> bool:
    """Whether it stands under the heading of one scheme among several, and nowhere else."""
    blocks = [block for block in prose.blocks if statement.line in block]
    return bool(blocks) and all(_is_in_one_of_several_schemes(b, statement.line, statement.match.re) for b in blocks)


def _sole_audience(prose: Prose) -> tuple[str, ...]:
    """Naming the people that the whole scheme is for offers no other way in."""
    named = narrow(audiences_in(prose.name.text))
    return named if len(named) == 1 else ()


def _binds_in_line(line: Line, match: re.Match[str], met: set[str]) -> bool:
    text = line.text
    if OR_NEXT.match(text, match.end()) or OR_BEFORE.search(ASIDE.sub("", text[: match.start()])):
        return False
    if AMONG_OTHERS.match(text, match.end()) or _is_an_aside_on_one_of_several(text, match):
        return False
    before = AND.split(ASIDE.sub("", text[: match.start()]))[-1]
    after = AND.split(ASIDE.sub("", text[match.end() :]))[0]
    *earlier, opening = SEPARATOR.split(before)
    closing, *later = SEPARATOR.split(after)
    if GOVERNS_WHAT_FOLLOWS.match(match[0][-3:] + after):
        later = []
    own = met.union(audiences_in(opening + match[0] + closing))
    own.update([key for key, audience in audiences().items() if audience.kin in own])
    rivals = [key for item in (*earlier, *later) if not match.re.search(item) for key in audiences_in(item)]
    return own.issuperset(rivals if OR.search(before + after) or "everyone" in rivals else narrow(rivals))


def _is_an_aside_on_one_of_several(text: str, match: re.Match[str]) -> bool:
    """As in "재학생과 졸업생(미취업자)"."""
    if not any(aside.start() < match.start() < aside.end() for aside in ASIDE.finditer(text, 1)):
        return False
    items = [set(keys) for item in SEPARATOR.split(ASIDE.sub("", text)) if (keys := audiences_in(item))]
    return len(items) > 1 and not set.intersection(*items)


def _binds_in_block(prose: Prose, block: Block, line: Line, pattern: re.Pattern[str], met: set[str]) -> bool:
    earlier = "\n".join(other.text for other in block[: block.index(line)])
    if ANY_OF.search(earlier) and not REQUIREMENT_LABEL.match(line.text):
        return False
    if ALL_OF.search(earlier) or ALL_OF.search(line.text) or ANY_OF.search(line.text):
        return True
    if _is_in_one_of_several_schemes(block, line, pattern):
        return False
    if line is block[0] and NARROWED_BELOW.search(line.text) and not any(other.is_top for other in block[1:]):
        return True
    others = [other.text for other in block if not other.is_note and not _holds_in(other, pattern, met)]
    if REQUIREMENT_LABEL.match(line.text) or (line is block[0] and line.text.endswith(("로서", "중", "으로", "로서,"))):
        return not any(map(VARIANT_LABEL.match, others))
    details = {other.text for other in _sub_items(block, line) if not AN_EXCEPTION.search(other.text)}
    details.update(other.text for other in _qualified_by(block, line))
    routes = [text for text in others if not REQUIREMENT_LABEL.match(text) and text not in details]
    if line.is_note and routes:
        return False
    own = met.union(audiences_in(f"{prose.name.text}\n{line.text}"))
    return not any(VARIANT_LABEL.match(text) or _is_another_route(text, own) for text in routes)


def _holds_in(line: Line, pattern: re.Pattern[str], met: set[str]) -> bool:
    return any(_binds_in_line(line, match, met) for match in islice(pattern.finditer(line.text), MOST_STATEMENTS))


def _sub_items(block: Block, line: Line) -> Iterable[Line]:
    """The lines under the first line or a section's heading, which spell it out and offer no way round it."""
    if not (line.is_top or line is block[0]):
        return ()
    return takewhile(
        lambda other: other.bullet not in (line.bullet, "") and not other.is_top, block[block.index(line) + 1 :]
    )


def _qualified_by(block: Block, line: Line) -> Block:
    """The opening line, if this one is its only sub-item and names no audience of its own."""
    items = [item for item in _sub_items(block, block[0]) if not item.is_note]
    return block[:1] if items == [line] and not audiences_in(line.text) else ()


def _is_in_one_of_several_schemes(block: Block, line: Line, pattern: re.Pattern[str]) -> bool:
    """Whether a line stands under a heading such as "○ 생계비" while a sister heading goes without the condition."""
    sections: list[list[Line]] = []
    for other in block:
        if other.is_top or not sections or other.bullet == block[0].bullet == NUMBERED:
            sections.append([])
        sections[-1].append(other)
    schemes = [lines for lines in sections if _is_a_scheme(lines)]
    inside = any(line in lines[1:] or (line is lines[0] and LABEL.match(line.text)) for lines in schemes)
    return inside and not all(any(pattern.search(other.text) for other in lines) for lines in schemes)


def _is_a_scheme(section: list[Line]) -> bool:
    heading, *rest = section
    if label := LABEL.match(heading.text):
        return (heading.is_top or heading.bullet == NUMBERED) and not (
            GENERAL_HEADING.search(label[0]) or REQUIREMENT_LABEL.match(heading.text)
        )
    return bool(rest) and not rest[0].is_note and not GENERAL_HEADING.search(heading.text)


def _is_another_route(text: str, own: set[str]) -> bool:
    keys = audiences_in(ASIDE.sub("", text))
    return not own.issuperset(narrow(keys)) or "everyone" in keys or bool(BY_DISCRETION.search(text))
