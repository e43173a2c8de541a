"""긴급복지, 국민취업지원제도, young people's allowances, and the vouchers that follow from a status."""

from datetime import date

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Disability, JobLoss
from accounts.person import Group, Housing
from policies.national.assets import HOUSING
from policies.national.case import Case, by_size
from policies.national.formulas.basic_livelihood import (
    PARENTS,
    PARENTS_INCOME,
    counts_with_parents,
    housing_benefit,
    is_recipient,
    is_recipient_or_near_poor,
    livelihood,
    require_low_income,
)
from policies.national.formulas.children import single_parent_support
from policies.national.formulas.unemployment import draws_jobseeker_benefit, job_loser, presume_one_job_loser
from policies.national.ranges import (
    MAYBE,
    NO,
    NOTHING,
    YES,
    Fact,
    Range,
    any_of,
    excess,
    is_among,
    least,
    most,
    told,
    total,
    truth,
    unknown,
    when,
)
from policies.national.residents import STUDENTS, Resident
from policies.national.worksheet import Per, Worksheet, formula
from policies.national.zones import by_zone

INCOME = gettext_noop("The household's monthly income")
ASSETS = gettext_noop("Assets")
AGES = gettext_noop("It is for those aged {youngest} to {oldest}.")
ON_LIVELIHOOD = gettext_noop("It is not paid beside 생계급여.")
ON_JOBSEEKER_BENEFIT = gettext_noop("It is not paid while 구직급여 can be had.")


@formula("135200005003", "긴급복지 긴급생계")
def emergency_support(case: Case, sheet: Worksheet) -> None:
    rules, amounts, worker = case.figures["emergency_support"], case.figures["emergency_amounts"], job_loser(case)
    presume_one_job_loser(case, sheet)
    disaster, lost_living = truth(case.household.emergency, Fact("emergency")), _has_lost_living(case, worker)
    hinted = bool(worker.member.job_loss) and lost_living.possibly
    if hinted and not disaster.surely:
        sheet.require(~draws_jobseeker_benefit(case), ON_JOBSEEKER_BENEFIT)
    refusal = gettext_noop("It is for a recent crisis, such as a lost job, a closed business, grave illness or a fire.")
    sheet.concerns(disaster | lost_living, refusal, hinted=hinted)
    sheet.require(NO if livelihood(case).received else YES, ON_LIVELIHOOD)
    assets, region = case.assets, case.household.region
    dwelling = excess(assets.home + assets.deposit, by_zone("town", region, rules["housing_allowance"]))
    reserve = case.of_median(1).rounded_down(rules["savings_rounding"])
    sheet.limit(INCOME, case.gross_income, case.of_median(rules["of_median"]))
    sheet.limit(gettext_noop("Savings"), assets.savings, reserve + rules["savings_over_median"])
    net = excess(dwelling + assets.other + excess(assets.savings, reserve) + assets.car, assets.debts)
    if sheet.limit(ASSETS, net, by_zone("town", region, rules["assets"])):
        sheet.remark(gettext_noop("It is paid first and checked afterwards. Ring 129 at any hour."))
        sheet.pay(amounts.dated(by_size(amounts["by_size"], case.size, amounts["each_further"])), rules["months"])


def _has_lost_living(case: Case, worker: Resident) -> Range:
    rules, since = case.figures["emergency_support"], worker.months_out_of_work
    if worker.member.job_loss in (JobLoss.NONE, JobLoss.RESIGNED):
        return NO
    if worker.member.job_loss is None:
        return (
            (since <= rules["within_months"]) & unknown(worker.fact("job_loss"), 0, 1) if worker.is_jobless else MAYBE
        )
    if worker.member.job_loss == JobLoss.CLOSED_BUSINESS:
        return (since <= rules["within_months"]) & (worker.months_worked >= rules["traded_months"])
    # Someone who lost their job this month has only to wait.
    has_waited = (since >= rules["jobless_for_months"]) | MAYBE
    return (since <= rules["within_months"]) & has_waited & (worker.months_worked >= rules["worked_months"])


