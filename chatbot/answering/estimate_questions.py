"""The fact that moves the most money, as a question about someone whom the ledger can name."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from accounts.household import Relation
from accounts.keys import INCOMES, KEYS
from accounts.person import ProfileKey
from accounts.relatives import CHILD, KINDS, SPOUSE, USER, kind_of, name_in_a_sentence, people_to_add
from chatbot.answering.builtin.asking import asking_for
from chatbot.answering.builtin.writing import plain, say
from chatbot.answering.findings import FactWanted
from chatbot.answering.turn import Turn
from chatbot.understanding.dialogue import fact_name
from policies.national.questions import Question

_WORTH_ASKING = 5_000  # won a month


def estimate_question(turn: Turn, programmes: Collection[str] | None, but: Collection[str] = ()) -> FactWanted | None:
    """About these programmes, or about all. Nothing is asked twice."""
    # Whoever wouldn't tell the household's income is not asked for its parts.
    is_private = fact_name(turn.whose, ProfileKey.MONTHLY_INCOME) in turn.dialogue.asked
    skip: list[str | tuple[str, int | None]] = [*INCOMES] if is_private and turn.person.monthly_income is None else []
    skip += but
    while (question := turn.outlook.ask(skip, programmes)) and (programmes or question.stake >= _WORTH_ASKING):
        skip.append((question.key, question.member))
        person = _whom(question, turn)
        if person is not None and fact_name(person, question.key) not in turn.dialogue.asked:
            return _worded(question, person, turn)
    return None


def _whom(question: Question, turn: Turn) -> str | None:
    """A spouse or a child may be only implied so far."""
    family = turn.memory.known.supposing(turn.supposed).family
    people, member = family.people_with(turn.whose), 0 if KEYS[question.key].of_household else question.member or 0
    if member < len(people):
        return people[member]
    if question.relation == Relation.SPOUSE:
        return KINDS[kind_of(turn.whose)].partner
    if question.relation == Relation.CHILD and turn.whose in (USER, SPOUSE):
        return next((person for person in people_to_add(family.stated) if kind_of(person) == CHILD), None)
    return None


def _worded(question: Question, person: str, turn: Turn) -> FactWanted:
    if question.key == ProfileKey.REGION:
        return asking_for(ProfileKey.REGION, turn)  # there are too many places to tap
    text = plain(question.text)
    if turn.is_for_a_relative and person == turn.whose:
        text = say(_("About your %(who)s: %(question)s"), who=name_in_a_sentence(person), question=text)
    choices = tuple((choice.label, choice.value) for choice in question.choices)
    return FactWanted(question.key, person, text, (*(label for label, _value in choices), _("I don't know")), choices)
