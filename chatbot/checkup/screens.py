"""The kinds of screen. Each shows what is known now, and turns a submitted form into edits to the facts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, ClassVar

from dateutil.relativedelta import relativedelta
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.formats import date_format
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from accounts.family import ADULT, Family
from accounts.household import Disability, School
from accounts.keys import KEYS, LIVES_WITH_USER
from accounts.person import Education, Group, Marital
from accounts.relatives import CHILD, KINDS, SPOUSE, USER, kind_of, label_of_person
from chatbot.facts.display import describe, label_of
from chatbot.understanding.edits import FactEdit, Mode
from policies.eligibility.at_home import LAST_TO_STUDY
from policies.eligibility.verdicts import Verdict
from policies.korean.money import MAN
from policies.korean.text import normalise
from policies.national.estimates import FORMULAS, Estimate, Outlook
from policies.national.formulas import pensions
from policies.national.questions import TOPICS, Choice, places_in, text_of
from policies.national.residents import MONTHS, Resident
from policies.national.wording import won
from policies.sources.starter import programmes

NUMBER = re.compile(r"\d{1,13}(\.\d{1,4})?")


@dataclass(frozen=True)
class Subject:
    """The household that is being asked about, as it is known."""

    family: Family
    applicant: str
    outlook: Outlook

    @cached_property
    def people(self) -> dict[str, Resident]:
        """By the ledger's name for each. Those who are only counted have none."""
        return dict(zip(self.family.people_with(self.applicant), self.outlook.case.residents, strict=False))

    def name_of(self, person: str) -> str:
        age = self.family.get(person, "age")
        name = label_of_person(person)
        return name if age is None else _("{relation} (aged {age})").format(relation=name, age=age)

    def edit(self, person: str, key: str, value: Any) -> FactEdit:
        """An answer that differs from what is held corrects it."""
        is_new = KEYS[key].several or self.family.get(person, key) is None
        return FactEdit(key, value, person, Mode.STATED if is_new else Mode.CORRECTED)


@dataclass(frozen=True)
class Option:
    label: str
    value: Any
    chosen: bool = False


class UnclearUnit(ValidationError):
    def __init__(self, *sums: int) -> None:
        super().__init__(_("Which did you mean?"))
        self.options = [Option(won(each), each) for each in sums]


@dataclass
class Screen:
    subject: Subject
    key: str
    person: str

    template: ClassVar[str]
    can_skip: ClassVar[bool] = True

    @property
    def id(self) -> str:
        return f"{self.key}.{self.person}".rstrip(".")

    def edits(self, form: QueryDict) -> list[FactEdit]:
        """Raises a ValidationError that is fit to show."""
        raise NotImplementedError


class OneFact(Screen):
    """Choices to tap, a number to type, or both."""

    template = "checkup/_one_fact.html"

    @property
    def text(self) -> str:
        return text_of(self.subject.outlook.case, self.key)

    @property
    def whose(self) -> str:
        is_plain = self.person == USER and (KEYS[self.key].of_household or len(self.subject.people) == 1)
        return "" if is_plain else self.subject.name_of(self.person)

    @property
    def value(self) -> Any:
        return self.subject.family.get(self.person, self.key)

    @property
    def choices(self) -> list[Choice]:
        choices = list(TOPICS[self.key].choices(self.subject.outlook.case))
        if self.key != "school":
            return choices
        age, ages = self.subject.people[self.person].age, self.subject.outlook.case.figures["ages"]
        return [one for one in choices if one.value == School.HOME or age.between(*ages[one.value]).possibly]

    @property
    def options(self) -> list[Option]:
        return [Option(each.label, each.value, each.value == self.value) for each in self.choices]

    @property
    def unit(self) -> str:
        """Of the field for typing, if there is one."""
        units = {
            "won": "만 원" if _scale() == MAN else _("won"),
            "years": _("years old"),
            "months": _("months"),
            "hours": _("hours"),
        }
        return units.get(TOPICS[self.key].unit, "")

    @property
    def typed(self) -> str:
        if self.value is None:
            return ""
        return f"{Decimal(self.value) / _scale():f}" if KEYS[self.key].is_won else str(self.value)

    @property
    def answer(self) -> tuple[str, str]:
        """Its label and its value, in words."""
        return label_of(self.key, self.person), describe(self.key, self.value)

    def edits(self, form: QueryDict) -> list[FactEdit]:
        choice = form.get("choice", "")
        is_sum = KEYS[self.key].is_won and NUMBER.fullmatch(choice)
        value = int(Decimal(choice)) if is_sum else choice or self._read(form.get("typed", ""))
        return [self.subject.edit(self.person, self.key, value)]

    def _read(self, typed: str) -> int | str:
        """A sum with no unit is in the field's. If its size suggests the other unit, the person says which."""
        number = normalise(typed).replace(",", "").strip()
        if not number:
            raise ValidationError(_("Choose an answer, or type a number."))
        if not (KEYS[self.key].is_won and NUMBER.fullmatch(number)):
            return typed
        amount = Decimal(number)
        if amount and (amount >= MAN) == (_scale() == MAN):
            raise UnclearUnit(int(amount), int(amount * MAN))
        return int(amount * _scale())


