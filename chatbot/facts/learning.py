"""The turn's Learn step."""

from chatbot.facts.changes import Change, changes_in
from chatbot.facts.forgetting import grant
from chatbot.facts.importing import learn_from_import
from chatbot.facts.known import last_question
from chatbot.facts.ledger import amending, current_facts
from chatbot.facts.profile import Standing
from chatbot.facts.reading import read_message
from chatbot.models import Message
from chatbot.models.facts import Fact

__all__ = ["Change", "changes_of", "learn", "learn_from_import"]


def learn(question: Message, expecting: str = "") -> list[Change]:
    if question.forgotten:  # a retry must not bring back what was forgotten or undone
        return changes_of(question)
    room, previous = question.room, last_question(question.room, before=question.pk)
    standing = Standing(current_facts(room.owner, room))
    reading = read_message(question.content, standing.context(expecting, previous.content if previous else ""))
    if not (reading.statements or reading.forget):
        return []
    with amending(room.owner):
        if not question.facts.exists():  # nor state it twice
            if reading.forget:
                grant(reading.forget, question, previous)
            Fact.objects.bulk_create(standing.hear_all(reading.statements, question, room))
    return changes_of(question)


def changes_of(question: Message) -> list[Change]:
    return changes_in(question.facts.all())
