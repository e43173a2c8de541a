"""생계급여, 의료급여, 주거급여, 교육급여 and 차상위계층."""

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Disability, School
from accounts.person import Group, Housing
from policies.national.assets import HOUSING
from policies.national.case import Case, shared
from policies.national.formulas.recognised_income import (
    BENEFITS,
    RecognisedIncome,
    recognised_for_medical_aid,
    recognised_income,
)
from policies.national.ranges import (
    MAYBE,
    NO,
    YES,
    Fact,
    Number,
    Range,
    any_of,
    exactly,
    excess,
    is_among,
    least,
    most,
    told,
    told_or,
    total,
    when,
)
from policies.national.residents import MONTHS, Resident
from policies.national.wording import percent
from policies.national.worksheet import Per, Worksheet, formula
from policies.national.zones import by_zone

PARENTS_INCOME = Fact("parents_income")
WEALTHY_RELATIVES = Fact("wealthy_relatives")
PARENTS = 2
SCHOOLS = (School.ELEMENTARY, School.MIDDLE, School.HIGH)


def line_for(case: Case, benefit: str, size: Range | None = None) -> Range:
    return case.of_median(case.figures["benefit_lines"][benefit], size)


@shared
def counts_with_parents(case: Case) -> Range:
    """Someone young and unmarried is one household with their parents, wherever those live."""
    rules, applicant = case.figures["separate_household"], case.applicant
    has_own_family = bool(case.spouse or case.children) or Group.CARE_LEAVER in applicant.member.groups
    if has_own_family or case.related(*ELDERS) or applicant.has(Disability.SEVERE).surely:
        return NO
    earns_little = case.incomes[applicant].earned < case.of_median(rules["income_of_median"], exactly(1))
    has_parents = told(case.household.parents_income, PARENTS_INCOME) > 0
    return (applicant.age < rules["from_age"]) & earns_little & has_parents


def _means_test(
    case: Case, sheet: Worksheet, benefit: str, income: RecognisedIncome, size: Range | None = None
) -> bool:
    if not income.test(sheet, line_for(case, benefit, size)):
        return False
    if case.belongs_to(Group.BASIC_LIVELIHOOD) and not case.receives(*BENEFITS.values()):
        sheet.assume(gettext_noop("This benefit is not among those already received."), case.applicant.fact("receives"))
    together = counts_with_parents(case)
    if not together.possibly:
        return sheet.require(~together, "")
    parents = told(case.household.parents_income, PARENTS_INCOME) * (1 - case.figures["income_deductions"]["work_rate"])
    could_pass = MAYBE & (income.amount + parents <= line_for(case, benefit, case.size + PARENTS))
    age = case.figures["separate_household"]["from_age"]
    if case.applicant.age.is_exact:
        sheet.remark(
            gettext_noop(
                "Under {age} and unmarried, the parents' income and assets count too, even if they live apart."
            ),
            age=age,
        )
    refusal = gettext_noop(
        "Under {age} and unmarried, the parents' income counts too, and together it is over the limit."
    )
    return sheet.require(~together | could_pass, refusal, age=age)


def _require_no_wealthy_relatives(case: Case, sheet: Worksheet) -> bool:
    limit = case.figures["relatives_limit"]
    wealthy = told_or(
        case.household.wealthy_relatives, WEALTHY_RELATIVES, NO, gettext_noop("No parent or child is very well off.")
    )
    refusal = gettext_noop("A parent or child has over {income} a year, or over {property} in property.")
    return sheet.require(~wealthy, refusal, income=limit.won("yearly_income"), property=limit.won("property"))


@formula("WII000001410", "생계급여")
def livelihood(case: Case, sheet: Worksheet) -> None:
    income = recognised_income(case)
    if _means_test(case, sheet, "livelihood", income) and _require_no_wealthy_relatives(case, sheet):
        paid_for = case.size - sum(bool(one.member.declines_work) for one in case.residents)
        line = line_for(case, "livelihood", paid_for)
        amount = excess(line, income.amount)
        sheet.step(gettext_noop("The standard of {line}, less recognised income: {amount}"), line=line, amount=amount)
        sheet.pay(amount)


@formula("999000000043", "의료급여")
def medical_aid(case: Case, sheet: Worksheet) -> None:
    if not (
        _means_test(case, sheet, "medical", recognised_for_medical_aid(case))
        and _require_no_wealthy_relatives(case, sheet)
    ):
        return
    household = case.household
    no_children = household.children == 0 or not case.applicant.is_old.possibly
    no_parents = household.parents_income == 0 or case.applicant.is_old.surely or case.belongs_to(Group.CARE_LEAVER)
    if (no_children and no_parents) or any_of(one.has(Disability.SEVERE) for one in case.residents).surely:
        sheet.remark(gettext_noop("It pays most hospital and pharmacy bills, not cash."))
    else:
        sheet.require(MAYBE, "")
        sheet.remark(gettext_noop("It pays most medical bills. The means of parents and children are tested too."))


