"""Income limits: a share of 기준 중위소득, or so many won."""

import re
from collections.abc import Iterator

from policies.eligibility.conditions import CheckKey, Condition
from policies.eligibility.prose import Prose
from policies.eligibility.rules import Earners, IncomeRule, UnreadRule
from policies.eligibility.statements import Statement, is_for_one_part, requirement, statements

SHARE = re.compile(r"중위 ?소득[^\d\n]{0,14}(?:100분의 ?)?(\d{2,3}) ?(?:%|퍼센트|이하)")
PERCENT = re.compile(r"(?<![\d.])(\d{2,3}) ?(?:%|퍼센트)(?! ?(?:지원|감면|할인|초과(?! ?하지)|이상))")
ABOVE_A_SHARE = re.compile(
    r"중위 ?소득[^\d\n]{0,14}\d{2,3} ?%[를을 ]{0,2}초과(?! ?하지|[^\n]{0,16}(?:이하|제외|불가|중단|중지))"
)
BARRED_SHARE = re.compile(r"(?:(?!부모|부양).){0,30}?중위 ?소득[^\d]{0,14}(\d{2,3}) ?%[를을 ]{0,2}초과")
EARNINGS = re.compile(
    r"(?:연간?|월|합산) ?(?:평균 ?)?(?:총 ?)?(?:소득|임금)|총 ?급여|연(?= ?[\d,]{1,6} ?천?만 ?원 ?이하의? 소득)"
    r"|소득 ?(?:기준)? ?[:)]? ?연(?= ?\d)"
)
AMOUNT = re.compile(r"(?<![\d.,])\d[\d,.억천백만 ]{0,16}원")
AMOUNT_PART = re.compile(r"(\d+(?:\.\d+)?)? ?([억천백만원])")
SMALL_UNITS, LARGE_UNITS = {"천": 1000, "백": 100}, {"억": 10**8, "만": 10**4, "원": 1}
OTHER_MONEY = re.compile(r"자산|재산|보증금|매출|가액|가격|대출|한도")
SOMEONE_ELSES = re.compile(r"(?:원 ?가구|부양 ?의무자|(?<!한)부모)[^,\n%]{0,20}$")
WAIVED = re.compile(
    r"소득[가-힣 ·]{0,10}(?:무관|[관상][계관] ?없|제한 ?없|기준 ?없|폐지|미적용)"
    r"|예외 ?(?:지원|적용)|(?:서비스|사업)[별에][^\n]{0,6}상이|성적 ?우수|특기 ?장학"
)
OTHER_YARDSTICK = re.compile(
    r"도시 ?근로자|월 ?평균 ?소득|소득 ?\d{0,2} ?분위|\d ?구간 이[하내]|선정 ?기준액"
    r"|소득 ?하위|건강 ?보험료[^\n]{0,20}이하"
)
FOR_COUPLES = re.compile("부부|기혼|맞벌이|신혼|배우자")
AFTER_DEDUCTIONS = re.compile(r"소득 ?(?:인정|평가)액")

# 소득인정액 counts 70% of earnings, so pay somewhat over such a limit may still pass.
COUNTED_EARNINGS = 0.7
# The limits of 기초생활보장 and 한부모가족 support, which are on 소득인정액 whether or not a record says so.
HIGHEST_STATUTORY_SHARE = 65
# 수급자 and 차상위 are within half of the median after deductions. No deduction brings the median itself that low.
RECIPIENTS, RECIPIENTS_AT_MOST = {"basic_livelihood", "near_poor"}, 100
POOREST_BAND = 50
PLAUSIBLE_YEARLY_CAP = range(10**7, 3 * 10**8)


