"""Age limits, and whose age they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from policies.eligibility.audiences import audiences_in
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import Prose
from policies.eligibility.rules import OLDEST, AgeRule
from policies.eligibility.statements import REQUIREMENT_LABEL, Statement, statements

YEARS = r"세(?!대)"
AGES = re.compile(
    rf"(?<![\d.])(?P<low>\d{{1,2}}) ?(?:{YEARS} ?(?:이상|부터|에서)[ ,~-]{{0,3}}|(?:{YEARS})? ?[~-] ?)(?:만 ?)?"
    rf"(?P<high>\d{{1,2}}) ?{YEARS} ?(?P<under>미만)?"
    rf"|(?<![\d.])(?P<only>\d{{1,3}}) ?{YEARS}\)? ?(?P<side>이상|부터|이후|초과|이하|까지|미만)"
)
DEPENDANT = r"자녀|아동|영유아|영아|유아|어린이|막내|직계 ?[비존]속|출생아|신생아|손자|아이|부양|모시"
DEPENDANT_NEXT = re.compile(rf"[^,]{{0,9}}?(?:{DEPENDANT})")
DEPENDANT_BEFORE = re.compile(rf"(?:{DEPENDANT})(?![을를] ?(?:양육|둔|키우))[^,]{{0,10}}$")
NEEDS_A_GUARDIAN = re.compile(r".{0,16}(?:동의|동반)")
THROUGH_FAMILY = re.compile(rf"{DEPENDANT}|보호자|학부모|양육")
NO_LIMIT = re.compile(
    r"(?<!보호)(?:연령|나이)[가-힣· ]{0,6}(?:무관|제한 ?없|관계 ?없|상관 ?없)"
    r"|연령 ?초과(?:하여|자도?) ?(?:모집|선발|참여|가능)|전 ?연령|청년 ?외"
)
MILITARY_CREDIT = re.compile(
    r"(?:군 ?복무|병역|제대 ?군인|군필|의무 ?복무)[^\n]{0,40}(?:연장|가산|상향|차감|산정|[미불]산입|최[대고]|\d세)"
)
BY_BIRTH_YEAR = re.compile(r"\d ?년생|되는 해|출생 ?[연년]도|\d\d ?[년.] ?[^\n]{0,16}출생")
AS_OF_NEW_YEAR = re.compile(r"1월 ?1일 기준[^\n]{0,12}\d세")

LONGEST_SERVICE = 6  # years that military service may add
ADULT, LAST_SCHOOL_AGE, LAST_DEPENDENT_AGE = 18, 19, 24
YOUNGEST_PARENT, YOUNGEST_WORKER = 17, 15


@dataclass(frozen=True)
class Span:
    low: int | None
    high: int | None

    @property
    def ends(self) -> tuple[int, int]:
        return self.low or 0, self.high or OLDEST


NO_SPAN = Span(None, None)


def age_conditions(prose: Prose) -> Iterator[Condition]:
    fields = Span(prose.record.stated.min_age, prose.record.stated.max_age)
    said = statements(prose, AGES, [*prose.blocks, prose.summary])
    own = [statement for statement in said if not _is_a_dependants(statement)]
    main, spans = _main_statement(prose, own, fields), [_span(statement.match) for statement in own]
    if main is None and fields == NO_SPAN:
        about_children = (s for s in said[:1] if s.required and not NEEDS_A_GUARDIAN.match(s.line.text, s.match.end()))
        yield from (_dependants_age(_span(s.match), s.quote) for s in about_children if not own)
        return
    possible = _with_exceptions(prose, _widest(prose, fields, spans, required=main is not None))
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
    required = (s for s in detailed if s.required and (_is_backed(_span(s.match), fields) or _stands_alone(prose, s)))
    repeated = (statement for statement in own if fields.low and fields.high and _span(statement.match) == fields)
    return next(required, None) or next(repeated, None)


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


def _span(match: re.Match[str]) -> Span:
    if match["low"]:
        return Span(int(match["low"]), int(match["high"]) - bool(match["under"]))
    age, side = int(match["only"]), match["side"]
    if side in ("이상", "부터", "이후", "초과"):
        return Span(age + (side == "초과"), None)
    return Span(None, age - (side == "미만"))


def _is_a_dependants(statement: Statement) -> bool:
    text, match = statement.line.text, statement.match
    named = DEPENDANT_NEXT.match(text, match.end()) or DEPENDANT_BEFORE.search(text, 0, match.start())
    named = named or NEEDS_A_GUARDIAN.match(text, match.end())
    high = _span(match).high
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
        return fields.ends, _describe(fields)
    said = _span(main.match).ends
    both = max(fields.ends[0], said[0]), min(fields.ends[1], said[1])
    if both[0] > both[1] and fields.ends[0] > LAST_SCHOOL_AGE:
        return fields.ends, f"{main.quote} / {_describe(fields)}"
    if both == said or both[0] >= both[1]:
        return said, main.quote
    return both, f"{main.quote} / {_describe(fields)}"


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
    low = min([*lows, trusted.low]) if trusted.low else min(lows) if required and _all(lows, spans) else 0
    high = max([*highs, trusted.high]) if trusted.high else max(highs) if required and _all(highs, spans) else OLDEST
    return low, high


def _bars_older(prose: Prose, fields: Span) -> bool:
    barred = (_span(match) for line in prose.barred for match in AGES.finditer(line.text))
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


def _with_exceptions(prose: Prose, ages: tuple[int, int]) -> tuple[int, int]:
    low, high = ages
    text = prose.everything
    if NO_LIMIT.search(text):
        return 0, OLDEST
    for span in (_span(match) for match in AGES.finditer(text) if match["low"]):
        if span.low is not None and span.high is not None and span.high > LAST_SCHOOL_AGE:
            low, high = min(low, span.low), max(high, span.high)
    if credit := MILITARY_CREDIT.search(text):
        named = [int(age) for age in re.findall(r"(\d\d) ?세", text[credit.start() : credit.end() + 20])]
        high = max(named) if max(named, default=0) >= high else high + LONGEST_SERVICE
    low -= bool(BY_BIRTH_YEAR.search(prose.about_who))
    high += bool(AS_OF_NEW_YEAR.search(prose.about_who))
    return max(low, 0), min(high, OLDEST)


def _describe(span: Span) -> str:
    if span.low and span.high:
        return f"만 {span.low}~{span.high}세"
    return f"만 {span.low}세 이상" if span.low else f"만 {span.high}세 이하"