def _scale() -> int:
    """Korean counts money in ten thousands."""
    return MAN if get_language() == "ko" else 1


class Province(OneFact):
    @property
    def choices(self) -> list[Choice]:
        return places_in(None)


class District(OneFact):
    @property
    def id(self) -> str:
        return "district"

    @property
    def text(self) -> str:
        return _("In which city, county or district?")

    @property
    def choices(self) -> list[Choice]:
        return places_in(self.value and self.value.split()[0])


class BirthMonth(OneFact):
    """For an age at which a month decides what is paid, and when to say so."""

    @property
    def id(self) -> str:
        return f"born.{self.person}".rstrip(".")

    @property
    def text(self) -> str:
        return _("Born in which month?")

    @property
    def unit(self) -> str:
        return ""

    @property
    def choices(self) -> list[Choice]:
        latest = self.subject.outlook.case.on.replace(day=1) - relativedelta(years=self.value or 0)
        months = (latest - relativedelta(months=back) for back in range(MONTHS + 1))
        return [Choice(date_format(month, "YEAR_MONTH_FORMAT"), month.isoformat()) for month in months]

    def edits(self, form: QueryDict) -> list[FactEdit]:
        return [FactEdit("age", form.get("choice"), self.person)]


class Members(Screen):
    """Who shares the user's home."""

    template = "checkup/_members.html"
    can_skip = False
    USUAL = (SPOUSE, "mother", "father")
    MOST_OF_A_KIND = 8

    @property
    def text(self) -> str:
        return _("Who lives with you?")

    @property
    def usual(self) -> list[Option]:
        return [self._option(kind) for kind in self.USUAL]

    @property
    def others(self) -> list[Option]:
        return [self._option(kind) for kind in KINDS if kind not in (USER, *self.USUAL) and not KINDS[kind].numbered]

    @property
    def counts(self) -> list[tuple[Option, int]]:
        """Children first."""
        return [(self._option(kind), len(self._at_home(kind))) for kind in KINDS if KINDS[kind].numbered]

    @property
    def numbers(self) -> range:
        return range(max(self.MOST_OF_A_KIND, *(count for _kind, count in self.counts)) + 1)

    @property
    def has_others(self) -> bool:
        return any(kind_of(person) not in (USER, CHILD, *self.USUAL) for person in self.subject.people)

    def _option(self, kind: str) -> Option:
        return Option(str(KINDS[kind].label), kind, bool(self._at_home(kind)))

    def _at_home(self, kind: str) -> list[str]:
        return [person for person in self.subject.people if kind_of(person) == kind]

    def edits(self, form: QueryDict) -> list[FactEdit]:
        chosen = [person for kind in KINDS if kind != USER for person in self._chosen(kind, form)]
        family, gone = self.subject.family, [each for each in self.subject.people if each not in (USER, *chosen)]
        edits = [FactEdit(LIVES_WITH_USER, True, person) for person in chosen]
        for person in gone:  # someone of whom nothing else is known was ticked by mistake
            is_real = family.stated.get(person, {}).keys() - {LIVES_WITH_USER}
            mistaken = FactEdit(LIVES_WITH_USER, None, person, Mode.WITHDRAWN)
            edits.append(FactEdit(LIVES_WITH_USER, False, person) if is_real else mistaken)
        if SPOUSE in chosen:
            edits.append(self.subject.edit(USER, "marital", Marital.MARRIED))
        elif SPOUSE in gone:
            edits.append(FactEdit("marital", None, USER, Mode.WITHDRAWN))
        return [*edits, self.subject.edit(USER, "household_size", len(chosen) + 1)]

    def _chosen(self, kind: str, form: QueryDict) -> list[str]:
        if not KINDS[kind].numbered:
            return [kind] if kind in form.getlist("with") else []
        if (count := form.get(kind, "0")) not in map(str, self.numbers):
            raise ValidationError(_("Choose an answer, or type a number."))
        known = [person for person in self.subject.family.stated if kind_of(person) == kind]
        names = [*self._at_home(kind), *known, *(f"{kind}:{number}" for number in self.numbers[1:])]
        return list(dict.fromkeys(names))[: int(count)]


