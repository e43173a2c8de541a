"""The turn's Learn step, and the same for an imported conversation."""

from collections.abc import Iterable
from dataclasses import replace

from django.db.models import Max

from chatbot.facts.changes import Change, changes_in
from chatbot.facts.forgetting import grant
from chatbot.facts.known import last_question
from chatbot.facts.ledger import amending, current_facts
from chatbot.facts.profile import Standing
from chatbot.facts.reading import read_message
from chatbot.facts.statements import Statement
from chatbot.models import Message, Role, Room
from chatbot.models.facts import Bookmark, Fact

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
            Fact.objects.bulk_create(_heard(standing, reading.statements, question, room))
    return changes_of(question)


def changes_of(question: Message) -> list[Change]:
    return changes_in(question.facts.all())


def learn_from_import(room: Room) -> None:
    """Each statement takes its message's date, so it never overrides a newer one.

    A request to forget reaches only the facts of the import itself: a file can't erase anything else.
    """
    standing, previous, facts = Standing(), "", list[Fact]()
    context = standing.context()
    for message in room.messages.filter(role=Role.USER, forgotten=False).only("room", "content", "created_at"):
        reading = read_message(message.content, replace(context, previous=previous))
        if request := reading.forget:
            facts = [fact for fact in facts if not (request.everything or request.covers(fact.key, fact.slot))]
            standing = Standing(fact for fact in standing.by_slot.values() if any(fact is kept for kept in facts))
        if reading.statements or reading.forget:
            facts += _heard(standing, reading.statements, message, room)
            context = standing.context()
        previous = message.content
    with amending(room.owner):
        Fact.objects.bulk_create(facts, batch_size=500)
        # The model is not paid to read thousands of old messages.
        Bookmark.objects.update_or_create(
            room=room, defaults={"last_read": room.messages.aggregate(last=Max("id"))["last"] or 0}
        )


def _heard(standing: Standing, statements: Iterable[Statement], message: Message, room: Room) -> list[Fact]:
    provenance = {"owner_id": room.owner_id, "room": room, "source": message}
    return [fact for each in statements if (fact := standing.hear(each, message.created_at, **provenance))]
