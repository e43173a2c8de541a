"""기초연금, 장애인연금 and 장애수당."""

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Disability
from policies.national.case import Case
from policies.national.figures import Figure
from policies.national.formulas.basic_livelihood import (
    is_recipient,
    is_recipient_or_near_poor,
    livelihood,
    medical_aid,
    require_low_income,
)
from policies.national.formulas.pension_means import Unit, basic_pension_of, before_reductions, means, shares, units
from policies.national.formulas.recognised_income import NAME
from policies.national.ranges import NO, Fact, Range, any_of, exactly, least, most, total, when
from policies.national.residents import NO_OTHER_DISABILITY, Resident
from policies.national.worksheet import Worksheet, formula

OCCUPATIONAL = gettext_noop(
    "As a rule it is not paid to those with a civil service, teachers' or military pension, or their spouses."
)


def _means_test(case: Case, sheet: Worksheet, unit: Unit, figure: Figure) -> bool:
    income, assets = means(case, unit, figure["wage_disregard"])
    sheet.step(gettext_noop("Own and spouse's income, after the wage deduction: {amount}"), amount=income)
    sheet.step(gettext_noop("Assets above the allowance, counted as income: {amount}"), amount=assets)
    sheet.require(~unit.has_occupational_pension, OCCUPATIONAL)
    return sheet.limit(NAME, income + assets, unit.limit(figure))


def _join(sheet: Worksheet, results: list[Worksheet]) -> None:
    """Joins the results of several people or couples, each of whom is tested apart."""
    passed = [result for result in results if result.amount is not None]
    shown = passed or results
    sheet.steps += [step for result in shown for step in result.steps]
    sheet.note = shown[0].note
    if refusal := shown[0].refusal:
        sheet.require(shown[0].eligible, refusal.text, **refusal.values)
        return
    sheet.require(any_of(result.eligible for result in passed), "")
    amounts = [(result.eligible, result.amount) for result in passed if result.amount is not None]
    sheet.pay(total(when(eligible, amount) for eligible, amount in amounts) if amounts[1:] else amounts[0][1])


@formula("WLF00001164", "기초연금 기초노령연금")
def basic_pension(case: Case, sheet: Worksheet) -> None:
    age, eldest = case.figures["ages"]["old"], max(one.age.high for one in case.residents)
    old = [one for one in case.residents if one.is_old.possibly]
    hinted = any(one.member.relation in ELDERS or one.member.pension for one in old)
    young = gettext_noop("It starts at {age}, which is {years} years away.")
    if sheet.concerns(any_of(one.is_old for one in case.residents), young, hinted=hinted, age=age, years=age - eldest):
        _join(sheet, [_basic_pension(case, unit) for unit in units(case) if set(unit.people) & set(old)])


def _basic_pension(case: Case, unit: Unit) -> Worksheet:
    sheet, figure = Worksheet(case), case.figures["basic_pension"]
    sheet.require(any_of(one.is_old for one in unit.people), "")
    if not _means_test(case, sheet, unit, figure):
        return sheet
    full = figure.won("full")
    dues = [
        when(is_recipient(case), full, before_reductions(case.figures, case.incomes[one].pension))
        for one in unit.people
    ]
    amount = basic_pension_of(case, unit, dues).rounded_down()
    sheet.step(gettext_noop("The full rate for one person: {full}"), full=full)
    if any(
        case.incomes[one].pension.is_exact and due.low < full.low for one, due in zip(unit.people, dues, strict=True)
    ):
        sheet.remark(
            gettext_noop("A 국민연금 of this size may reduce it. The pension service (1355) has the exact figure.")
        )
    if unit.people[1:] and all(one.is_old.surely for one in unit.people) and total([*dues, amount]).is_exact:
        one, other = shares(case.figures, amount.low, dues[0].low, dues[1].low)
        sheet.step(gettext_noop("A couple get less each: {one} and {other}"), one=exactly(one), other=exactly(other))
    sheet.step(gettext_noop("After reductions, a month: {amount}"), amount=amount)
    sheet.pay(amount)
    return sheet


def _disabled_adults(case: Case, sheet: Worksheet, degree: Disability, refusal: str) -> dict[Resident, Range]:
    """Each who may have this degree of disability, and whether they do. With no sign of any, the applicant."""
    disabled = [one for one in case.residents if one.is_disabled.surely]
    if any(one.member.disability is None for one in case.residents[not disabled :] if one not in disabled):
        sheet.presume(NO_OTHER_DISABILITY, Fact("disability"))
    tests = {one: one.has(degree) & ~one.is_minor for one in disabled or [case.applicant]}
    sheet.concerns(any_of(tests.values()), refusal, hinted=bool(disabled))
    return {one: test for one, test in tests.items() if test.possibly}


@formula("SD0000016119", "장애인연금")
def disability_pension(case: Case, sheet: Worksheet) -> None:
    refusal = gettext_noop("It is for adults with a registered severe disability.")
    if claimants := _disabled_adults(case, sheet, Disability.SEVERE, refusal):
        sheet.assume(gettext_noop("The disability is of the old grade 1 or 2, or grade 3 with a second disability."))
        results = [
            _disability_pension(case, unit, one, claimants)
            for unit in units(case)
            for one in unit.people
            if one in claimants
        ]
        _join(sheet, results)


def _disability_pension(case: Case, unit: Unit, claimant: Resident, claimants: dict[Resident, Range]) -> Worksheet:
    sheet, rules = Worksheet(case), case.figures["disability_pension"]
    sheet.require(claimants[claimant], "")
    if not _means_test(case, sheet, unit, rules):
        return sheet
    both_draw = any_of(claimants.get(one, NO) & ~one.is_old for one in unit.people if one is not claimant)
    rate = rules.won("full") * when(both_draw, 1 - rules["couple_reduction"], 1)
    headroom = unit.limit(rules) - total(means(case, unit, rules["wage_disregard"]))
    each = when(both_draw, most(headroom, 1) / len(unit.people), most(headroom, 1))
    tapered = least(rate, each.rounded_up(rules["taper_step"]))
    base = when(claimant.is_old, 0, when(is_recipient(case), rate, tapered))
    addition = when(claimant.is_old, _addition(case, rules["addition_when_old"]), _addition(case, rules["addition"]))
    sheet.step(gettext_noop("The basic part, {base}, and the addition, {addition}"), base=base, addition=addition)
    if claimant.is_old.surely:
        sheet.remark(gettext_noop("From 65 the basic part is replaced by 기초연금, which needs a claim of its own."))
    sheet.pay(base + rules.dated(addition))
    return sheet


def _addition(case: Case, rates: dict[str, int]) -> Range:
    is_poorest = livelihood(case).eligible | medical_aid(case).eligible
    return when(
        is_poorest, rates["recipient"], when(is_recipient_or_near_poor(case), rates["near_poor"], rates["other"])
    )


@formula("SPE000000010", "장애수당")
def disability_allowance(case: Case, sheet: Worksheet) -> None:
    refusal = gettext_noop("It is for adults with a registered mild disability.")
    claimants = _disabled_adults(case, sheet, Disability.MILD, refusal)
    if claimants and require_low_income(case, sheet, is_recipient_or_near_poor(case), "near_poor"):
        sheet.pay_each(case.figures["disability_allowance"].won("amount"), total(claimants.values()))
