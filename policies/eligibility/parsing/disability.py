"""What a scheme asks of the disabled person, who may be anyone at home and not the applicant."""

import re
from collections.abc import Iterator

from accounts.person import Gender
from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.parsing.age_ranges import ADULT, any_age_in
from policies.eligibility.parsing.classifier import Guess
from policies.eligibility.parsing.dependants import DEPENDANT
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.restrictions import DisabledMemberRule
from policies.eligibility.rules import OLDEST
from policies.korean.ages import AGE_LIMIT

ANY_AGE = (0, OLDEST)
DISABLED = frozenset({"disabled", "severely_disabled"})
THEN_DISABLED = re.compile(rf"(?:(?!{DEPENDANT}|부모|키우|양육|또는|및 )[^,\n]){{0,30}}(?<!비)장애")
OTHERS_TOO = re.compile("장애 ?(?:아|학생|청소년)|보호자|계속 지원")
ADULTS = re.compile("성인 ?(?:발달 ?)?장애")
WOMEN, MEN = re.compile("여성 ?장애"), re.compile("남성|남편|아내|배우자|부부|부 ?또는|가정")


def disability_conditions(prose: Prose, guess: Guess) -> Iterator[Condition]:
    if any(DISABLED.isdisjoint(way) for way in guess.ways):
        return
    for line in (prose.name, *prose.main_lines[:1], *prose.summary[:1]):
        if (ages := _ages_of_the_disabled(line.text, prose)) != ANY_AGE:
            yield Condition(CheckKey.AGE, DisabledMemberRule(ages), line.quote())
            break
    if WOMEN.search(prose.name.text) and not MEN.search(prose.about_who):
        yield Condition(CheckKey.GENDER, DisabledMemberRule(gender=Gender.FEMALE), prose.name.quote())


def _ages_of_the_disabled(text: str, prose: Prose) -> tuple[int, int]:
    if OTHERS_TOO.search(prose.about_who):
        return ANY_AGE
    if any(THEN_DISABLED.match(text, match.end()) for match in AGE_LIMIT.finditer(text)):
        return any_age_in(prose.everything)
    return (ADULT, OLDEST) if ADULTS.search(text) and not AGE_LIMIT.search(prose.everything) else ANY_AGE
