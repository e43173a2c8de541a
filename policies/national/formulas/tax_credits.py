"""근로장려금 and 자녀장려금, which are claimed in May on the year before's earnings."""

from collections.abc import Callable
from datetime import date
from decimal import Decimal

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Relation
from policies.national.case import Case, shared
from policies.national.figures import Figure
from policies.national.ranges import (
    ENDLESS,
    NO,
    YES,
    Fact,
    Number,
    Range,
    any_of,
    exactly,
    least,
    most,
    total,
    truth,
    unknown,
    when,
)
from policies.national.residents import MONTHS, Resident
from policies.national.wording import percent
from policies.national.worksheet import Per, Worksheet, formula

OWN_INCOME = gettext_noop("The year's income")
COUPLES_INCOME = gettext_noop("The year's income, with a spouse's")


def _has_passed(case: Case, deadline: str) -> bool:
    return case.on > date(case.on.year, *case.figures["tax_credits"][deadline])


def _earnings(case: Case, earner: Resident) -> Range:
    """In the year that the next claim is for: last year, or this one once the late window has shut."""
    member, now = earner.member, case.incomes[earner].earned
    is_next_years = _has_passed(case, "late_until")
    year, fact = case.on.year - (not is_next_years), earner.fact("last_year_earnings")
    if member.last_year_earnings is not None and not (is_next_years and (now.surely or earner.is_jobless)):
        return exactly(member.last_year_earnings)
    if earner.has_left_work and earner.is_jobless:
        left = member.left_work or case.on
        months = min(max((left.year - year) * MONTHS + left.month, 0), MONTHS)
        now = earner.last_wage
    else:
        months = MONTHS
    if is_next_years:
        return (now * months).assuming(gettext_noop("Pay was the same all year."), earner.fact("employment"))
    return (now * months).assuming(gettext_noop("Pay was the same all last year."), fact)


@shared
def _years_pay(case: Case) -> list[Range]:
    return [_earnings(case, one) for one in case.couple]


def _is_dependent_child(child: Resident) -> Range:
    return child.is_minor | child.is_severely_disabled


def _has_two_earners(case: Case) -> Range:
    """Neither a couple's total nor silence about a spouse shows that only one of them earns."""
    pay, enough = _years_pay(case), case.figures["tax_credits"]["second_earner_from"]
    if not case.spouse:
        may_be_married = (case.strangers > 0) & unknown(case.applicant.fact("marital"), 0, 1)
        return NO if case.applicant.member.marital else may_be_married & (pay[0] >= enough)
    untold = [one for one in case.couple if not one.member.employment and not one.is_jobless]
    if untold and case.household.monthly_income and not any(one.has_stated_earnings for one in case.couple):
        return (total(pay) >= 2 * enough) & unknown(untold[-1].fact("employment"), 0, 1)
    return least(*pay) >= enough


@shared
def _household_kinds(case: Case) -> dict[str, Range]:
    """Whether the household is of each kind that the credits tell apart."""
    rules = case.figures["tax_credits"]
    two = _has_two_earners(case)
    parents = (
        (one.age >= rules["dependent_parent_from_age"])
        & ((case.incomes[one].earned + case.incomes[one].unearned) * MONTHS <= rules["dependant_income"])
        for one in case.related(*ELDERS)
    )
    has_family = (
        YES if case.spouse else any_of([*map(_is_dependent_child, case.children), *parents]) | (case.strangers > 0)
    )
    return {"single": ~has_family, "one_earner": has_family & ~two, "two_earners": two}


def _by_kind(
    case: Case, value: Callable[[str], Range], kinds: tuple[str, ...] = ("single", "one_earner", "two_earners")
) -> Range:
    possible = [(is_so, value(kind)) for kind in kinds if (is_so := _household_kinds(case)[kind]).possibly]
    result = possible[-1][1]
    for is_so, amount in reversed(possible):
        result = when(is_so, amount, result)
    return result


