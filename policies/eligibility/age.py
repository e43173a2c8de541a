"""Age limits, and whose age they are."""

import re
from collections.abc import Iterator

from policies.eligibility.age_exceptions import with_exceptions
from policies.eligibility.age_spans import (
    ADULT,
    AGES,
    LAST_DEPENDENT_AGE,
    LAST_SCHOOL_AGE,
    YOUNGEST_PARENT,
    YOUNGEST_WORKER,
    Span,
    describe,
    span_of,
)
from policies.eligibility.audiences import audiences_in, narrow
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import ASIDE, Prose
from policies.eligibility.rules import OLDEST, AgeRule
from policies.eligibility.statements import AND, REQUIREMENT_LABEL, SEPARATOR, Statement, is_for_one_part, statements

DEPENDANT = r"자녀|아동|영유아|영아|유아|어린이|막내|직계 ?[비존]속|출생아|신생아|손자|아이|부양|모시"
DEPENDANT_NEXT = re.compile(rf"[^,]{{0,9}}?(?:{DEPENDANT})")
DEPENDANT_BEFORE = re.compile(rf"(?:{DEPENDANT})(?![을를] ?(?:양육|둔|키우))[^,]{{0,10}}$")
NEEDS_A_GUARDIAN = re.compile(r".{0,16}(?:동의|동반)")
THROUGH_FAMILY = re.compile(rf"{DEPENDANT}|보호자|학부모|양육")
OF_ANY_AGE = {"basic_livelihood", "near_poor", "low_income", "single_parent", "disabled", "senior"}


NO_SPAN = Span(None, None)


def age_conditions(prose: Prose) -> Iterator[Condition]:
    fields = Span(prose.record.stated.min_age, prose.record.stated.max_age)
    said = statements(prose, AGES, [*prose.blocks, prose.summary])
    own = [statement for statement in said if not _is_a_dependants(statement)]
    main, spans = _main_statement(prose, own, fields), [span_of(statement.match) for statement in own]
    if main is None and fields == NO_SPAN:
        about_children = (s for s in said[:1] if s.required and not NEEDS_A_GUARDIAN.match(s.line.text, s.match.end()))
        yield from (_dependants_age(span_of(s.match), s.quote) for s in about_children if not own)
        return
    possible = with_exceptions(prose, _widest(prose, fields, spans, required=main is not None))
    if main is None and _lists_others_beside_youth(prose):
        possible = possible[0], OLDEST
    sure, quote = _agreed(fields, main)
    if _may_be_a_childs(prose, sure, said_of_applicant=bool(own)):
        yield Condition(CheckKey.CHILD_AGE, AgeRule(sure, possible, possible[0] + YOUNGEST_PARENT), quote)
    else:
        for_teenagers = sure[0] < ADULT and sure[1] <= LAST_DEPENDENT_AGE  # whose known parents may ask for them
        yield Condition(CheckKey.AGE, AgeRule(sure, possible, OLDEST if for_teenagers else None), quote)


def _main_statement(prose: Prose, own: list[Statement], fields: Span) -> Statement | None:
    """A limit on everyone: the text requires it, or repeats both ends of the fields' range."""
    # A summary leaves out the other ways in that the audience's own lines show.
    detailed = [statement for statement in own if statement.line in prose.lines] or own
    required = (s for s in detailed if s.required and (_is_backed(span_of(s.match), fields) or _stands_alone(prose, s)))
    repeated = (statement for statement in own if fields.low and fields.high and span_of(statement.match) == fields)
    return next(required, None) or next((s for s in repeated if not is_for_one_part(prose, s)), None)


def _lists_others_beside_youth(prose: Prose) -> bool:
    """In "청년, 수급자, 한부모가족", the fields' range is only that of the 청년."""
    lists = (ASIDE.sub("", line.text) for line in prose.main_lines[:1] if not AND.search(line.text))
    items = [audiences_in(item) for text in lists for item in SEPARATOR.split(text)]
    return ("youth",) in items and any(set(narrow(keys)) & OF_ANY_AGE and "youth" not in keys for keys in items)


def _is_backed(said: Span, fields: Span) -> bool:
    """Whether the fields limit the same end, by more than coming of age."""
    if said.high:
        return fields.high is not None
    return fields.low is not None and (fields.low > LAST_SCHOOL_AGE or said.ends[0] <= LAST_SCHOOL_AGE)


def _stands_alone(prose: Prose, statement: Statement) -> bool:
    """With no field behind it, an age further down the text is usually that of one part of a scheme."""
    named, is_range = audiences_in(prose.name.text), bool(statement.match["low"])
    if "youth" in named and set(named) & {"senior", "newlywed"}:
        return False
    if statement.line in (prose.main_lines or prose.summary)[:1]:
        return True
    opens_the_summary = statement.line in prose.summary and statement.match.start() <= len("만 ")
    return is_range and ("youth" in named or opens_the_summary or bool(REQUIREMENT_LABEL.match(statement.line.text)))


