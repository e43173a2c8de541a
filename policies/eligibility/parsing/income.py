"""Income limits, most of which are a share of 기준 중위소득."""

import re
from collections.abc import Iterator

from policies.eligibility.audiences import audiences_in
from policies.eligibility.conditions import CheckKey, Condition, Question
from policies.eligibility.parsing.income_caps import applicants_own, stated_caps, won_limit
from policies.eligibility.parsing.prose import Prose
from policies.eligibility.parsing.statements import (
    ANY_OF,
    BY_DISCRETION,
    OR,
    SEPARATOR,
    Statement,
    is_for_one_part,
    requirement,
    statements,
)
from policies.eligibility.rules import Earners, IncomeFloorRule, IncomeRule, UnreadRule

SHARE = re.compile(r"(?:중위 ?소득|기준 ?중위)[^\d\n]{0,14}(?:100분의 ?)?(\d{2,3}) ?(?:%|퍼센트|이하)")
PERCENT = re.compile(r"(?<![\d.])(\d{2,3}) ?(?:%|퍼센트)(?! ?(?:지원|감면|할인|초과(?! ?하지)|이상))")
ABOVE_A_SHARE = re.compile(
    r"중위 ?소득[^\d\n]{0,14}\d{2,3} ?%[를을 ]{0,2}초과(?! ?하지|[^\n]{0,16}(?:이하|제외|불가|중단|중지))"
)
ABOVE, UP_TO = (re.compile(rf"(\d{{2,3}}) ?% ?{side}") for side in ("초과", "(?:이[하내]|미만)"))
FLOOR = re.compile(rf"중위 ?소득 ?{ABOVE.pattern}(?! ?[하시인]|[가-힣 ]{0, 3}[은는] )")
BARRED_SHARE = re.compile(
    r"(?:(?!부모|부양).){0,30}?중위 ?소득[^\d]{0,14}(\d{2,3}) ?%[를을 ]{0,2}(?:초과|이상)(?!.{0,8}이하)"
)
OWN_PAY = re.compile(r"본인(?! ?부담)|임금|월 ?급여|개인|근로 ?소득|신청인")
SHARED_INCOME = re.compile("가구|부부|배우자|세대")
BESIDE_A_SHARE = re.compile("중위 ?소득|개인 ?소득")
WAIVED = re.compile(
    r"소득[가-힣 ·]{0,10}(?:무관|[관상][계관] ?없|제한 ?없|기준 ?없|폐지|미적용)"
    r"|예외 ?(?:지원|적용)|(?:서비스|사업)[별에][^\n]{0,12}상이|분야별|성적 ?우수|특기 ?장학"
    r"|(?:그 ?외|초과)[^\n]{0,10}(?:자부담|유료|본인 ?부담(?!금))"
)
OTHER_YARDSTICK = re.compile(
    r"도시 ?근로자|월 ?평균 ?소득|소득 ?\d{0,2} ?분위|\d ?구간 이[하내]|선정 ?기준액"
    r"|소득 ?하위|건강 ?보험료[^\n]{0,20}이하"
)
ABOUT_MEANS = re.compile("소득|수급|차상위|급여|취약|소외|위기|생계|생활이 어려|형편")
AFTER_DEDUCTIONS = re.compile(r"소득 ?(?:인정|평가)액")

# 소득인정액 counts 70% of earnings, so pay somewhat over such a limit may still pass.
COUNTED_EARNINGS = 0.7
# The limits of 기초생활보장 and 한부모가족 support, which are on 소득인정액 whether or not a record says so.
HIGHEST_STATUTORY_SHARE = 65
# 수급자 and 차상위 are within half of the median after deductions. No deduction brings the median itself that low.
RECIPIENTS, RECIPIENTS_AT_MOST = {"basic_livelihood", "near_poor"}, 100
POOREST_BAND = 50


def income_conditions(prose: Prose, audiences: tuple[str, ...]) -> Iterator[Condition]:
    stated = prose.record.stated
    waived = bool(WAIVED.search(prose.about_who) or ABOVE_A_SHARE.search(prose.about_who))
    for_the_poorest = stated.max_income_percent == POOREST_BAND and RECIPIENTS.issuperset(audiences) and not waived
    if limit := _share_limit(prose, waived, for_the_poorest=for_the_poorest) or won_limit(prose, waived):
        yield limit
    elif barred := _barred_share(prose, waived):
        yield barred
    elif other := requirement(prose, OTHER_YARDSTICK):
        yield Condition(CheckKey.INCOME, UnreadRule(), other.quote, Question(other.quote))
    elif stated.max_income_percent and not waived and ABOUT_MEANS.search(prose.everything):
        rule = IncomeRule(stated.max_income_percent, RECIPIENTS_AT_MOST if audiences and for_the_poorest else None)
        yield Condition(CheckKey.INCOME, rule, f"기준 중위소득 {stated.max_income_percent}% 이하")


