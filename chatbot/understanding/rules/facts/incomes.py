"""Incomes: by the month, of the right kind, and to the right earner."""

from collections.abc import Iterator

from accounts.keys import INCOMES
from accounts.relatives import USER
from chatbot.understanding.rules.facts.findings import Finding
from chatbot.understanding.rules.facts.mentions import OTHERS, PARENTS
from chatbot.understanding.rules.facts.people import People
from chatbot.understanding.rules.facts.vocabulary import BENEFITS, PEOPLE, PERIODS
from chatbot.understanding.rules.facts.words import Message, Mood, Role, Word, means
from policies.korean.money import MAN

TOTAL, EARNED = "monthly_income", ("wage", "business_income")
OWN_BUSINESS = ("self_employed", "freelancer", "founder", "farmer")
UNITS = {"months": "monthly", "years": "yearly", "days": "daily", "weeks": "weekly"}  # 한 달에, 일 년에
WEEKS_A_MONTH = 365 / 7 / 12
FULL_TIME_DAYS, FULL_TIME_HOURS, LONGEST_DAY = 5, 8, 14
BENEFITS_AND_GIFTS = ("receives", "family_support")
OF_LEAVING = ("leaving", "quit", "dismissal", "resignation", "구직급여")
A_YEARS_PAY = 1500 * MAN  # from here on, pay that has no period is a year's


def income(word: Word, key: str, label: Word | None, people: People, found: list[Finding]) -> Iterator[Finding]:
    """`key` is one of the incomes, "pay" for something received, or "income" for a sum of no stated kind."""
    clause, won = word.clause, monthly(word, period_of(word, label), people.message)
    if key in ("pension", "other_income"):
        yield from () if _is_over(word) else [Finding(key, won, word)]
        return
    if not won and key == "income":
        yield from no_income(word, people, found)
        return
    stated = (each for each in found if each.key == "employment" and each.word.clause.mood is Mood.STATED)
    jobs = [each for each in stated if each.holds and each.word.owner == word.owner]
    employment = jobs[-1].value if jobs else people.known(word.owner, "employment")
    mood = Mood.STATED if clause.mood is Mood.FORMER else None
    last_year = clause.has("last_year") and not clause.has("now")
    if (last_year or _was_the_same_last_year(people.message)) and not _is_shared(word):
        yield Finding("last_year_earnings", won * 12, word, mood=mood)
    if not _is_over(word):
        if _is_of_the_job_just_left(word, jobs) and (key == "wage" or not label):
            yield Finding("last_wage", won, word)
        elif not last_year:
            yield _current(word, key, won, employment, people, labelled=bool(label))
    elif any(each.word.means("leave") for each in jobs):
        yield Finding("wage", won, word, mood=mood)  # pay before a leave is still the job's pay
    elif employment == "unemployed" or (not mood and not last_year and _is_about_leaving(people)):
        yield Finding("last_wage", won, word, mood=mood)


def _is_of_the_job_just_left(word: Word, jobs: list[Finding]) -> bool:
    """잘렸어요 월급 280. With a verb in the present, it is a new job's."""
    has_left = any(each.value == "unemployed" and not each.word.means("jobless") for each in jobs)
    is_present = word.clause.has("now") or (word.clause.does("earn", "receive") and not word.clause.shows("noted"))
    return has_left and not is_present


def _is_about_leaving(people: People) -> bool:
    return people.message.has(*OF_LEAVING) or people.context.asked_key == "last_wage"


def _is_over(word: Word) -> bool:
    clause = word.clause
    is_its_verb = word.is_predicated or clause.does("earn") or (word.text.isascii() and clause.words[0].text.isascii())
    return (clause.past or clause.shows("remote")) and is_its_verb and not clause.does("become", "change")


def _was_the_same_last_year(message: Message) -> bool:
    return any(word.clause.has("same") and not word.clause.negated for word in message.meaning("last_year"))


def _current(word: Word, key: str, won: int, employment: str | None, people: People, *, labelled: bool) -> Finding:
    clause = word.clause
    if means(word.subject, PARENTS) and people.person == USER and word.owner not in people.at_home:
        return Finding("parents_income", won, word, person=USER)
    if key == "business_income":
        return Finding(key, won, word)
    if _is_shared(word):
        return Finding(TOTAL, won, word, person=USER if means(word.subject, "self") else None)
    has_a_job = employment not in (None, "unemployed") or people.known(word.owner, "wage") or clause.has("employee")
    is_one_persons = (
        word.owner != people.person
        or clause.has("each")
        or (word.subject in clause.words and people.is_a_couple(people.person))
    )
    is_earned = key != "income" or clause.does("earn") or has_a_job or is_one_persons
    own_business = key != "wage" and employment in OWN_BUSINESS and not clause.has("employee")
    listed = not labelled and not clause.verb and len(people.message.words) < 3
    return Finding("business_income" if own_business else "wage" if is_earned else TOTAL, won, word, listed=listed)