def _is_a_dependants(statement: Statement) -> bool:
    text, match = statement.line.text, statement.match
    named = DEPENDANT_NEXT.match(text, match.end()) or DEPENDANT_BEFORE.search(text, 0, match.start())
    named = named or NEEDS_A_GUARDIAN.match(text, match.end())
    high = span_of(match).high
    return bool(named) and (high is None or high <= LAST_DEPENDENT_AGE + 1)


def _dependants_age(span: Span, quote: str) -> Condition:
    return Condition(CheckKey.CHILD_AGE, AgeRule(span.ends, (0, OLDEST), YOUNGEST_PARENT), quote)


def _may_be_a_childs(prose: Prose, ages: tuple[int, int], *, said_of_applicant: bool) -> bool:
    if ages[0] < ADULT and ages[1] <= LAST_SCHOOL_AGE:
        return True
    young = ages[1] <= LAST_DEPENDENT_AGE and (ages[0] < ADULT or not said_of_applicant)
    teenage_parents = re.search("청소년 ?(?:한?부모|산모|미혼)", prose.about_who)
    return young and not teenage_parents and bool(THROUGH_FAMILY.search(prose.about_who))


def _agreed(fields: Span, main: Statement | None) -> tuple[tuple[int, int], str]:
    """Ages that both the fields and the main statement admit, and a quote of whichever set them."""
    if main is None:
        return fields.ends, describe(fields)
    said = span_of(main.match).ends
    both = max(fields.ends[0], said[0]), min(fields.ends[1], said[1])
    if both[0] > both[1] and fields.ends[0] > LAST_SCHOOL_AGE:
        return fields.ends, f"{main.quote} / {describe(fields)}"
    if both == said or both[0] >= both[1]:
        return said, main.quote
    return both, f"{main.quote} / {describe(fields)}"


def _widest(prose: Prose, fields: Span, spans: list[Span], *, required: bool) -> tuple[int, int]:
    """Ages that anything admits. Prose alone sets a limit only if it holds for everyone, and always names that end."""
    lows = [span.low for span in spans if span.low is not None]
    highs = [span.high for span in spans if span.high is not None]
    if lows and max(lows) > min([*highs, fields.high or OLDEST]) and any(span.high is None for span in spans):
        return 0, OLDEST  # "24세 이하 및 65세 이상"
    if highs and max(highs) <= (fields.low or 0) != fields.high:
        return 0, OLDEST  # the text and the fields have no age in common
    of_age = _all(lows, spans) and min(lows) == fields.low and min(lows) <= LAST_SCHOOL_AGE
    high_said = (required and bool(highs)) or _bars_older(prose, fields)
    trusted = _trusted(prose, fields, low_said=(required and bool(lows)) or of_age, high_said=high_said)
    if required and _all(lows, spans) and _says_only_adults(prose, fields, min(lows)):
        trusted = Span(None, trusted.high)
    low = min([*lows, trusted.low]) if trusted.low else min(lows) if required and _all(lows, spans) else 0
    high = max([*highs, trusted.high]) if trusted.high else max(highs) if required and _all(highs, spans) else OLDEST
    return low, high


def _says_only_adults(prose: Prose, fields: Span, said: int) -> bool:
    """정부24's "from 18" does not dispute a text's "from 65"."""
    return prose.record.stated.ages_are_rough and fields.ends[0] <= LAST_SCHOOL_AGE and said > LAST_DEPENDENT_AGE


def _bars_older(prose: Prose, fields: Span) -> bool:
    barred = (span_of(match) for line in prose.barred for match in AGES.finditer(line.text))
    return any(span.high is None and span.ends[0] - fields.ends[1] in (0, 1) for span in barred)


def _all(ends: list[int], spans: list[Span]) -> bool:
    return len(ends) == len(spans) > 0


def _trusted(prose: Prose, fields: Span, *, low_said: bool, high_said: bool) -> Span:
    """정부24 fills in stock ranges (18~44 for births, 19~64 for work) that are no limits unless the text agrees."""
    if not prose.record.stated.ages_are_rough or "청년" in prose.name.text:
        return fields
    if "청소년" in prose.name.text:
        return Span(
            fields.low if low_said else None, fields.high and max(fields.high, 0 if high_said else LAST_DEPENDENT_AGE)
        )
    low = fields.low if low_said else None
    if not (low_said or high_said) and fields.low and not THROUGH_FAMILY.search(prose.about_who):
        low = min(fields.low, YOUNGEST_WORKER) if fields.low <= 20 else fields.low
    return Span(low, fields.high if high_said else None)