def floor_conditions(prose: Prose) -> Iterator[Condition]:
    """Only if no part of the scheme is for those at or under it. Property may lift 소득인정액 over any floor."""
    said = requirement(prose, FLOOR)
    if not said or SEPARATOR.search(said.line.text) or AFTER_DEDUCTIONS.search(prose.about_who):
        return
    floor = min(map(int, ABOVE.findall(prose.everything)), default=int(said.match[1]))
    if all(int(share) > floor for share in UP_TO.findall(prose.everything)):
        yield Condition(CheckKey.INCOME, IncomeFloorRule(floor), said.quote)


def _share_limit(prose: Prose, waived: bool, *, for_the_poorest: bool) -> Condition | None:
    found = statements(prose, SHARE, met_by=RECIPIENTS) or statements(prose, SHARE, [prose.summary])
    said = [statement for statement in applicants_own(found) if _shares(statement)]
    if not said:
        return None
    shares = [share for statement in said for share in _shares(statement)]
    firm = not waived and _binds_everyone(prose, said)
    highest = max(shares + _other_tiers(prose))
    fallback = RECIPIENTS_AT_MOST if for_the_poorest and max(shares) <= POOREST_BAND else None
    whose: Earners = "applicant" if all(map(_is_on_own_pay, said)) else "household"
    rule = IncomeRule(min(shares), _before_deductions(prose, highest) if firm else fallback, whose=whose)
    return Condition(CheckKey.INCOME, rule, said[0].quote)


def _other_tiers(prose: Prose) -> list[int]:
    """Shares anywhere in the record, since a part of the scheme may have a higher limit."""
    found = (Statement(line, match, required=False) for line in prose.remarks if (match := SHARE.search(line.text)))
    return [share for statement in applicants_own(list(found)) for share in _shares(statement)[:1]]


def _binds_everyone(prose: Prose, said: list[Statement]) -> bool:
    # A cap in won on a line of its own is the limit of some other kind of applicant, unless it is on 개인소득.
    if any(not BESIDE_A_SHARE.search(cap.line.text) for cap, _ in stated_caps(prose)):
        return False
    # What the benefit says of the audience leaves out the other ways in that the audience's own lines show.
    detailed = [statement for statement in said if statement.line in prose.main_lines] or said
    return any(_is_required(prose, statement) for statement in detailed) and not is_for_one_part(prose, said[0])


def _is_required(prose: Prose, statement: Statement) -> bool:
    """A limit that names nobody is one way in beside 수급자 and 차상위. In any other list it is for everyone."""
    bare = not (audiences_in(statement.line.text) or statement.line.is_note or OR.search(statement.line.text))
    others_in = ANY_OF.search(prose.about_who) or {*RECIPIENTS, "everyone"} & {*audiences_in(prose.about_who)}
    return statement.required or (bare and not others_in and not BY_DISCRETION.search(prose.about_who))


def _is_on_own_pay(statement: Statement) -> bool:
    text = statement.line.text
    return bool(OWN_PAY.search(text, 0, statement.match.start())) and not SHARED_INCOME.search(text)


def _barred_share(prose: Prose, waived: bool) -> Condition | None:
    """A limit given the other way round: "중위소득 140% 초과자는 제외"."""
    barred = [(int(match[1]), line) for line in prose.barred if (match := BARRED_SHARE.match(line.text))]
    if len(barred) != 1:
        return None
    [(share, line)] = barred
    rule = IncomeRule(share, None if waived else _before_deductions(prose, share))
    return Condition(CheckKey.INCOME, rule, line.quote())


def _before_deductions(prose: Prose, share: int) -> int:
    deducted = share <= HIGHEST_STATUTORY_SHARE or AFTER_DEDUCTIONS.search(prose.about_who)
    return round(share / COUNTED_EARNINGS) if deducted else share


def _shares(statement: Statement) -> list[int]:
    """The upper limits from here to the end of the line, as in "120%(맞벌이 180%) 이하"."""
    rest = statement.line.text[statement.match.start(1) :]
    first = [int(statement.match[1])] if statement.match[0].endswith("이하") else []
    return first + [int(share) for share in PERCENT.findall(rest)]