class RelativesHome(OneFact):
    """A parent lives alone, with their spouse, or with the user, whose household it then is."""

    @property
    def text(self) -> str:
        return _("Who do they live with?")

    @property
    def unit(self) -> str:
        return ""

    @property
    def choices(self) -> list[Choice]:
        return [Choice(_("On their own"), 1), Choice(_("With their spouse"), 2), Choice(_("With me"), LIVES_WITH_USER)]

    def edits(self, form: QueryDict) -> list[FactEdit]:
        choice, partner = form.get("choice"), KINDS[self.person].partner
        if choice == LIVES_WITH_USER:
            return [FactEdit(LIVES_WITH_USER, True, self.person, Mode.CHANGED)]
        apart = [self.person, partner] if choice == "2" and partner else [self.person]
        return [*super().edits(form), *(FactEdit(LIVES_WITH_USER, False, person) for person in apart)]


@dataclass(frozen=True)
class Tick:
    label: str
    holds: bool
    when_ticked: tuple[FactEdit, ...]
    when_not: tuple[FactEdit, ...] = ()

    @property
    def value(self) -> str:
        edit = self.when_ticked[0]
        return f"{edit.person}.{edit.key}.{edit.value}"


class Ticks(Screen):
    """Any number of things that may hold."""

    template = "checkup/_ticks.html"
    can_skip = False

    @property
    def ticks(self) -> list[Tick]:
        raise NotImplementedError

    def edits(self, form: QueryDict) -> list[FactEdit]:
        ticked, edits = form.getlist("ticked"), list[FactEdit]()
        for tick in self.ticks:
            if tick.value not in ticked:
                edits += tick.when_not
            elif not tick.holds:
                edits += tick.when_ticked
        return edits

    def _one_of(self, label: str, person: str, key: str, value: str) -> Tick:
        held = self.subject.family.get(person, key)
        holds = value in (held or ()) if KEYS[key].several else value == held
        withdrawn = FactEdit(key, value, person, Mode.WITHDRAWN)
        return Tick(label, holds, (self.subject.edit(person, key, value),), (withdrawn,) if holds else ())


