"""The words that conditions are written in, in plain language."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.clock import today
from accounts.person import Person
from chatbot.answering.builtin.writing import bullets, paragraphs, say
from chatbot.understanding.interpretation import Term
from policies.eligibility.median_income import median_income
from policies.national.estimates import figures_on
from policies.national.wording import won

_SIZES, _SHARES = range(1, 10), range(10, 1000)
_COMMON_SIZES = (1, 2, 3, 4)

_MEANINGS = {
    Term.MEDIAN_INCOME: gettext_lazy(
        "**기준 중위소득** is the income of the household in the very middle, as the government sets it each year. "
        "Most income limits are a percentage of it."
    ),
    Term.MINIMUM_WAGE: gettext_lazy(
        "**최저임금** is the least that an employer may pay. If you get less, call **1350**."
    ),
    Term.COUNTED_INCOME: gettext_lazy(
        "**소득인정액** is your income after deductions, plus your property counted as if it were monthly income. "
        "It can differ a lot from your pay. **복지로** has a calculator for it."
    ),
    Term.NEAR_POOR: gettext_lazy(
        "**차상위계층** are households at or below half the median income that aren't on basic livelihood support. "
        "Your community centre (주민센터) confirms it."
    ),
    Term.BASIC_LIVELIHOOD: gettext_lazy(
        "**기초생활수급자** are people on a low income who get the state's living, medical, housing or education "
        "benefit. Each has its own income limit. You apply at your community centre (주민센터)."
    ),
    Term.SUPPORTER: gettext_lazy(
        "**부양의무자** are your parents and children, and their spouses. Some programmes look at their means too."
    ),
    Term.NO_HOME: gettext_lazy(
        "**무주택** means owning no home. A tenant who owns none counts as 무주택. "
        "Many programmes ask it of the whole household."
    ),
    Term.HEAD_OF_HOUSEHOLD: gettext_lazy(
        "The **세대주** is the head of the household on your resident register (주민등록등본). The others are 세대원."
    ),
}


def define(words: Sequence[str], person: Person) -> str:
    """`words` are terms, and perhaps a household's size and a percentage."""
    terms = [term for term in Term if term in words]
    numbers = [int(word) for word in words if word.isdecimal()]
    amounts = _median_incomes(numbers, person) if Term.MEDIAN_INCOME in terms else ""
    wage = _minimum_wage() if Term.MINIMUM_WAGE in terms else ""
    return paragraphs(*(str(_MEANINGS[term]) for term in terms), amounts, wage)


def _minimum_wage() -> str:
    figure = figures_on(today())["minimum_wage"]
    return say(_("In %(year)s it is %(amount)s an hour."), year=figure.edition.since.year, amount=won(figure["hourly"]))


def _median_incomes(numbers: list[int], person: Person) -> str:
    """For the percentage and the household that were asked about, or else their own."""
    share, year = next((number for number in numbers if number in _SHARES), 100), today().year
    size = next((number for number in numbers if number in _SIZES), person.household_size)
    row = _("Household of %(size)s: %(won)s won")
    rows = (
        say(row, size=each, won=f"{round(median_income(each, year) * share / 100):,}")
        for each in ([size] if size else _COMMON_SIZES)
    )
    heading = say(_("In %(year)s, %(share)s of it comes to this much a month."), year=year, share=f"{share}%")
    return f"{heading}\n{bullets(rows)}"
