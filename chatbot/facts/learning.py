"""The turn's Learn step, and the same for an imported conversation."""

from collections.abc import Iterable

from chatbot.facts.changes import Change, changes_in
from chatbot.facts.context import Context
from chatbot.facts.known import last_said
from chatbot.facts.ledger import amending, current_facts
from chatbot.facts.profile import Standing
from chatbot.facts.reading import read_message
from chatbot.facts.statements import Statement
from chatbot.models import Message, Role, Room
from chatbot.models.facts import Fact

__all__ = ["Change", "changes_of", "learn", "learn_from_import"]


def learn(question: Message, expecting: str = "") -> list[Change]:
    room = question.room
    standing = Standing(current_facts(room.owner, room))
    reading = read_message(question.content, Context(standing.person, expecting, last_said(room, before=question.pk)))
    if not reading.statements:
        return []
    with amending(room.owner):
        if not question.facts.exists():  # a retried question has been learnt from
            Fact.objects.bulk_create(_heard(standing, reading.statements, question, room))
    return changes_of(question)


def changes_of(question: Message) -> list[Change]:
    return changes_in(question.facts.all())


def learn_from_import(room: Room) -> None:
    """Each statement takes its message's date, so it never overrides a newer one."""
    standing, previous, facts = Standing(), "", []
    for message in room.messages.filter(role=Role.USER).only("room", "content", "created_at").iterator():
        reading = read_message(message.content, Context(standing.person, previous=previous))
        facts += _heard(standing, reading.statements, message, room)
        previous = message.content
    with amending(room.owner):
        Fact.objects.bulk_create(facts, batch_size=500)


def _heard(standing: Standing, statements: Iterable[Statement], message: Message, room: Room) -> list[Fact]:
    provenance = {"owner_id": room.owner_id, "room": room, "source": message}
    return [fact for each in statements if (fact := standing.hear(each, message.created_at, **provenance))]
