"""What the classifier sees of a record. After a change here, it must be trained again."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from policies.eligibility.audiences import audiences_in, is_an_organisation
from policies.eligibility.kinds import kinds_in
from policies.eligibility.parsing.prose import ASIDE, Block, Prose
from policies.eligibility.parsing.statements import ALL_OF, ANY_OF, SEPARATOR

WORD = re.compile(r"[가-힣]+")
ENDS_IN_A_PERSON = re.compile(
    r"(?:[자인민생층원모부분]|사람|가[구정족]|세대|[여남]성|고객|이[하상내]|미만|경우)(?: 등)?$"
)
LINES_READ, LETTERS_READ = 12, 400
FACT_WEIGHT = 0.15  # against all the pairs of letters, which have a length of 1


@dataclass(frozen=True)
class Features:
    pairs: set[str]  # of letters, each marked with the part that it stands in
    facts: set[str]

    @property
    def pair_weight(self) -> float:
        """So that a long record speaks no louder than a short one."""
        return float(max(len(self.pairs), 1) ** -0.5)


def features_of(prose: Prose) -> Features:
    name, summary = prose.name.text, _text(prose.summary[:2])
    benefit = "" if prose.lines else _text(prose.benefit[:3])
    gist = " ".join((name, _text(prose.main_lines[:1]), summary, benefit))
    parts = {"n": name, "w": _text(prose.lines), "g": gist}
    pairs = set[str]().union(*(_pairs(mark, word) for mark, text in parts.items() for word in WORD.findall(text)))
    where = {"name": name, "summary" if prose.lines else "bare summary": summary, "benefit": benefit}
    where["barred"] = _text(tuple(prose.barred))  # an item that ends in an exclusion is still an item
    named = (f"{part}:{kind}" for part, text in where.items() for kind in kinds_in(text))
    return Features(pairs, {"any record", *named, *_of_lines(prose), *_of_fields(prose)})


def items_in(lines: Block) -> list[str]:
    items = (item.strip(" .") for line in lines[:LINES_READ] for item in SEPARATOR.split(ASIDE.sub("", line.text)))
    return list(filter(None, items))


def _text(lines: Block) -> str:
    return " ".join(line.text for line in lines[:LINES_READ])[:LETTERS_READ]


@lru_cache(maxsize=8192)
def _pairs(mark: str, word: str) -> frozenset[str]:
    return frozenset(f"{mark}{first}{second}" for first, second in pairwise(f"_{word}_"))


def _of_lines(prose: Prose) -> Iterator[str]:
    """How the kinds are listed, and whether anyone else is."""
    lines = prose.main_lines[:LINES_READ]
    items = items_in(lines)
    people = [kinds_in(item) for item in items if kinds_in(item) or ENDS_IN_A_PERSON.search(item)]
    kinds = {kind for line in prose.lines[:LINES_READ] for kind in kinds_in(line.text)}
    yield from (f"lines={min(len(lines), 4)}", f"kinds={min(len(kinds), 5)}", f"others={min(people.count(()), 3)}")
    yield from (f"{'only' if len(kinds) == 1 else 'lines'}:{kind}" for kind in kinds)
    yield from (f"lines:{kind}" for kind in kinds)
    yield from (f"every:{kind}" for kind in kinds if all(kind in one for one in people))
    yield from (f"item:{one[0]}" for one in people if len(one) == 1)
    yield from (f"last:{one[-1]}" for one in people if one)
    yield from (f"audience:{key}" for line in lines[:3] for key in audiences_in(line.text))
    for line in lines[:1]:
        yield from (f"opening:{kind}" for kind in kinds_in(line.text))
    yield from (f"{name} of" for name, words in (("all", ALL_OF), ("any", ANY_OF)) if words.search(_text(lines)))
    yield from ("organisation" for item in items[:3] if is_an_organisation(item))


def _of_fields(prose: Prose) -> Iterator[str]:
    record, stated = prose.record, prose.record.stated
    yield from (f"category={record.category}", f"agency={record.agency[-3:]}")
    yield f"users={record.extra.get('사용자구분', '')}"
    yield from (f"{end}={age // 5 * 5}" for end, age in (("from", stated.min_age), ("to", stated.max_age)) if age)
    for codes in (stated.employment, stated.education, stated.audiences):
        yield from (f"{'one code' if len(codes) == 1 else 'code'}:{code}" for code in codes)
    yield from (f"income={stated.max_income_percent // 25}",) if stated.max_income_percent else ()