def _qualifies(case: Case, sheet: Worksheet, limit: Range) -> bool:
    rules, pay = case.figures["tax_credits"], total(_years_pay(case))
    works = any(one.has_left_work or (one.member.employment and not one.is_jobless) for one in case.couple)
    sheet.concerns(
        pay > 0, gettext_noop("It is only for those who earned from work or a business that year."), hinted=works
    )
    unearned = total(case.incomes[one].unearned for one in case.couple) * MONTHS
    if not sheet.limit(COUPLES_INCOME if case.spouse else OWN_INCOME, pay + unearned, limit, under=True):
        return False
    if case.related(Relation.PARENT):
        sheet.assume(gettext_noop("Nobody else in the home claims it."))
    return sheet.limit(
        gettext_noop("Assets, with debts not taken off"), case.assets.gross, rules.won("assets_under"), under=True
    )


def _pay(case: Case, sheet: Worksheet, amount: Range, at_least: Callable[[Range], Range] = exactly) -> None:
    rules = case.figures["tax_credits"]
    sheet.step(gettext_noop("On earnings of {pay}: {amount}"), pay=total(_years_pay(case)), amount=amount)
    is_reduced = case.assets.gross >= rules["reduced_from"]
    if is_reduced.possibly:
        sheet.step(
            gettext_noop("Only {share} is paid with assets of {assets} or more"),
            share=percent(rules["reduced_share"]),
            assets=rules.won("reduced_from"),
        )
    is_late = NO
    if _has_passed(case, "on_time_until") and not _has_passed(case, "late_until"):
        is_late = ~truth(case.household.filed_in_may, Fact("filed_in_may"))
    else:
        sheet.remark(gettext_noop("It is claimed in May, on the earnings of the year before."))
    if is_late.possibly:
        month, day = rules["late_until"]
        late = gettext_noop("If it was not claimed in May, {share} is paid on a claim made by {month}/{day}.")
        sheet.remark(late, share=percent(rules["late_share"]), month=month, day=day)
    sheet.pay(at_least(amount * when(is_reduced, rules["reduced_share"], 1) * when(is_late, rules["late_share"], 1)))


@formula("105100000001", "근로장려금", Per.YEAR)
def earned_income_credit(case: Case, sheet: Worksheet) -> None:
    rules, pay = case.figures["earned_income_credit"], total(_years_pay(case))
    if _qualifies(case, sheet, _by_kind(case, lambda kind: exactly(rules[kind]["ends_at"]))):
        is_rising = _by_kind(case, lambda kind: pay < rules[kind]["rises_to"])
        amount = _by_kind(case, lambda kind: _credit(rules[kind], pay))
        _pay(case, sheet, amount, lambda paid: _rounded_up(rules, paid, is_rising))


def _credit(schedule: dict[str, int], pay: Range) -> Range:
    """It rises with pay, stays flat, and falls to nothing."""

    def at(earned: Number) -> Number:
        if earned == ENDLESS:
            return 0
        rising = Decimal(earned) * schedule["most"] / schedule["rises_to"]
        falling = Decimal(schedule["ends_at"] - earned) * schedule["most"] / (schedule["ends_at"] - schedule["flat_to"])
        return max(min(rising, falling, Decimal(schedule["most"])), Decimal(0))

    peak = min(max(schedule["rises_to"], pay.low), pay.high)
    return pay.joined(pay, min(at(pay.low), at(pay.high)), at(peak))


def _rounded_up(rules: Figure, amount: Range, is_rising: Range) -> Range:
    return when(
        amount < rules["nothing_under"], 0, most(amount, when(is_rising, rules["least_rising"], rules["least_falling"]))
    )


@formula("WLF00001148", "자녀장려금", Per.YEAR)
def child_credit(case: Case, sheet: Worksheet) -> None:
    rules, pay = case.figures["child_credit"], total(_years_pay(case))
    children = total(map(_is_dependent_child, case.children))
    refusal = gettext_noop("It is for children under {age}.")
    sheet.concerns(
        case.any_child(_is_dependent_child), refusal, hinted=children.possibly, age=case.figures["ages"]["adult"]
    )
    if not (sheet.eligible.possibly and _qualifies(case, sheet, rules.won("ends_at")) and children.possibly):
        return

    def each(kind: str) -> Range:
        start = rules["flat_to"][kind]
        fall = (least(most(pay, start), rules["ends_at"]) - start) * (rules["most"] - rules["least"])
        return rules.won("most") - fall / (rules["ends_at"] - start)

    sheet.assume(gettext_noop("No child tax credit (자녀세액공제) was taken, which would be subtracted."))
    _pay(case, sheet, _by_kind(case, each, tuple(rules["flat_to"])) * most(children, 1))