def _is_shared(word: Word) -> bool:
    """One sum for several: 둘이 합쳐, 저희 집 수입. Not 우리 남편, nor 부부 각각."""
    clause = word.clause
    words = [each for each in clause.words if not each.is_before(*PEOPLE)]
    is_of_one = any(each.means(*OTHERS) and each.role is not Role.WITH for each in words) or clause.has("each")
    is_of_all = any(each.means("together", "plural") for each in words) and not is_of_one
    return is_of_all or bool(clause.previous and clause.previous.does("together"))


def period_of(word: Word, label: Word | None) -> str | None:
    before = word.previous
    near = [before, label, before.previous if before and not before.won else None]
    if means(label, "gross", "net") and label:
        near.append(label.previous)
    if word.clause.words[0].text.isascii():
        near[:0] = word.following()
    for each in filter(None, near):
        periods = [
            *(UNITS[unit] for unit in UNITS if each.means(unit) and each.value == 1),
            *(each.senses & set(PERIODS)),
        ]
        if periods:
            return periods[0]
    return None


def monthly(word: Word, period: str | None, message: Message) -> int:
    """Hours and days that aren't given are taken to be full time."""
    won = word.won or 0
    if period == "hourly":
        rate = won if word.means("sum") or won < 1000 * MAN else won / MAN  # 시급 9860 is in won
        return round(rate * _hours_a_month(message))
    if period == "daily":
        return round(won * _days_a_month(message))
    if period == "weekly":
        return round(won * WEEKS_A_MONTH)
    least_yearly = A_YEARS_PAY / (3 if period else 2 if word.clause.has("last_year") else 1)
    return round(won / 12) if period != "monthly" and won >= least_yearly else won


def _days_a_month(message: Message) -> float:
    for days in message.meaning("days"):
        if _is_a_weeks(days) or means(days.previous, "monthly", "months"):
            return float(days.value * (WEEKS_A_MONTH if _is_a_weeks(days) else 1))
    return FULL_TIME_DAYS * WEEKS_A_MONTH


def _hours_a_month(message: Message) -> float:
    hours = next((each for each in message.meaning("hours") if each.value > 1), None)
    if hours and (hours.value > LONGEST_DAY or _is_a_weeks(hours)):
        return float(hours.value * WEEKS_A_MONTH)
    return (hours.value if hours else FULL_TIME_HOURS) * _days_a_month(message)


def _is_a_weeks(word: Word) -> bool:
    return means(word.previous, "week") or means(word.next, "weekly")


def no_income(word: Word, people: People, found: list[Finding]) -> Iterator[Finding]:
    """Beside a pension or a spouse's pay, 수입은 없어요 means that nothing else comes in."""
    told = [each for each in found if each.key in (*INCOMES, *BENEFITS_AND_GIFTS) and each.value and each.holds]
    if any(each.key in EARNED and each.word.owner == word.owner for each in told):
        yield Finding("other_income", 0, word, implied=True)
        return
    has_more = told or any(people.known(word.owner, key) for key in ("pension", "other_income", *BENEFITS_AND_GIFTS))
    others = (values for person, values in people.context.people.items() if person != word.owner)
    others_earn = any(values.get(key) for values in others for key in EARNED)
    is_of_all = _is_shared(word) or word.clause.has("each")
    is_own = has_more or word.owner != people.person or (others_earn and not is_of_all)
    yield Finding("wage" if is_own else TOTAL, 0, word, implied=True)


def whole_income(message: Message, findings: list[Finding]) -> Iterator[Finding]:
    """With 그게 전부예요, what was told of is all that comes in, benefits included."""
    for word in message.meaning("all"):
        if not word.is_before("be") or word.clause.negated:
            continue
        said = [each for each in message.sentence(word.clause) if each.start < word.start]
        incomes = [each for each in findings if each.key in (*INCOMES, "family_support") and each.word in said]
        benefits = [each.next.won if each.next else None for each in said if each.means(*BENEFITS)]
        first = next((each for each in said if each.means(*BENEFITS, *INCOMES, "income")), None)
        if first and None in benefits:
            yield Finding("other_income", 0, first, implied=True, mood=word.clause.mood)
        elif first and (incomes or benefits):
            total = sum(each.value for each in incomes) + sum(filter(None, benefits))
            yield Finding(TOTAL, total, first, mood=word.clause.mood)
