"""The means test of 기초연금 and 장애인연금, which sees only a person and their spouse; 기초연금's arithmetic."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop

from accounts.household import ELDERS, Relation
from accounts.person import Marital
from policies.national.assets import Assets
from policies.national.case import Case, shared
from policies.national.figures import Figure, Figures
from policies.national.ranges import (
    NO,
    NOTHING,
    YES,
    Number,
    Range,
    any_of,
    exactly,
    excess,
    least,
    most,
    told_or,
    total,
    when,
)
from policies.national.residents import MONTHS, Resident
from policies.national.zones import by_zone


@dataclass(frozen=True)
class Unit:
    """A person with their spouse, if they have one."""

    people: list[Resident]
    assets: Assets
    is_couple: Range

    def limit(self, figure: Figure) -> Range:
        return when(self.is_couple, figure.won("couple_limit"), figure.won("single_limit"))

    @property
    def has_occupational_pension(self) -> Range:
        none = gettext_noop("No civil service, teachers' or military pension.")
        return any_of(
            told_or(one.member.occupational_pension, one.fact("occupational_pension"), 0, none) for one in self.people
        )


@shared
def units(case: Case) -> list[Unit]:
    applicant, married = case.applicant, case.applicant.member.marital
    if case.spouse or married or case.household.household_size == len(case.residents):
        is_couple = YES if case.spouse or married == Marital.MARRIED else NO
    else:
        is_couple = NO.assuming(gettext_noop("No spouse."), applicant.fact("marital"))
    # The household's property is taken to be the applicant's, unless they live in their parents' home.
    nothing = Assets(other=NOTHING.assuming(gettext_noop("The home and savings are in one generation's name.")))
    parents = case.related(Relation.PARENT)
    is_parents = bool(parents) and not case.spouse
    found = [Unit(case.couple, nothing if is_parents else case.assets, is_couple)]
    for relation in ELDERS:
        if elders := case.related(relation)[:2]:
            assets = case.assets if is_parents and relation == Relation.PARENT else nothing
            found.append(Unit(elders, assets, YES if elders[1:] else NO))
    placed = {one for unit in found for one in unit.people}
    return found + [Unit([one], nothing, NO) for one in case.residents if one not in placed]


def means(case: Case, unit: Unit, wage_disregard: Number) -> tuple[Range, Range]:
    """Income, and assets counted as monthly income."""
    rules, assets = case.figures["pension_means"], unit.assets
    incomes = [case.incomes[one] for one in unit.people]
    income = total(
        excess(one.wage, wage_disregard) * rules["wage_share"] + one.business + one.unearned for one in incomes
    )
    car = NOTHING if case.household.car_for_work else assets.car
    is_luxury = (car >= rules["luxury_car"]) & (case.car_age < rules["luxury_car_under_years"])
    general = assets.home + assets.deposit * rules["deposit_share"] + assets.other + when(is_luxury, 0, car)
    allowance = by_zone("town", case.household.region, rules["allowance"])
    counted = excess(general, allowance) + excess(assets.savings, rules["savings_allowance"])
    net = excess(counted, assets.debts) if counted.possibly else counted
    return income, (net * rules["yearly_rate"] / MONTHS + when(is_luxury, car)).rounded_down()


def before_reductions(figures: Figures, pension: Range, redistributive: Range | None = None) -> Range:
    """기초연금 beside an old-age 국민연금. Only the pension's own statement gives its redistributive part (A급여)."""
    full, rules = figures["basic_pension"].won("full"), figures["basic_pension_reductions"]
    part, whole = rules["redistributive_share"]
    redistributive = Range(0, pension.high) if redistributive is None else redistributive
    by_part = excess(full, redistributive * part / whole) + full * rules["linked_base"]
    linked = least(most(by_part, full * rules["linked_ceiling"] - pension), full)
    return when(pension > full * rules["linked_above"], linked, full)


def after_reductions(figures: Figures, due: Range, both_draw: Range, headroom: Range) -> Range:
    """A unit's 기초연금: less when both draw it, and never so much as to carry them over the limit."""
    full, rules = figures["basic_pension"].won("full"), figures["basic_pension_reductions"]
    floor = full * rules["floor_each"] * (both_draw + 1)
    return least(due * when(both_draw, 1 - rules["couple"], 1), most(headroom, floor))


def shares(figures: Figures, paid: Number, one: Number, other: Number) -> tuple[Number, Number]:
    """A couple divide it in proportion. The larger share is rounded down, and the smaller takes the rest."""
    rounding = figures["basic_pension_reductions"]["rounding"]
    larger = (exactly(paid * max(one, other)) / (one + other)).rounded_down(rounding).low
    return (larger, paid - larger) if one >= other else (paid - larger, larger)


def basic_pension_of(case: Case, unit: Unit, dues: list[Range]) -> Range:
    """What a unit gets if it passes the means test, from what each of its people would get alone."""
    figure = case.figures["basic_pension"]
    headroom = unit.limit(figure) - total(means(case, unit, figure["wage_disregard"]))
    alone = after_reductions(case.figures, when(unit.people[0].is_old, dues[0], dues[-1]), NO, headroom)
    both_draw = unit.people[0].is_old & unit.people[1].is_old if unit.people[1:] else NO
    return when(both_draw, after_reductions(case.figures, total(dues), YES, headroom), alone)


@shared
def basic_pension_as_income(case: Case) -> Range:
    """What 기초생활 benefits count. They expect it to be claimed, and it is then not reduced for 국민연금.

    Whatever lowers it raises the rest of their income by more, so its highest possible amount serves for both ends.
    """
    full, counted = case.figures["basic_pension"].won("full"), NOTHING
    for unit in units(case):
        old = [one.is_old for one in unit.people]
        if any_of(old).possibly:
            highest = basic_pension_of(case, unit, [full] * len(old)).high
            amount = when(old[0] & old[-1], highest, least(full, highest))
            counted += when(any_of(old) & ~unit.has_occupational_pension, case.figures["basic_pension"].dated(amount))
    return counted
