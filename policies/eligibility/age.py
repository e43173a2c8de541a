"""Age limits, and whose age they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import Prose
from policies.eligibility.rules import OLDEST, AgeRule
from policies.eligibility.statements import Statement, statements

YEARS = r"세(?!대)"
AGES = re.compile(
    rf"(?<![\d.])(?P<low>\d{{1,2}}) ?(?:{YEARS} ?(?:이상|부터|에서)[ ,~-]{{0,3}}|(?:{YEARS})? ?[~-] ?)(?:만 ?)?"
    rf"(?P<high>\d{{1,2}}) ?{YEARS} ?(?P<under>미만)?"
    rf"|(?<![\d.])(?P<only>\d{{1,3}}) ?{YEARS}\)? ?(?P<side>이상|부터|초과|이하|까지|미만)"
)
DEPENDANT = r"자녀|아동|영유아|영아|유아|어린이|막내|직계 ?[비존]속|출생아|신생아|손자|아이|부양|모시"
DEPENDANT_NEXT = re.compile(rf"[^,]{{0,9}}?(?:{DEPENDANT})")
DEPENDANT_BEFORE = re.compile(rf"(?:{DEPENDANT})[^,]{{0,10}}$")
THROUGH_FAMILY = re.compile(rf"{DEPENDANT}|보호자|학부모|양육")
YOUTH = re.compile("청년|청소년")
NO_LIMIT = re.compile(r"(?:연령|나이)[가-힣· ]{0,6}(?:무관|제한 ?없|관계 ?없|상관 ?없|초과)|전 ?연령|청년 ?외")
MILITARY_CREDIT = re.compile(
    r"(?:군 ?복무|병역|제대 ?군인|군필|의무 ?복무)[^\n]{0,40}(?:연장|가산|상향|차감|[미불]산입|최[대고]|\d세)"
)
BY_BIRTH_YEAR = re.compile(r"\d ?년생|되는 해|출생 ?[연년]도|\d\d ?[년.] ?[^\n]{0,16}출생")
AS_OF_NEW_YEAR = re.compile(r"1월 ?1일 기준[^\n]{0,12}\d세")

LONGEST_SERVICE = 6  # years that military service may add
LAST_SCHOOL_AGE, LAST_DEPENDENT_AGE = 19, 24
YOUNGEST_PARENT, YOUNGEST_WORKER = 17, 15


@dataclass(frozen=True)
class Span:
    low: int | None
    high: int | None


def age_conditions(prose: Prose) -> Iterator[Condition]:
    fields = Span(prose.record.stated.min_age, prose.record.stated.max_age)
    said = statements(prose, AGES, [*prose.blocks, prose.summary])
    own = [statement for statement in said if not _is_a_dependants(statement)]
    if not own and fields == Span(None, None):
        yield from (_dependants_age(_span(s.match), s.quote) for s in said[:1] if s.required)
        return
    spans = [_span(statement.match) for statement in own]
    sure = _agreed(fields, spans)
    possible = _with_exceptions(prose, _widest(prose, fields, spans, any(s.required for s in own)))
    quote = own[0].quote if own else _describe(fields)
    if own and fields != Span(None, None) and _agreed(Span(None, None), spans) != sure:
        quote = f"{quote} / {_describe(fields)}"
    if sure[1] <= LAST_SCHOOL_AGE and sure[0] < 18 or _is_for_older_children(prose, sure, bool(own)):
        yield Condition(CheckKey.CHILD_AGE, AgeRule(sure, possible, possible[0] + YOUNGEST_PARENT), quote)
    else:
        yield Condition(CheckKey.AGE, AgeRule(sure, possible), quote)


def _span(match: re.Match[str]) -> Span:
    if match["low"]:
        return Span(int(match["low"]), int(match["high"]) - bool(match["under"]))
    age, side = int(match["only"]), match["side"]
    if side in ("이상", "부터", "초과"):
        return Span(age + (side == "초과"), None)
    return Span(None, age - (side == "미만"))


def _is_a_dependants(statement: Statement) -> bool:
    text, match = statement.line.text, statement.match
    named = DEPENDANT_NEXT.match(text, match.end()) or DEPENDANT_BEFORE.search(text, 0, match.start())
    high = _span(match).high
    return bool(named) and (high is None or high <= LAST_DEPENDENT_AGE + 1)


def _dependants_age(span: Span, quote: str) -> Condition:
    ages = (span.low or 0, span.high or OLDEST)
    return Condition(CheckKey.CHILD_AGE, AgeRule(ages, (0, OLDEST), YOUNGEST_PARENT), quote)


def _is_for_older_children(prose: Prose, ages: tuple[int, int], said_of_applicant: bool) -> bool:
    young = ages[1] <= LAST_DEPENDENT_AGE and (ages[0] < 18 or not said_of_applicant)
    teenage_parents = re.search("청소년 ?(?:한?부모|산모|미혼)", prose.about_who)
    return young and not teenage_parents and bool(THROUGH_FAMILY.search(prose.about_who))


def _agreed(fields: Span, spans: list[Span]) -> tuple[int, int]:
    """Ages that both the fields and the main statement admit."""
    both = [fields, *spans[:1]]
    return max(span.low or 0 for span in both), min(span.high or OLDEST for span in both)


def _widest(prose: Prose, fields: Span, spans: list[Span], required: bool) -> tuple[int, int]:
    """Ages that anything admits. Prose alone sets a limit only if it holds for everyone, and always names that end."""
    lows = [span.low for span in spans if span.low is not None]
    highs = [span.high for span in spans if span.high is not None]
    if lows and max(lows) > min([*highs, fields.high or OLDEST]) and any(span.high is None for span in spans):
        return 0, OLDEST  # "24세 이하 및 65세 이상"
    trusted = _trusted(prose, fields, bool(lows), bool(highs))
    low = min([*lows, trusted.low]) if trusted.low else min(lows) if required and _all(lows, spans) else 0
    high = max([*highs, trusted.high]) if trusted.high else max(highs) if required and _all(highs, spans) else OLDEST
    return low, high


def _all(ends: list[int], spans: list[Span]) -> bool:
    return len(ends) == len(spans) > 0


def _trusted(prose: Prose, fields: Span, low_said: bool, high_said: bool) -> Span:
    """정부24 fills in stock ranges (18~44 for births, 19~64 for work) that are no limits unless the text agrees."""
    if not prose.record.stated.ages_are_rough or YOUTH.search(prose.name.text):
        return fields
    low = fields.low if low_said else None
    if not low_said and fields.low and not THROUGH_FAMILY.search(prose.about_who):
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
