"""Sorts a record's prose into lines that say who may apply, and lines that say who may not."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from policies.korean.text import normalise
from policies.record import PolicyRecord

# Both bound the work done on a pasted notice. Real records stay far below them.
LONGEST_LINE, MOST_LINES = 600, 150
QUOTE_LENGTH = 140

INNER_DOT = re.compile(r"[ㆍ‧․･・∙](?<=\S.)")  # at the start of a line it is a bullet
LINE_BREAK = re.compile(
    r"(?=[\n|, ○❍□■※]|(?<=,))(?:\n|\|\||(?<=\S) ?(?=[○❍□■※])|(?<=\S) (?=[ㅇ◦•] )|(?<=[가-힣]) (?=- [가-힣\d])"
    # An exclusion or a preference at the end of a line must not take the condition before it along.
    r"|(?:(?<=이하,)|(?<=[가-힣][.,]) (?=단,|다만))(?=(?:[^\n()]|\([^\n()]*\)){1,120}(?:불가|제외)[^\n)]*(?:\n|$))"
    r"|, (?=우선 ?순위 ?:)"
    r"|(?<=[가-힣)]) (?=\*[^\n*]{0,120}제외|제외 ?(?:대상자?|자) ?:))"
)
BULLET = re.compile(r"^(?:[^\w(\[<「『｢'‘\"“]|[ㅇㆍ①-⑳➊-➓❶-❿]|o |\d{1,2}[.)](?!\d)|[가나다라마바사아][.)])+")
NUMBER, NUMBERED = re.compile(r"[①-⑳➊-➓❶-❿]|\d{1,2}[.)](?!\d)|[가나다라마바사아][.)]"), "1."
SQUARES = tuple("□■")
TOP_LEVEL = (*SQUARES, *"○◯〇❍ㅇ◦●◎<[")
NOTE = re.compile(r"[※*★☞]|\(?단[, ]|\(?다만")
WHO_LABEL = re.compile(
    r"[(\[]?(?:지원|신청|사업|모집|참여|참가|가입|선발|교육|대출)? ?"
    r"(?:대 ?상자?|자 ?격|요건|조건|연 ?령|나 ?이|소 ?득) ?(?:요건|기준|조건)? ?(?:[:)\]]|$)"
)
MAY_HOLD_A_WHO_LABEL = re.compile(r"(?:상자?|격|건|령|이|득|준)\s*(?:[:：)\]|]|$)", re.MULTILINE)
HEADING = re.compile(r"[<\[][^<>\[\]]{1,20}[>\]]|[^:]{1,30}:")
BARRING = re.compile(r"제외(?![한된]|하고|학?교)|불가|(?:참여|신청|지원) ?제한(?! ?없)|할 수 없|결격")
BARRED_OUTRIGHT = re.compile("제외|불가")
BARRING_HEADING = re.compile(
    r"[(\[<]?(?:(?:지원|신청|참[여가]|선[정발]|사업|가입|지급|대상자?) ?){0,2}(?:제외"
    r"|불가|제한|결격) ?(?:대상자?|자|사유|기준|조건)? ?(?:[:)\]>]|$)"
)
BARS_WHAT_FOLLOWS = re.compile(r"(?:아래|다음)[^\n]{0,30}(?:제외|불가|지[급원]하지 않)\S{0,3}$")
PREFERRING = re.compile(r"우선(?!지원 ?대상 ?기업)|(?<!경로)(?<!경로 )우대(?!증| ?카드)|가점|가산점")
EXCEPTION = re.compile("(?<!불)가능|예외|간주|무관|(?:제한|관계|상관) ?없|적용 ?(?:제외|하지)")
NOTES = "기타"  # the heading of a record's further remarks
ASIDE = re.compile(r"\([^()]*+(?:\([^()]*+\)[^()]*+)*+\)")


@dataclass(frozen=True)
class Line:
    text: str
    is_note: bool = False
    bullet: str = ""  # the same for every item of one list

    @property
    def is_top(self) -> bool:
        """Whether it begins a section, which the lines after it belong to."""
        return self.bullet in TOP_LEVEL

    @property
    def is_heading(self) -> bool:
        return bool(WHO_LABEL.fullmatch(self.text) or HEADING.fullmatch(self.text))

    def quote(self, around: int = 0) -> str:
        """The line, or as much of it near a position as fits on a card."""
        start = max(0, min(around - QUOTE_LENGTH // 3, len(self.text) - QUOTE_LENGTH))
        end = start + QUOTE_LENGTH
        return f"{'…' if start else ''}{self.text[start:end].strip()}{'…' if end < len(self.text) else ''}"


Block = tuple[Line, ...]


class Prose:
    def __init__(self, record: PolicyRecord) -> None:
        self.record = record
        self.name = Line(_normalise(record.name)[:LONGEST_LINE])
        self.barred: list[Line] = list(map(_line, _split(record.exclusions)))
        self.summary = self._admitting(_split(record.summary))
        described = [self._admitting(_split(text)) for text in dict.fromkeys((record.audience, record.criteria))]
        labelled = [self._admitting(_under_who_labels(text)) for text in (record.summary, record.benefit)]
        income = self._admitting(_split(record.stated.income_text))
        self.blocks: list[Block] = list(dict.fromkeys(filter(None, [*described, *labelled, income])))

    @cached_property
    def lines(self) -> Block:
        """Every line about who may apply."""
        return tuple(line for block in self.blocks for line in block)

    @cached_property
    def main_lines(self) -> Block:
        """The audience's own lines, without notes and bare headings."""
        lines = next(iter(self.blocks), ())
        return tuple(line for line in lines if not line.is_note and not line.is_heading)

    @cached_property
    def benefit(self) -> Block:
        return tuple(map(_line, _split(self.record.benefit)))

    @cached_property
    def lead(self) -> Block:
        """The benefit's first line, where a record with no audience tends to name one."""
        return () if self.blocks else self.benefit[:1]

    @cached_property
    def about_who(self) -> str:
        """Those lines with the name and the summary, to look for exceptions in."""
        return "\n".join(line.text for line in (self.name, *self.summary, *self.lines))

    @cached_property
    def hints(self) -> str:
        """The same with the lead, to look for words that back a coded field."""
        return "\n".join([self.about_who, *(line.text for line in self.lead)])

    @cached_property
    def everything(self) -> str:
        record = self.record
        fields = (record.name, record.summary, record.audience, record.criteria, record.benefit, record.exclusions)
        return "\n".join(_normalise(text) for text in (*fields, record.extra.get(NOTES, "")) if text)

    @cached_property
    def remarks(self) -> Block:
        """Every line that could let someone in: all but the exclusions that make no exception."""
        record = self.record
        described = map(_line, (*_split(record.summary), *_split(record.audience), *_split(record.criteria)))
        preferences = (line for line in described if PREFERRING.search(line.text))
        notes = (*self.barred, *map(_line, _split(record.extra.get(NOTES, ""))))
        exceptions = (line for line in notes if EXCEPTION.search(line.text))
        return (*self.lines, *self.summary, self.name, *preferences, *_without_exclusions(self.benefit), *exceptions)

    def quote_with(self, pattern: re.Pattern[str], lines: Block | None = None) -> str:
        """The first line about who may apply, or of the given ones, that has the pattern. Empty if none has."""
        searched = (*self.lines, *self.summary, *self.lead) if lines is None else lines
        matches = ((line, pattern.search(line.text)) for line in searched)
        return next((line.quote(match.start()) for line, match in matches if match), "")

    def _admitting(self, raw_lines: Sequence[str]) -> Block:
        """Moves exclusions to `barred`, and drops preferences, which are no conditions."""
        kept, section = [], ""
        for raw in raw_lines:
            line = _line(raw)
            if BARRING_HEADING.match(line.text):
                section = "barred"
            elif PREFERRING.search(line.text[:12]) and len(line.text) < 15:
                section = "preferred"
            elif raw.startswith(TOP_LEVEL) or WHO_LABEL.match(line.text):
                section = ""
            if not section and "(" in line.text:
                line = Line(ASIDE.sub(self._sift_aside, line.text), line.is_note, line.bullet)
            if section == "barred" or BARRING.search(line.text):
                self.barred.append(line)
            elif not section and not PREFERRING.search(line.text) and line.text:
                kept.append(line)
            section = "barred" if BARS_WHAT_FOLLOWS.search(line.text) else section
        return tuple(kept)

    def _sift_aside(self, aside: re.Match[str]) -> str:
        if BARRING.search(aside[0]):
            self.barred.append(Line(aside[0][1:-1]))
            return ""
        return "" if PREFERRING.search(aside[0]) and aside.start() else aside[0]