@formula("149200005007", "국민취업지원 구직촉진수당")
def employment_support(case: Case, sheet: Worksheet) -> None:
    rules, seeker = case.figures["employment_support"], job_loser(case)
    presume_one_job_loser(case, sheet)
    member, (youngest, oldest) = seeker.member, rules["ages"]
    # Someone with a little work may still qualify.
    is_jobless = YES if seeker.is_jobless else MAYBE if member.employment else unknown(seeker.fact("employment"), 0, 1)
    cannot_work = member.education in STUDENTS or seeker.is_old.surely or seeker.has(Disability.SEVERE).surely
    sheet.bears = seeker.has_left_work or not cannot_work
    sheet.concerns(is_jobless, "")
    sheet.concerns(seeker.age.between(youngest, oldest), AGES, hinted=True, youngest=youngest, oldest=oldest)
    sheet.require(~draws_jobseeker_benefit(case), ON_JOBSEEKER_BENEFIT)
    sheet.require(NO if livelihood(case).received else YES, ON_LIVELIHOOD)
    is_young = seeker.age <= rules["youth_up_to_age"]
    ordinary_limit = case.of_median(rules["of_median"])
    sheet.limit(INCOME, case.gross_income, when(is_young, case.of_median(rules["youth_of_median"]), ordinary_limit))
    if not sheet.limit(
        ASSETS,
        excess(case.assets.gross, case.assets.debts),
        when(is_young, rules.won("youth_assets"), rules.won("assets")),
    ):
        return
    worked_lately = seeker.months_out_of_work <= rules["worked_within_months"] - rules["worked_months"]
    by_right = worked_lately & (seeker.months_worked >= rules["worked_months"]) & (case.gross_income <= ordinary_limit)
    if member.job_loss == JobLoss.NONE and not member.left_work:  # there may never have been a job to ask about
        by_right = MAYBE
    sheet.require(by_right | MAYBE, "")
    if not by_right.surely:
        sheet.remark(gettext_noop("Without recent work and a low income, places are given by selection."))
    sheet.assume(gettext_noop("Able to work, and looking for a job."))
    dependants = least(
        total(_is_dependant(case, one) for one in case.residents if one is not seeker), rules["most_dependants"]
    )
    extra = dependants * rules["each_dependant"]
    sheet.step(gettext_noop("{amount} a month, and {extra} for dependants"), amount=rules.won("amount"), extra=extra)
    sheet.pay(rules.won("amount") + extra, rules["months"])


def _is_dependant(case: Case, one: Resident) -> Range:
    rules = case.figures["employment_support"]
    return (
        (one.age <= rules["dependant_up_to_age"]) | (one.age >= rules["dependant_from_age"]) | one.is_severely_disabled
    )


@formula("161300000099", "청년월세")
def youth_rent_support(case: Case, sheet: Worksheet) -> None:
    rules, applicant = case.figures["youth_rent"], case.applicant
    youngest, oldest = rules["ages"]
    sheet.concerns(applicant.age.between(youngest, oldest), AGES, youngest=youngest, oldest=oldest)
    rents = is_among(case.tenure, (Housing.MONTHLY_RENT, Housing.DORMITORY), HOUSING)
    sheet.concerns(
        NO if case.related(*ELDERS) else rents,
        gettext_noop("It is for those who pay monthly rent and live apart from their parents."),
    )
    counted = 1 - case.figures["income_deductions"]["work_rate"]
    income = total(one.earned * counted + one.unearned for one in case.incomes.values()) + case.strangers_income
    if not sheet.limit(gettext_noop("Income, after the work deduction"), income, case.of_median(rules["of_median"])):
        return
    parents = told(case.household.parents_income, PARENTS_INCOME) * counted
    with_parents = income + parents <= case.of_median(rules["with_parents_of_median"], case.size + Range(1, PARENTS))
    sheet.require(
        ~counts_with_parents(case) | with_parents, gettext_noop("With the parents' income, it is over the limit.")
    )
    housing = housing_benefit(case)
    covered = when(housing.eligible, NOTHING if housing.amount is None else least(housing.amount, case.rent))
    amount = excess(least(case.rent, rules["most"]), covered)
    if not sheet.require(amount > 0, gettext_noop("주거급여 pays more, and would be taken off it.")):
        return
    sheet.step(gettext_noop("Rent up to {most}, less any 주거급여: {amount}"), most=rules.won("most"), amount=amount)
    sheet.assume(gettext_noop("Assets are within its limits."))
    window = case.figures["youth_rent_window"]
    opens, closes = (date.fromisoformat(window[end]) for end in ("opens", "closes"))
    if not opens <= case.on <= closes:
        sheet.later = True
        sheet.remark(
            gettext_noop("Applications are taken only at set times: in {year}, {opens} to {closes}."),
            year=opens.year,
            opens=f"{opens.month}/{opens.day}",
            closes=f"{closes.month}/{closes.day}",
        )
    sheet.pay(amount, rules["months"])


