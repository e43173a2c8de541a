"""Everything that a household can get from the national programmes, and how much."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from functools import cached_property
from math import ceil
from typing import Any

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.household import Household
from policies.eligibility.verdicts import Verdict
from policies.korean.money import MAN
from policies.models import EnteredFigure, Policy
from policies.national.case import Case
from policies.national.figures import Edition, Figures, decimals
from policies.national.formulas import basic_livelihood, children, leave, pensions, relief, tax_credits, unemployment
from policies.national.formulas.unemployment import DAYS_IN_A_MONTH
from policies.national.questions import Question, best_question, in_order, label_of
from policies.national.ranges import ENDLESS, Assumption, Fact, Range
from policies.national.residents import MONTHS
from policies.national.wording import won_between
from policies.national.worksheet import Formula, Per, Worksheet
from policies.sources.starter import Wording, programmes

FORMULAS = {
    formula.programme: formula
    for module in (basic_livelihood, pensions, children, unemployment, leave, tax_credits, relief)
    for formula in vars(module).values()
    if isinstance(formula, Formula)
}
# Only one of these is paid at a time, so only one is added up.
ALTERNATIVES = [
    one.programme for one in (basic_livelihood.livelihood, relief.emergency_support, relief.employment_support)
]
# For ranking questions: what a programme with no figure is worth a month, and the chance of one that nothing points to.
NOMINAL_STAKE = 100_000
UNHINTED_CHANCE = 0.1
ROUNDED_FROM = 10 * MAN
MONTHLY = {Per.DAY: DAYS_IN_A_MONTH, Per.MONTH: 1, Per.YEAR: 1 / MONTHS, Per.ONCE: 1 / MONTHS}


@dataclass(frozen=True)
class Estimate:
    id: str  # of the policy that is shown for the programme
    programme: str
    name: str
    verdict: Verdict
    low: int | None  # the ends hold if the household is eligible
    high: int | None
    per: Per
    count: int | None
    steps: tuple[str, ...]
    assumes: tuple[str, ...]
    needs: tuple[str, ...]
    received: bool
    later: bool  # it starts with a birth, a leave or a call for applications, so it is in no total
    reason: str  # for a refusal
    note: str  # the one thing to say beside the amount
    lapsed_year: int | None  # of the oldest figures that stand in for this year's

    @property
    def monthly_worth(self) -> float:
        return (self.high or 0) * MONTHLY[self.per]

    @property
    def amount(self) -> str:
        """In words, with its period. Empty if there is no figure."""
        if self.low is None or self.high is None:
            return ""
        amount = per_period(won_between(self.low, self.high), self.per)
        if self.count is None or self.per not in (Per.DAY, Per.MONTH):
            return amount
        lasting = _("{amount}, for {count} days") if self.per == Per.DAY else _("{amount}, for {count} months")
        return lasting.format(amount=amount, count=self.count)

    def to_json(self) -> dict[str, Any]:
        plain = {key: list(value) if isinstance(value, tuple) else value for key, value in asdict(self).items()}
        return plain | {"verdict": self.verdict.value, "per": self.per.value, "amount": self.amount}


def lapsed_year_of(estimates: Iterable[Estimate]) -> int | None:
    return min((one.lapsed_year for one in estimates if one.lapsed_year), default=None)


def per_period(amount: str, per: Per) -> str:
    periods = {Per.DAY: _("{amount} a day"), Per.MONTH: _("{amount} a month"), Per.YEAR: _("{amount} a year")}
    return periods.get(per, _("{amount}, once")).format(amount=amount)


@dataclass(frozen=True)
class Total:
    """The low end holds only what is likely; the high end, all that is not ruled out."""

    parts: tuple[Estimate, ...]

    @property
    def low(self) -> int:
        return sum(in_total(one.low, one.per) for one in self.parts if one.verdict == Verdict.LIKELY)

    @property
    def high(self) -> int:
        return sum(in_total(one.high, one.per) for one in self.parts)

    @property
    def has_a_ceiling(self) -> bool:
        """Whether the high ends can all be had at once. The fact that raises one part may lower another."""
        needs = [need for one in self.parts for need in set(one.needs)]
        return self.low == self.high or len(needs) == len(set(needs))

    @property
    def is_known(self) -> bool:
        return bool(self.low) or self.has_a_ceiling

    def __bool__(self) -> bool:
        return self.high > 0

    def __str__(self) -> str:
        """A wide range is rounded outward, since its last digits mean nothing."""
        if not self.has_a_ceiling:
            return won_between(self.low, ENDLESS)
        if not self.low or self.high - self.low < ROUNDED_FROM:
            return won_between(self.low, self.high)
        return won_between(self.low // MAN * MAN, ceil(self.high / MAN) * MAN)


def in_total(amount: int | None, per: Per) -> int:
    return (amount or 0) * (DAYS_IN_A_MONTH if per == Per.DAY else 1)


@dataclass(frozen=True)
class Totals:
    """What is not yet claimed, and apart from it what is already received each month."""

    monthly: Total
    yearly: Total
    once: Total
    received: Total

    def among(self, ids: Collection[str]) -> "Totals":
        new = (self.monthly, self.yearly, self.once)
        monthly, yearly, once = (Total(tuple(one for one in total.parts if one.id in ids)) for total in new)
        return Totals(monthly, yearly, once, self.received)


class Outlook:
    """Worded in the language that is active when each part is first read."""

    def __init__(
        self,
        household: Household,
        figures: Figures,
        ids: Mapping[str, str | None] | None = None,  # of each programme's card; none for one that staff have hidden
        received: Collection[str] = (),  # ids, of programmes or their cards
    ) -> None:
        self._ids = {programme: programme for programme in FORMULAS} | dict(ids or {})
        granted = [FORMULAS[each].names[0] for each, id in self._ids.items() if each in received or id in received]
        self.case = Case(household, figures, granted)
        self.sheets = {programme: formula(self.case) for programme, formula in FORMULAS.items()}

    @cached_property
    def estimates(self) -> tuple[Estimate, ...]:
        """Those that bear on it: the likely, the unsure, the received and the refused, each largest first."""
        found = [self._estimate(each) for each, sheet in self.sheets.items() if sheet.bears and self._ids[each]]
        return tuple(sorted(found, key=_rank))

    def verdict(self, programme: str) -> Verdict:
        eligible = self.sheets[programme].eligible
        return Verdict.LIKELY if eligible.surely else Verdict.UNKNOWN if eligible.possibly else Verdict.NO

    def about(self, programme: str) -> Estimate | None:
        """Any computed programme, whether or not it bears on the household."""
        return self._estimate(programme) if self._ids.get(programme) else None

    @cached_property
    def totals(self) -> Totals:
        paid = [one for one in self.estimates if one.high and not one.later and not self.instead_of(one)]
        new = [one for one in paid if not one.received]
        return Totals(
            monthly=Total(tuple(one for one in new if one.per in (Per.DAY, Per.MONTH))),
            yearly=Total(tuple(one for one in new if one.per == Per.YEAR)),
            once=Total(tuple(one for one in new if one.per == Per.ONCE)),
            received=Total(tuple(one for one in paid if one.received and one.per in (Per.DAY, Per.MONTH))),
        )

    def instead_of(self, estimate: Estimate) -> Estimate | None:
        """The programme that is added up in place of this one, since they are not paid together."""
        rivals = [one for one in self.estimates if one.programme in ALTERNATIVES and (one.high or one.received)]
        if estimate.programme not in [one.programme for one in rivals]:
            return None
        best = max(rivals, key=lambda one: (one.received, one.verdict == Verdict.LIKELY, one.monthly_worth))
        return None if best.programme == estimate.programme else best

    @cached_property
    def question(self) -> Question | None:
        return self.ask()

    def ask(
        self, skip: Collection[str | tuple[str, int | None]] = (), programmes: Collection[str] | None = None
    ) -> Question | None:
        """The unknown fact that moves the most money. `skip` holds keys, or pairs of a key and a member."""
        needed: Counter[Fact] = Counter()
        assumed: Counter[Fact] = Counter()
        rivals = {one.programme: self.instead_of(one) for one in self.estimates}
        moot = {programme for programme, rival in rivals.items() if rival and rival.verdict == Verdict.LIKELY}
        for programme, sheet in self.sheets.items():
            if sheet.received or (programme in moot if programmes is None else programme not in programmes):
                continue
            worth, spread = _stakes(sheet, FORMULAS[programme].per)
            if sheet.bears or programmes is not None:
                needed.update(dict.fromkeys(needs_of(sheet), spread))
                assumed.update(dict.fromkeys({one.fact for one in _doubts(sheet) if one.fact}, worth))
            elif sheet.eligible.possibly:
                needed.update(dict.fromkeys(sheet.opening, round(worth * UNHINTED_CHANCE)))
        return best_question(self.case, needed, assumed, skip)

    def _estimate(self, programme: str) -> Estimate:
        sheet = self.sheets[programme]
        amount, count = _figure(sheet), sheet.count
        assumed = {_(one.text).format(year=one.lapsed) for one in assumptions_of(sheet)}
        return Estimate(
            id=self._ids[programme] or programme,
            programme=programme,
            name=name_of(programme),
            verdict=self.verdict(programme),
            low=None if amount is None else int(amount.low),
            high=None if amount is None else int(amount.high),
            per=FORMULAS[programme].per,
            count=int(count.low) if amount is not None and count is not None and count.is_exact else None,
            steps=tuple(map(str, sheet.steps)),
            assumes=tuple(sorted(assumed)),
            needs=tuple(label_of(self.case, fact) for fact in sorted(needs_of(sheet), key=in_order)),
            received=sheet.received,
            later=sheet.later,
            reason=str(sheet.refusal or ""),
            note=" ".join(str(each) for each in (sheet.proviso, sheet.note) if each),
            lapsed_year=min((one.lapsed for one in assumptions_of(sheet) if one.lapsed), default=None),
        )


def _rank(one: Estimate) -> tuple[bool, bool, bool, bool, float]:
    return one.verdict == Verdict.NO, one.received, one.verdict != Verdict.LIKELY, one.later, -one.monthly_worth


def wording_of(programme: str) -> Wording:
    record = programmes()[programme]
    return record.korean if get_language() == "ko" else record.english


def name_of(programme: str) -> str:
    """An English reader needs the Korean name too, for the forms and the counter."""
    name, korean = wording_of(programme).name, programmes()[programme].korean.name
    return name if korean in name else f"{name} ({korean})"


def _figure(sheet: Worksheet) -> Range | None:
    amount = sheet.amount
    return amount if amount is not None and sheet.eligible.possibly and 0 < amount.high < ENDLESS else None


def _results(sheet: Worksheet) -> Iterable[Range]:
    figures = (sheet.amount, sheet.count) if sheet.eligible.possibly else ()
    return [sheet.eligible, *(figure for figure in figures if figure is not None)]


def needs_of(sheet: Worksheet) -> set[Fact]:
    return {fact for result in _results(sheet) for fact in result.needs}


def assumptions_of(sheet: Worksheet) -> set[Assumption]:
    return sheet.premises | _doubts(sheet)


def _doubts(sheet: Worksheet) -> set[Assumption]:
    stated = sheet.assumes if sheet.eligible.possibly else set()
    return stated | {assumption for result in _results(sheet) for assumption in result.assumes}


def _stakes(sheet: Worksheet, per: Per) -> tuple[int, int]:
    """What the programme may be worth a month, and how much of that is in doubt."""
    amount = _figure(sheet)
    if amount is None:
        stake = NOMINAL_STAKE if sheet.eligible.possibly or sheet.is_close else 0
        return stake, stake
    chance = UNHINTED_CHANCE if sheet.later else 1
    low, high = (round(float(end) * MONTHLY[per] * chance) for end in (amount.low, amount.high))
    is_settled = sheet.eligible.surely and (sheet.count is None or sheet.count.is_exact)
    return high, high - low if is_settled else high


def figures_on(on: date, ago: timedelta | None = None) -> Figures:
    """The shipped figures, and those that staff have entered. With `ago`, only those that we had then."""
    entered = EnteredFigure.objects.filter(entered_at__lte=timezone.now() - ago) if ago else EnteredFigure.objects.all()
    rows = entered.values_list("name", "since", "values", "source")
    editions = (Edition(name, since, decimals(values), source) for name, since, values, source in rows)
    return Figures(on, editions, on - ago if ago else None)


def card_ids() -> dict[str, str | None]:
    rows = Policy.objects.filter(id__in=FORMULAS).values_list("id", "hidden", "shown_as", "shown_as__hidden")
    return {id: None if (card_hidden if card else hidden) else card or id for id, hidden, card, card_hidden in rows}


def estimate(household: Household, on: date, received: Collection[str] = ()) -> Outlook:
    return Outlook(household, figures_on(on), card_ids(), received)
