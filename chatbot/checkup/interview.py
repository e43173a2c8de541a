"""Which screen comes next: who the household are, then whatever moves the most money, then what they already get."""

from collections.abc import Collection, Iterator

from accounts.clock import today
from accounts.family import ADULT, Family
from accounts.household import JobLoss
from accounts.relatives import USER
from chatbot.checkup.screens import (
    BirthMonth,
    Circumstances,
    District,
    Extras,
    Members,
    OneFact,
    Province,
    Received,
    RelativesHome,
    Screen,
    Subject,
)
from policies.eligibility.at_home import has_lost_work
from policies.national.estimates import estimate, needs_of
from policies.national.questions import TOPICS, Question
from policies.national.residents import MONTHS, STUDENTS, WORKING

# Won a month, weighed by the chance that the answer changes anything. Below it, the plan states its assumption.
WORTH_ASKING = 15_000
# The screens of their own stand for these.
NEVER_ALONE = ("groups", "receives")
HOME = ("housing", "deposit", "rent", "home_value", "savings")


def subject_of(family: Family, applicant: str, received: Collection[str] = ()) -> Subject:
    return Subject(family, applicant, estimate(family.household_of(applicant), today(), received))


def next_screen(subject: Subject, seen: Collection[str]) -> Screen | None:
    """`seen` holds the ids of those that were answered, or met with "I don't know"."""
    return next((screen for screen in _screens(subject, seen) if screen.id not in seen), None)


def screen_named(subject: Subject, id: str) -> Screen | None:
    key, _, person = id.partition(".")
    applicant = subject.applicant
    if key == "district":
        return District(subject, "region", applicant)
    if person not in subject.people:
        return None
    if key == "born":
        return BirthMonth(subject, "age", person)
    own_kinds = {
        "household_size": Members if applicant == USER else RelativesHome,
        "region": Province,
        "emergency": Circumstances,
        "has_car": Extras,
        "receives": Received,
    }
    kind = own_kinds.get(key, OneFact if key in TOPICS and key not in NEVER_ALONE else None)
    return kind(subject, key, person) if kind else None


def answered(subject: Subject) -> Iterator[OneFact]:
    """Each fact that has a question of its own, to be shown and changed."""
    for person in subject.people:
        for key in subject.family.stated.get(person, {}):
            screen = screen_named(subject, f"{key}.{person}")
            if isinstance(screen, OneFact):
                yield screen


def _screens(subject: Subject, seen: Collection[str]) -> Iterator[Screen]:
    yield from _who_and_where(subject)
    if subject.outlook.case.household.emergency is None:
        yield Circumstances(subject, "emergency", subject.applicant)
    yield from _livelihoods(subject)
    yield from _means(subject, seen)
    yield from _most_telling(subject)
    if (received := Received(subject, "receives", subject.applicant)).ticks:
        yield received


def _who_and_where(subject: Subject) -> Iterator[Screen]:
    applicant, case = subject.applicant, subject.outlook.case
    yield from _age(subject, applicant)
    if not case.applicant.member.gender:
        yield OneFact(subject, "gender", applicant)
    if case.household.household_size != len(subject.people):
        yield (Members if applicant == USER else RelativesHome)(subject, "household_size", applicant)
    for person in subject.people:
        yield from _age(subject, person)
    if not case.household.region:
        yield Province(subject, "region", applicant)
    elif " " not in case.household.region and len((district := District(subject, "region", applicant)).choices) > 1:
        yield district


def _age(subject: Subject, person: str) -> Iterator[Screen]:
    member, old = subject.people[person].member, subject.outlook.case.figures["ages"]["old"]
    if member.age is None:
        yield OneFact(subject, "age", person)
    elif member.age in (0, old - 1) and not member.born:
        yield BirthMonth(subject, "age", person)


def _livelihoods(subject: Subject) -> Iterator[Screen]:
    """Person by person. Left to the stakes, these would come in no order, and a wage could be assumed away."""
    for person, one in subject.people.items():
        member, keys = one.member, []
        if one.is_disabled.surely:
            keys.append("disability")
        if (one.age >= ADULT).possibly and not (member.school or member.education == STUDENTS[0]):
            keys.append("employment")
        if member.employment in WORKING and member.wage is None and member.business_income is None:
            keys.append("wage" if member.employment == WORKING[0] else "business_income")
        if one.is_jobless and not one.is_old.surely and member.education not in STUDENTS:
            keys.append("job_loss")
        if has_lost_work(member):
            keys.append("left_work")
        if member.job_loss in (JobLoss.INVOLUNTARY, JobLoss.JUST_CAUSE) and (one.months_out_of_work < MONTHS).surely:
            keys += ["months_worked", "last_wage"]
        if (one.age >= subject.outlook.case.figures["pension_premium"]["under_age"]).surely:
            keys.append("pension")
        yield from (OneFact(subject, key, person) for key in keys if getattr(member, key) is None)


def _means(subject: Subject, seen: Collection[str]) -> Iterator[Screen]:
    """The home, and then what else there is, as long as any amount rests on them."""
    household, applicant = subject.outlook.case.household, subject.applicant
    wanted = {question.key for question in _questions(subject)}
    if not household.housing:  # whatever the income, hundreds of local schemes turn on it
        wanted.add("housing")
    yield from (OneFact(subject, key, applicant) for key in HOME if key in wanted)
    if (extras := Extras(subject, "has_car", applicant)).id not in seen:
        yield from [extras] if wanted & {"has_car", *Extras.SUMS} else []
        return
    keys = [key for key in Extras.SUMS if subject.family.get(applicant, key) is None]
    if household.has_car and any(one.member.employment in WORKING[1:] for one in subject.people.values()):
        keys += ["car_for_work"] * (household.car_for_work is None)
    yield from (OneFact(subject, key, applicant) for key in keys)


def _most_telling(subject: Subject) -> Iterator[Screen]:
    people = list(subject.people)
    for question in _questions(subject):
        if (question.member or 0) < len(people):
            yield OneFact(subject, question.key, people[question.member or 0])


def _questions(subject: Subject) -> Iterator[Question]:
    """Those on which much hangs, and any without which an amount that is offered would stay a range."""
    sheets = subject.outlook.sheets.values()
    needed = {
        fact for sheet in sheets if sheet.bears and not (sheet.received or sheet.later) for fact in needs_of(sheet)
    }
    skip: list[str | tuple[str, int | None]] = [*NEVER_ALONE, "region", "emergency"]
    while question := subject.outlook.ask(skip):
        skip.append((question.key, question.member))
        if question.stake >= WORTH_ASKING or skip[-1] in needed:
            yield question