def income_conditions(prose: Prose, audiences: tuple[str, ...]) -> Iterator[Condition]:
    stated = prose.record.stated
    waived = bool(WAIVED.search(prose.about_who) or ABOVE_A_SHARE.search(prose.about_who))
    for_the_poorest = stated.max_income_percent == POOREST_BAND and RECIPIENTS.issuperset(audiences) and not waived
    if limit := _share_limit(prose, waived, for_the_poorest=for_the_poorest) or _won_limit(prose, waived):
        yield limit
    elif barred := _barred_share(prose, waived):
        yield barred
    elif other := requirement(prose, OTHER_YARDSTICK):
        yield Condition(CheckKey.INCOME, UnreadRule(), other.quote)
    elif stated.max_income_percent and not waived:
        rule = IncomeRule(stated.max_income_percent, RECIPIENTS_AT_MOST if audiences and for_the_poorest else None)
        yield Condition(CheckKey.INCOME, rule, f"기준 중위소득 {stated.max_income_percent}% 이하")


def _share_limit(prose: Prose, waived: bool, *, for_the_poorest: bool) -> Condition | None:
    found = statements(prose, SHARE, met_by=RECIPIENTS) or statements(prose, SHARE, [prose.summary])
    limits = [(statement, share) for statement in _own(found) for share in _shares(statement)]
    if not limits:
        return None
    shares = [share for _, share in limits]
    # A cap in won on a line of its own is the limit of some other kind of applicant.
    caps = (s for s in _own(statements(prose, EARNINGS)) if not SHARE.search(s.line.text) and _yearly_caps(s))
    required = any(statement.required for statement, _ in limits) and not is_for_one_part(prose, limits[0][0])
    firm = required and not waived and not any(caps)
    fallback = RECIPIENTS_AT_MOST if for_the_poorest and max(shares) <= POOREST_BAND else None
    rule = IncomeRule(min(shares), _before_deductions(prose, max(shares)) if firm else fallback)
    return Condition(CheckKey.INCOME, rule, limits[0][0].quote)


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


def _won_limit(prose: Prose, waived: bool) -> Condition | None:
    limits = [(statement, cap) for statement in _own(statements(prose, EARNINGS)) for cap in _yearly_caps(statement)]
    field = prose.record.stated.max_yearly_income
    caps = [cap for _, cap in limits] + ([field] if field else [])
    if not caps:
        return None
    firm = not waived and (field or any(statement.required for statement, _ in limits))
    text = " ".join([prose.name.text, *(statement.line.text for statement, _ in limits)])
    # What is left once the couples' caps are set aside.
    single = [cap for statement, _ in limits for cap in _yearly_caps(statement, couples=False)]
    rule = IncomeRule(min(caps), max(caps) if firm else None, "won_a_year", _whose(text), max(single, default=None))
    return Condition(CheckKey.INCOME, rule, limits[0][0].quote if limits else f"연소득 {caps[0] // 10_000:,}만 원 이하")


def _whose(text: str) -> Earners:
    if re.search("부부|배우자", text):
        return "couple"
    return "household" if re.search("가구 ?[연월소합]", text) else "applicant"


def _yearly_caps(statement: Statement, *, couples: bool = True) -> list[int]:
    text, start = statement.line.text, statement.match.end()
    rest = OTHER_MONEY.split(text[start:])[0]
    if not re.search("이하|미만|이내", rest):
        return []
    months = 12 if statement.match[0].startswith("월") else 1
    found = (match for match in AMOUNT.finditer(rest) if couples or not _is_for_couples(text[: start + match.start()]))
    return [amount for match in found if (amount := _won(match) * months) in PLAUSIBLE_YEARLY_CAP]


def _is_for_couples(before: str) -> bool:
    """Going by the words since the amount before."""
    words = AMOUNT.split(before)[-1]
    return bool(FOR_COUPLES.search(words)) and not re.search("본인|미혼|청년|단독", words)


def _won(amount: re.Match[str]) -> int:
    """Reads 4,800만 원, 48백만 원 and 1억 2천5백만 원."""
    total = group = 0.0
    for number, unit in AMOUNT_PART.findall(amount[0].replace(",", "")):
        group += float(number or 0) * SMALL_UNITS.get(unit, 1)
        if unit in LARGE_UNITS:
            total, group = total + group * LARGE_UNITS[unit], 0
    return round(total)


def _own(found: list[Statement]) -> list[Statement]:
    """Without limits on parents or other supporters, whose income no profile holds."""
    return [s for s in found if not SOMEONE_ELSES.search(s.line.text, 0, s.match.start())]
