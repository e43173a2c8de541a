"""Stores a question beside the empty row of its answer, or refuses it."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.limits import LimitReached, count_use
from accounts.masking import mask, storable
from chatbot.memory.upkeep import exclude_replaced
from chatbot.models import Message, Role, Room, Status
from chatbot.rooms import title_from
from chatbot.turns.leases import fail_abandoned, new_lease
from chatbot.turns.refusals import AlreadyAsked, Code, Refusal

QUESTION_CHARACTERS = 20_000


def accept_question(room: Room, text: str, client_id: UUID) -> Message:
    typed = clean_question(text)
    content = mask(typed)
    with _one_at_a_time(room):
        if room.messages.filter(client_id=client_id).exists():
            raise AlreadyAsked
        _check_limits(room)
        question = room.messages.create(role=Role.USER, content=content, client_id=client_id, masked=content != typed)
        return _open_answer(room, question)


def accept_retry(room: Room) -> Message:
    """Answers the last question again. The earlier answer leaves the transcript, but stays for staff to review."""
    with _one_at_a_time(room):
        _check_limits(room)
        last = room.messages.select_related("question").last()
        if not (last and last.question):
            raise Refusal(Code.INVALID)
        room.messages.filter(id=last.pk).update(replaced=True)
        exclude_replaced(last)
        last.question.room = room
        return _open_answer(room, last.question)


def clean_question(text: str) -> str:
    text = storable(text).strip()
    if len(text) > QUESTION_CHARACTERS:
        raise Refusal(Code.TOO_LONG)
    if not text:
        raise Refusal(Code.INVALID)
    return text


@contextmanager
def _one_at_a_time(room: Room) -> Iterator[None]:
    try:
        with transaction.atomic():
            # The write locks the room's row, so a second process waits here and then sees the first one's turn.
            Room.objects.filter(id=room.id).update(active_at=timezone.now())
            yield
    except IntegrityError:
        raise Refusal(Code.BUSY) from None


def _check_limits(room: Room) -> None:
    if room.messages.filter(status=Status.STREAMING).exists() and not fail_abandoned(room.messages.all()):
        raise Refusal(Code.BUSY)
    try:
        count_use("turns", room.owner_id)
    except LimitReached:
        raise Refusal(Code.RATE_LIMITED) from None


def _open_answer(room: Room, question: Message) -> Message:
    if not room.title:
        room.title = title_from(question.content)
        room.save(update_fields=["title"])
    return room.messages.create(
        role=Role.ASSISTANT,
        question=question,
        status=Status.STREAMING,
        lease_until=new_lease(),
        forgotten=question.forgotten,
    )
