"""Deletes a room or an account with everything derived from it."""

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from accounts.models import User
from chatbot.facts.ledger import amending, facts_of
from chatbot.facts.traces import answers_using, messages_in_memory
from chatbot.memory.upkeep import drop_room, exclude_from_memory
from chatbot.models import Room


@transaction.atomic
def delete_room(room: Room) -> None:
    """Memory becomes what it would be without the room, except that a value reported as over stays over."""
    # No question arrives meanwhile. A full lock would deadlock with whoever holds the profile and is storing a fact.
    Room.objects.select_for_update(no_key=True).filter(id=room.id).first()
    with amending(room.owner):
        _outdate_what_it_ended(room)
        withdraw_from_other_rooms(room)
        drop_room(room)
        room.delete()


def withdraw_from_other_rooms(room: Room) -> None:
    if room.messages.exists():
        exclude_from_memory(room.owner, sorted(_answers_drawing_on(room)))


@transaction.atomic
def delete_account(user: User) -> None:
    for room in user.rooms.select_for_update(no_key=True):
        drop_room(room)
    # The admin's own log names a user by e-mail.
    logged = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=str(user.pk))
    logged.update(object_repr=f"#{user.pk}")
    user.delete()


def _outdate_what_it_ended(room: Room) -> None:
    for change in room.facts.filter(is_change=True):
        earlier = facts_of(room.owner, room).filter(slot=change.slot, said_at__lt=change.said_at)
        ended = [fact.pk for fact in earlier if fact.value != change.value]
        earlier.filter(pk__in=ended).update(outdated=True)


def _answers_drawing_on(room: Room) -> set[int]:
    """Those in other rooms, which may quote it. The room may have been shared once, whatever it is now."""
    elsewhere = messages_in_memory(room.owner).exclude(room=room)
    facts, messages = room.facts.values_list("id", flat=True), room.messages.values_list("id", flat=True)
    return answers_using(elsewhere, set(facts), set(messages))
