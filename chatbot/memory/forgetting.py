"""Taking messages out of memory, with whatever was derived from them."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from django.db import transaction
from django.db.models import F

from accounts.models import Profile, User
from chatbot.memory.working import invalidate
from chatbot.models import Message, Room
from chatbot.models.memory import Checkpoint, IndexEntry, Summary

T = TypeVar("T")

IDS_A_QUERY = 5000


@transaction.atomic
def forget_messages(user: User, message_ids: Collection[int]) -> list[Room]:
    """Returns the rooms that held them."""
    raise_epoch(user)
    ids, rooms = sorted(message_ids), set[Room]()
    for batch in _batches(ids):
        rooms.update(Room.objects.filter(owner=user, messages__in=batch).distinct())
    for room in rooms:
        _forget_in(room, ids)
    return list(rooms)


def raise_epoch(user: User) -> None:
    Profile.objects.get_or_create(user=user)
    Profile.objects.filter(user=user).update(epoch=F("epoch") + 1)


def _forget_in(room: Room, ids: Sequence[int]) -> None:
    invalidate(room)  # first, so that no summary can be committed unseen
    own = sorted(set(ids).intersection(room.messages.values_list("id", flat=True)))
    for batch in _batches(own):
        Message.objects.filter(id__in=batch).update(forgotten=True)
        IndexEntry.objects.filter(pk__in=batch).delete()
    if stale := room.summaries.spanning(own):
        for batch in _batches(stale):
            Summary.objects.filter(pk__in=batch).update(text="", stale=True)
        Checkpoint.objects.filter(room=room).update(summaries_due=True)


def _batches(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + IDS_A_QUERY] for start in range(0, len(items), IDS_A_QUERY))