@formula("336000000096", "주거급여")
def housing_benefit(case: Case, sheet: Worksheet) -> None:
    income, rules = recognised_income(case), case.figures["housing_benefit"]
    if not _means_test(case, sheet, "housing", income):
        return
    if case.tenure == Housing.OWNER:
        repairs = Range(rules["repairs"][0], rules["repairs"][-1])
        sheet.remark(
            gettext_noop("An owner gets repairs in place of cash: {repairs}, by the state of the home."),
            repairs=repairs,
        )
        return
    deposit = (case.assets.deposit * rules["deposit_yearly_rate"] / MONTHS).rounded_down(rules["rounding"])
    rent, cap = case.rent + deposit, rent_cap(case)
    is_tenant = ~is_among(case.tenure, [Housing.FAMILY], HOUSING)
    pays = YES if case.tenure in (Housing.MONTHLY_RENT, Housing.JEONSE) else is_tenant & (rent > 0)
    if not sheet.require(pays, gettext_noop("It helps with rent, and none is paid.")):
        return
    above = excess(least(income.amount, line_for(case, "housing")), line_for(case, "livelihood"))
    own_share = (above * rules["own_share"]).rounded_down(rules["rounding"])
    amount = most(least(rent, cap) - own_share, rules["minimum"])
    sheet.step(
        gettext_noop("Rent, with {rate} a year of the deposit: {rent}"),
        rate=percent(rules["deposit_yearly_rate"]),
        rent=rent,
    )
    sheet.step(gettext_noop("The most that is paid here for a household of this size: {cap}"), cap=cap)
    if own_share.possibly:
        sheet.step(gettext_noop("Less the household's own share, for its income: {share}"), share=own_share)
    is_dear = rent > cap * rules["dear_rent_multiple"]
    if is_dear.surely:
        sheet.remark(gettext_noop("The rent is so far above the local cap that only the minimum is paid."))
    sheet.pay(when(is_dear, rules["minimum"], amount))


def rent_cap(case: Case) -> Range:
    caps, rules = case.figures["rent_caps"], case.figures["housing_benefit"]

    def cap(table: list[int], people: Number) -> Number:
        amount: Number = table[min(int(people), len(table)) - 1]
        for _ in range(len(table), int(people), rules["further_people"]):
            amount = amount * (1 + rules["further_rate"]) // rules["cap_rounding"] * rules["cap_rounding"]
        return amount

    def across_zones(people: Number) -> Range:
        return by_zone(
            "rent", case.household.region, {zone: cap(table, people) for zone, table in caps.edition.values.items()}
        )

    smallest, largest = across_zones(case.size.low), across_zones(case.size.high)
    return caps.dated(smallest.joined(case.size, smallest.low, largest.high))


@formula("134200000003", "교육급여", Per.YEAR)
def education_benefit(case: Case, sheet: Worksheet) -> None:
    pupils = {one: is_pupil for one in case.residents if (is_pupil := _is_pupil(case, one)).possibly}
    anyone = any_of(pupils.values()) | case.has_unknown_children
    sheet.concerns(anyone, gettext_noop("It is for pupils at elementary, middle or high school."), hinted=bool(pupils))
    if sheet.eligible.possibly and _means_test(case, sheet, "education", recognised_income(case)) and pupils:
        amounts = [_for_pupil(case, one, is_pupil) for one, is_pupil in pupils.items()]
        for amount in amounts:
            sheet.step(gettext_noop("For one pupil, a year: {amount}"), amount=amount)
        sheet.pay(total(amounts))


def _is_pupil(case: Case, child: Resident) -> Range:
    ages = case.figures["ages"]
    if not (child.member.school or child.member.education):
        if child.age.low >= ages["adult"] and not child.age.is_exact:
            return NO
        if child.age.between(ages[School.ELEMENTARY][0] + 1, ages[School.HIGH][1] - 1).surely:
            return YES
    return any_of(child.attends(school) for school in SCHOOLS)


def _for_pupil(case: Case, child: Resident, is_pupil: Range) -> Range:
    rates = case.figures["education_benefit"]
    attends = {school: child.attends(school) for school in SCHOOLS}
    possible = [rates[school] for school in SCHOOLS if attends[school].possibly]
    return rates.dated(when(is_pupil, is_pupil.joined(any_of(attends.values()), min(possible), max(possible))))


@formula("near-poor", "차상위")
def near_poor(case: Case, sheet: Worksheet) -> None:
    sheet.received |= case.belongs_to(Group.NEAR_POOR)
    sheet.bears = not (livelihood(case).eligible.surely or case.belongs_to(Group.BASIC_LIVELIHOOD))
    if _means_test(case, sheet, "near_poor", recognised_income(case)):
        sheet.remark(gettext_noop("A status, not cash: it lowers medical, power and phone bills."))


@shared
def is_recipient(case: Case) -> Range:
    """Of any of the four benefits."""
    if case.belongs_to(Group.BASIC_LIVELIHOOD):
        return YES
    return any_of(benefit(case).eligible for benefit in (livelihood, medical_aid, housing_benefit, education_benefit))


@shared
def is_recipient_or_near_poor(case: Case) -> Range:
    return is_recipient(case) | near_poor(case).eligible


def require_low_income(case: Case, sheet: Worksheet, status: Range, benefit: str) -> bool:
    """For programmes that follow from a status. A refusal gives the margin by which that status was missed."""
    if not status.possibly:
        income = recognised_income(case)
        income.test(sheet, line_for(case, benefit))
    return sheet.require(status, gettext_noop("It is only for households with basic livelihood benefits or the like."))
