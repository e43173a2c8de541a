import re
import textwrap
from collections.abc import Iterator

PASSAGE_LENGTH = 500  # characters: a few clauses, and about 330 tokens of a prompt
HEADING = re.compile(r"#{1,6} |[□■]|(\d{1,2}|[ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ])\. ?[^\d\s]|제 ?\d+ ?[조장]")


def passages(text: str) -> list[str]:
    """Short runs of whole lines, which start at a heading where they can."""
    found: list[str] = []
    for line in _lines(text):
        if found and _continues(found[-1], line):
            found[-1] += f"\n{line}"
        else:
            found.append(line)
    return found


def _continues(passage: str, line: str) -> bool:
    if HEADING.match(line) and len(passage) > PASSAGE_LENGTH // 5:
        return False
    return len(passage) + len(line) < PASSAGE_LENGTH


def _lines(text: str) -> Iterator[str]:
    for line in text.splitlines():
        is_long = len(line) > PASSAGE_LENGTH
        for piece in re.split(r"(?<=[^\d\s][.!?])\s", line) if is_long else [line]:
            yield from textwrap.wrap(piece.strip(), PASSAGE_LENGTH)
