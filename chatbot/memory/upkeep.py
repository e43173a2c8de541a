"""Keeping memory in step with the transcript."""

from collections.abc import Iterable

from django.db.models import F

from accounts.models import Profile, User
from chatbot.memory.transcript import settled_through
from chatbot.memory.working import drop_working_memory, working_memory
from chatbot.models import Message, Room
from chatbot.models.memory import Checkpoint


def after_turn(answer: Message) -> None:
    after_import(answer.room)


def after_import(room: Room) -> None:
    checkpoint, _ = Checkpoint.objects.get_or_create(room=room)
    working_memory(room, checkpoint, settled_through(room))


def exclude_from_memory(user: User, message_ids: Iterable[int]) -> None:
    Message.objects.filter(room__owner=user, id__in=list(message_ids)).update(forgotten=True)
    Profile.objects.get_or_create(user=user)
    Profile.objects.filter(user=user).update(epoch=F("epoch") + 1)
    Checkpoint.objects.filter(room__owner=user).update(revision=F("revision") + 1)


def drop_room(room: Room) -> None:
    drop_working_memory(room)