@formula("WLF00001175", "자립수당")
def care_leaver_allowance(case: Case, sheet: Worksheet) -> None:
    rules, applicant = case.figures["care_leaver_allowance"], case.applicant
    left_care = YES if Group.CARE_LEAVER in applicant.member.groups else unknown(applicant.fact("groups"), 0, 1)
    sheet.concerns(left_care, "")
    ended = gettext_noop("It is paid for {years} years after leaving a children's home or foster care.")
    if sheet.require(applicant.age <= rules["care_ends_by_age"] + rules["years"], ended, years=rules["years"]):
        sheet.require((applicant.age < rules["from_age"] + rules["years"]) | MAYBE, "")
        sheet.assume(gettext_noop("Care lasted two years or more without a break."))
        sheet.remark(ended, years=rules["years"])
        sheet.pay(rules.won("amount"))


@formula("B55353000001", "에너지바우처 에너지이용권", Per.YEAR)
def energy_voucher(case: Case, sheet: Worksheet) -> None:
    rules = case.figures["energy_voucher"]
    frail = any_of(one.is_old | (one.age <= rules["infant_up_to_age"]) | one.is_disabled for one in case.residents)
    many_children = total(child.age < rules["child_under_age"] for child in case.children) >= rules["children"]
    qualifies = any_of([frail, many_children, single_parent_support(case).eligible, (case.strangers > 0) & MAYBE])
    qualifies = YES if any(one.is_pregnant for one in case.residents) else qualifies
    refusal = gettext_noop(
        "It needs someone old, disabled, gravely ill, pregnant or very young, a lone parent, or two children."
    )
    if sheet.concerns(qualifies, refusal) and require_low_income(case, sheet, is_recipient(case), "housing"):
        amount = rules.dated(by_size(rules["by_size"], case.size))
        sheet.step(gettext_noop("For a household of this size, a year: {amount}"), amount=amount)
        sheet.pay(amount)


@formula("137100000236", "문화누리 통합문화", Per.YEAR)
def culture_card(case: Case, sheet: Worksheet) -> None:
    rules, alone = case.figures["culture_card"], single_parent_support(case)
    status = is_recipient_or_near_poor(case) | (alone.eligible if alone.bears else NO)
    if require_low_income(case, sheet, status, "near_poor"):
        people = total(one.age >= rules["from_age"] for one in case.residents) + case.strangers * MAYBE
        extras = total(
            one.age.between(*rules["teen_ages"]) | one.age.between(*rules["senior_ages"]) for one in case.residents
        )
        sheet.pay_each(rules.won("each"), people)
        extra = (extras + case.strangers * MAYBE) * rules["addition"]
        if extra.possibly:
            sheet.step(
                gettext_noop("For teenagers and those in their early sixties, while the budget lasts: {extra}"),
                extra=extra,
            )
        sheet.pay(rules.won("each") * most(people, 1) + extra)
