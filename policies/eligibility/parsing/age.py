"""Finds the age limit that holds for every applicant."""

import re
from collections.abc import Iterator

from policies.eligibility.audiences import audiences_in
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.parsing.age_exceptions import with_exceptions
from policies.eligibility.parsing.age_limits import agreed_ages, widest_ages
from policies.eligibility.parsing.age_ranges import LAST_SCHOOL_AGE, SENIOR, AgeRange, any_age_in, range_of
from policies.eligibility.parsing.dependants import NEEDS_A_GUARDIAN, is_a_dependants, may_be_a_childs, parents_ask
from policies.eligibility.parsing.prose import ASIDE, Prose
from policies.eligibility.parsing.statements import (
    AND,
    LABEL,
    REQUIREMENT_LABEL,
    SEPARATOR,
    Statement,
    is_for_one_part,
    statements,
)
from policies.eligibility.rules import OLDEST, YOUNGEST_PARENT, AgeRule
from policies.korean.ages import AGE_LIMIT, ages_in

YOUTH_AND_COUPLES = re.compile(r"부부.{0,3}청년|청년 ?[및·,] ?신혼")
OF_ANY_AGE = {"basic_livelihood", "near_poor", "low_income", "single_parent", "disabled", "senior"}
ANY_AGE = AgeRange(None, None)


def age_conditions(prose: Prose) -> Iterator[Condition]:
    fields = AgeRange(prose.record.stated.min_age, prose.record.stated.max_age)
    said = statements(prose, AGE_LIMIT, [*prose.blocks, prose.summary])
    own = [statement for statement in said if not is_a_dependants(statement)]
    main, limits = _main_statement(prose, own, fields), [range_of(statement.match) for statement in own]
    if main is None and fields == ANY_AGE:
        if said and not own:
            yield from _dependants_age(prose, said[0])
        return
    possible = with_exceptions(prose, widest_ages(prose, fields, limits, required=main is not None))
    required = any(statement.required for statement in own)
    if (not required and _lists_others_beside_youth(prose)) or _leaves_couples_out(prose, own):
        possible = possible[0], OLDEST
    if possible[0] >= SENIOR - 1 and main and _names_a_childs_age(main):
        possible = 0, OLDEST  # elders and children, whose list may have lost its commas
    sure, quote = agreed_ages(fields, main)
    if may_be_a_childs(prose, sure, said_of_applicant=bool(own)):
        yield Condition(CheckKey.CHILD_AGE, AgeRule(sure, possible, possible[0] + YOUNGEST_PARENT), quote)
    else:
        yield Condition(CheckKey.AGE, AgeRule(sure, possible, OLDEST if parents_ask(prose, sure) else None), quote)


def _names_a_childs_age(statement: Statement) -> bool:
    return any((age.high or OLDEST) <= LAST_SCHOOL_AGE for age in ages_in(statement.line.text))


def _main_statement(prose: Prose, own: list[Statement], fields: AgeRange) -> Statement | None:
    """A limit on everyone: the text requires it, or repeats the fields' range."""
    # A summary leaves out the other ways in that the audience's own lines show.
    detailed = [statement for statement in own if statement.line in prose.lines] or own
    required = (
        s for s in detailed if s.required and (_is_backed(range_of(s.match), fields) or _stands_alone(prose, s))
    )
    repeated = (statement for statement in own if fields.high and _repeats(prose, statement, fields))
    return next(required, None) or next((s for s in repeated if not is_for_one_part(prose, s)), None)


def _repeats(prose: Prose, statement: Statement, fields: AgeRange) -> bool:
    said = range_of(statement.match)
    opens = statement.line in prose.main_lines[:1]
    return bool(fields.low and said == fields) or (opens and said == AgeRange(None, fields.high))


def _lists_others_beside_youth(prose: Prose) -> bool:
    """In "청년, 수급자, 한부모가족", the range is only that of the 청년, unless the name says that all are young."""
    lists = (ASIDE.sub("", line.text) for line in prose.main_lines if not AND.search(line.text))
    others = (audiences_in(item) for text in lists for item in SEPARATOR.split(text) if not AGE_LIMIT.search(item))
    named = audiences_in(prose.name.text)
    if "youth" not in audiences_in(prose.about_who) or ("청년" in prose.name.text and OF_ANY_AGE.isdisjoint(named)):
        return False
    return any(OF_ANY_AGE.intersection(keys) and "youth" not in keys for keys in others)


def _leaves_couples_out(prose: Prose, own: list[Statement]) -> bool:
    """In a scheme for 청년 and for 신혼부부, an age that is said of no couple is that of the 청년."""
    said_of_couples = any(_is_said_of_couples(statement) for statement in own)
    return bool(own and YOUTH_AND_COUPLES.search(prose.name.text)) and not said_of_couples


def _is_said_of_couples(statement: Statement) -> bool:
    text = statement.line.text
    return bool(REQUIREMENT_LABEL.match(text)) or ("부부" in text and ", 신혼" not in text[statement.match.end() :])


def _is_backed(said: AgeRange, fields: AgeRange) -> bool:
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
        asides = (aside[0] for aside in ASIDE.finditer(statement.line.text) if statement.match[0] in aside[0])
        return not any("경우" in aside or len(audiences_in(aside)) > 1 for aside in asides)
    opens_the_summary = statement.line in prose.summary and statement.match.start() <= len("만 ")
    return is_range and ("youth" in named or opens_the_summary or bool(REQUIREMENT_LABEL.match(statement.line.text)))


def _dependants_age(prose: Prose, said: Statement) -> Iterator[Condition]:
    """A minor's need of a guardian's consent is no limit."""
    if said.required and not NEEDS_A_GUARDIAN.match(said.line.text, said.match.end()):
        possible = (0, OLDEST) if LABEL.match(said.line.text) else any_age_in(prose.everything)
        rule = AgeRule(range_of(said.match).ends, possible, YOUNGEST_PARENT)
        yield Condition(CheckKey.CHILD_AGE, rule, said.quote)