@lru_cache(maxsize=32)
def _normalise(text: str) -> str:
    return INNER_DOT.sub("·", normalise(text[: LONGEST_LINE * MOST_LINES]))


@lru_cache(maxsize=32)  # a record's fields are split for several purposes, and many are empty or stock phrases
def _split(text: str) -> tuple[str, ...]:
    lines = filter(None, map(str.strip, LINE_BREAK.split(_normalise(text))))
    wrapped = ([line] if len(line) <= LONGEST_LINE else textwrap.wrap(line, LONGEST_LINE) for line in lines)
    return tuple(piece for pieces in wrapped for piece in pieces)[:MOST_LINES]


@lru_cache(maxsize=256)
def _line(raw: str) -> Line:
    text = BULLET.sub("", raw)
    return Line(text, bool(NOTE.match(raw) or NOTE.match(text)), _bullet(raw))


def _without_exclusions(lines: Block) -> Iterator[Line]:
    under_heading = False
    for line in lines:
        under_heading = bool(BARRING_HEADING.match(line.text)) or (under_heading and not line.is_top)
        bars = under_heading or BARRED_OUTRIGHT.search(ASIDE.sub("", line.text))
        if not bars or EXCEPTION.search(line.text):
            yield line


def _bullet(raw: str) -> str:
    if NUMBER.match(raw):
        return NUMBERED
    return raw[0] if raw.startswith(TOP_LEVEL) or BULLET.match(raw) else ""


def _begins_a_section(raw: str, after_bullet: str) -> bool:
    """Circles are items under a square, and sections anywhere else."""
    return raw.startswith((after_bullet, *(SQUARES if after_bullet in SQUARES else TOP_LEVEL)))


def _under_who_labels(text: str) -> list[str]:
    """From a field about something else, the lines headed 지원대상 or the like, with their sub-items."""

    def labelled() -> Iterator[str]:
        heading_bullet = None
        for raw in _split(text):
            body = BULLET.sub("", raw)
            if WHO_LABEL.match(body):
                heading_bullet = raw[0]
            elif raw == body or not heading_bullet or _begins_a_section(raw, heading_bullet):
                heading_bullet = None
            if heading_bullet:
                yield raw

    return list(labelled()) if MAY_HOLD_A_WHO_LABEL.search(text) else []