class Circumstances(Ticks):
    """What opens a programme, and would otherwise be assumed away."""

    CHILDBEARING, AT_COLLEGE, LEFT_CARE = (15, 50), (ADULT - 1, LAST_TO_STUDY), (ADULT - 1, 30)

    @property
    def text(self) -> str:
        return _("Does any of these apply?")

    @property
    def ticks(self) -> list[Tick]:
        return [*map(self._disabled, self.subject.people), *self._by_age(), *self._standings(), self._crisis()]

    def _label(self, person: str, text: str) -> str:
        return f"{self.subject.name_of(person)}: {text}" if len(self.subject.people) > 1 else text

    def _disabled(self, person: str) -> Tick:
        label, holds = self._label(person, _("Has a registered disability")), self.subject.people[person].is_disabled
        ticked = (FactEdit("groups", Group.DISABLED, person), FactEdit("disability", None, person, Mode.WITHDRAWN))
        return Tick(label, holds.surely, ticked, (self.subject.edit(person, "disability", Disability.NONE),))

    def _by_age(self) -> Iterator[Tick]:
        applicant, people = self.subject.applicant, self.subject.people
        couple = [person for person, one in people.items() if one in self.subject.outlook.case.couple]
        for person, one in people.items():
            if person in couple and one.member.gender != "male" and one.age.between(*self.CHILDBEARING).possibly:
                yield self._one_of(self._label(person, _("Is pregnant")), person, "groups", Group.PREGNANT)
            if one.age.between(*self.AT_COLLEGE).surely:
                label = self._label(person, _("Is at college"))
                yield self._one_of(label, person, "education", Education.COLLEGE_STUDENT)
        if people[applicant].age.between(*self.LEFT_CARE).possibly:
            label = self._label(applicant, _("Has left a children's home or foster care"))
            yield self._one_of(label, applicant, "groups", Group.CARE_LEAVER)

    def _standings(self) -> Iterator[Tick]:
        labels = {
            Group.MULTICULTURAL: str(Group.MULTICULTURAL.label),
            Group.VETERAN: _("Veteran or person of merit, or their family"),
            Group.DEFECTOR: str(Group.DEFECTOR.label),
        }
        return (self._one_of(label, self.subject.applicant, "groups", group) for group, label in labels.items())

    def _crisis(self) -> Tick:
        label = _("Has just lost the means to live, through a death, grave illness, a fire or the like")
        yes, no = (self.subject.edit(self.subject.applicant, "emergency", value) for value in (True, False))
        return Tick(label, bool(self.subject.outlook.case.household.emergency), (yes,), (no,))


class Extras(Ticks):
    """One screen for what most households lack. How much there is of each that is ticked is asked next."""

    SUMS = {
        "other_property": gettext_noop("Land or a building, besides the home"),
        "debts": gettext_noop("A loan or other debt"),
        "family_support": gettext_noop("Money from relatives every month"),
        "other_income": gettext_noop("Other income, such as rent or interest"),
    }

    @property
    def text(self) -> str:
        return _("Does the household have any of these?")

    @property
    def ticks(self) -> list[Tick]:
        yes, no = (self.subject.edit(self.person, "has_car", value) for value in (True, False))
        car = Tick(_("A car"), self.subject.outlook.case.assets.car.possibly, (yes,), (no,))
        return [car, *map(self._sum, self.SUMS)]

    def _sum(self, key: str) -> Tick:
        unknown, none = FactEdit(key, None, self.person, Mode.WITHDRAWN), self.subject.edit(self.person, key, 0)
        return Tick(_(self.SUMS[key]), bool(self.subject.family.get(self.person, key)), (unknown,), (none,))


class Received(Ticks):
    """Last, when the list is short."""

    @property
    def text(self) -> str:
        return _("Which of these is already received?")

    @property
    def ticks(self) -> list[Tick]:
        open_now = (one for one in self.subject.outlook.estimates if one.verdict != Verdict.NO and not one.later)
        return list(map(self._received, open_now))

    def _received(self, estimate: Estimate) -> Tick:
        """It may be held under any of its names, and by anyone."""
        held = tuple(
            FactEdit("receives", name, person, Mode.WITHDRAWN)
            for person, one in self.subject.people.items()
            for name in one.member.receives
            if FORMULAS[estimate.programme].is_named(name)
        )
        name = programmes()[estimate.programme].korean.name
        return Tick(estimate.name, estimate.received, (FactEdit("receives", name, self._recipient(estimate)),), held)

    def _recipient(self, estimate: Estimate) -> str:
        """Receiving these says that one is old, or disabled, so it must be stored of the right person."""
        people = self.subject.people
        if estimate.programme == pensions.basic_pension.programme:
            return max(people, key=lambda person: people[person].age.low)
        if estimate.programme in (pensions.disability_pension.programme, pensions.disability_allowance.programme):
            return max(people, key=lambda person: people[person].is_disabled.low)
        return self.subject.applicant
