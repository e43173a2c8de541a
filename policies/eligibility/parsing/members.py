"""Who must be at home: a baby under a year old, a disabled adult, someone born by 1930."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from accounts.person import Gender
from policies.eligibility.at_home import LAST_BABY_AGE
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.kinds import kinds_in
from policies.eligibility.members import MONTHS, Ages, MemberRule
from policies.eligibility.parsing.age_mentions import AN_AGE, BY_BIRTH, ages_anywhere, is_a_babys
from policies.eligibility.parsing.age_ranges import ADULT
from policies.eligibility.parsing.classifier import Guess
from policies.eligibility.parsing.dependants import DEPENDANT
from policies.eligibility.parsing.doubtful_words import AGE_WAIVERS
from policies.eligibility.parsing.lists import STANDINGS, is_asked_of_all
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import SEPARATOR, statements
from policies.eligibility.rules import OLDEST, AgeRule
from policies.korean.ages import AGE_LIMIT

BABY = (0, (LAST_BABY_AGE + 1) * MONTHS - 1)
PLANNERS = frozenset({"would_be_parent", "young_couple"})
DISABLED = frozenset({"disabled", "severely_disabled"})
THEN_DISABLED = re.compile(rf"(?:(?!{DEPENDANT}|부모|키우|양육|또는|및 )[^,\n]){{0,30}}(?<!비)장애")
OTHERS_TOO = re.compile("장애 ?(?:아|학생|청소년)|보호자|계속 지원")
ADULTS = re.compile("성인 ?(?:발달 ?)?장애")
SPOUSES = re.compile(r"(?:부부|남녀) ?(?:(?P<both>모두)|중 ?[1한])[^,]{0,12}$")
WOMEN, MEN = re.compile("여성 ?(?:중증 ?)?장애"), re.compile("남성|남편|아내|배우자|부부|부 ?또는|가정")


def member_conditions(prose: Prose, guess: Guess, checks: Sequence[Condition]) -> Iterator[Condition]:
    if all(way & DISABLED for way in guess.ways):
        yield from _of_the_disabled(prose)
    # National programmes stay open to those who plan ahead, and so do schemes that name them.
    if prose.record.stated.only_for or any(way & PLANNERS for way in guess.ways):
        return
    is_checked = any(isinstance(one.rule, AgeRule) for one in checks)
    found = next(_of_anyone(prose, is_checked=is_checked), None) or _of_a_birth(prose, guess)
    if found and not any(doubt.quote_from(prose) for doubt in AGE_WAIVERS):
        yield found


def _of_a_birth(prose: Prose, guess: Guess) -> Condition | None:
    """A grant that is paid for years still began with the babies of some year."""
    if not all("baby" in way for way in guess.likeliest) or not (quote := prose.quote_with(BY_BIRTH, prose.remarks)):
        return None
    ages = ages_anywhere(prose)
    return Condition(CheckKey.CHILD_AGE, MemberRule(replace(ages, months=(BABY, *ages.months))), quote)


def _of_anyone(prose: Prose, *, is_checked: bool) -> Iterator[Condition]:
    for said in (one for one in statements(prose, AN_AGE) if one.required and not one.line.is_note):
        of_a_couple = SPOUSES.search(said.line.text, 0, said.match.start())
        if of_a_couple and _is_only_for_couples(prose):
            rule = MemberRule(ages_anywhere(prose), both_spouses=bool(of_a_couple["both"]))
        elif is_asked_of_all(prose, said) and not (is_checked and AGE_LIMIT.fullmatch(said.match[0])):
            rule = MemberRule(ages_anywhere(prose))
        else:
            continue
        yield Condition(CheckKey.CHILD_AGE if is_a_babys(said.match) else CheckKey.AGE, rule, said.quote)


def _is_only_for_couples(prose: Prose) -> bool:
    name = prose.name.text
    return STANDINGS.intersection(kinds_in(name)) <= {"newlywed"} and not SEPARATOR.search(name)


def _of_the_disabled(prose: Prose) -> Iterator[Condition]:
    required = (said.line for said in statements(prose, AGE_LIMIT) if said.required)
    for line in (prose.name, *prose.main_lines[:1], *prose.summary[:1], *required):
        if ages := _ages_of_the_disabled(line.text, prose):
            yield Condition(CheckKey.AGE, MemberRule(ages, disabled=True), line.quote())
            break
    if WOMEN.search(prose.name.text) and not MEN.search(prose.about_who):
        yield Condition(CheckKey.GENDER, MemberRule(gender=Gender.FEMALE, disabled=True), prose.name.quote())


def _ages_of_the_disabled(text: str, prose: Prose) -> Ages | None:
    if OTHERS_TOO.search(prose.about_who):
        return None
    if any(THEN_DISABLED.match(text, match.end()) for match in AGE_LIMIT.finditer(text)):
        return ages_anywhere(prose)
    is_for_adults = ADULTS.search(text) and not AGE_LIMIT.search(prose.everything)
    return Ages(((ADULT * MONTHS, OLDEST * MONTHS),)) if is_for_adults else None
