"""Deletes a room or an account with everything derived from it."""

from django.db import transaction

from accounts.models import User
from chatbot.facts.ledger import amending, facts_of
from chatbot.facts.traces import answers_using
from chatbot.memory.upkeep import drop_room, exclude_from_memory
from chatbot.models import Message, Room


def delete_room(room: Room) -> None:
    """Memory becomes what it would be without the room, except that a value reported as over stays over."""
    with amending(room.owner):
        _outdate_what_it_ended(room)
        exclude_from_memory(room.owner, sorted(_answers_drawing_on(room)))
        drop_room(room)
        room.delete()


@transaction.atomic
def delete_account(user: User) -> None:
    for room in user.rooms.all():
        drop_room(room)
    user.delete()


def _outdate_what_it_ended(room: Room) -> None:
    for change in room.facts.filter(is_change=True):
        earlier = facts_of(room.owner, room).filter(slot=change.slot, said_at__lt=change.said_at)
        ended = [fact.pk for fact in earlier if fact.value != change.value]
        earlier.filter(pk__in=ended).update(outdated=True)


def _answers_drawing_on(room: Room) -> set[int]:
    """Those in other rooms, which may quote it. The room may have been shared once, whatever it is now."""
    elsewhere = Message.objects.filter(room__owner=room.owner, forgotten=False).exclude(room=room)
    facts, messages = room.facts.values_list("id", flat=True), room.messages.values_list("id", flat=True)
    return answers_using(elsewhere, set(facts), set(messages))
