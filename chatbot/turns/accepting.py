"""Stores a question beside the empty row of its answer, or refuses it."""

from collections.abc import Callable
from functools import partial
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
    store = partial(room.messages.create, role=Role.USER, content=content, client_id=client_id, masked=content != typed)
    return _begin_turn(room, store, client_id)


def accept_retry(room: Room) -> Message:
    """Answers the last question again. The earlier answer leaves the transcript, but stays for staff to review."""
    return _begin_turn(room, partial(_take_back_answer, room))


def clean_question(text: str) -> str:
    text = storable(text).strip()
    if len(text) > QUESTION_CHARACTERS:
        raise Refusal(Code.TOO_LONG)
    if not text:
        raise Refusal(Code.INVALID)
    return text


def _begin_turn(room: Room, question: Callable[[], Message], client_id: UUID | None = None) -> Message:
    """The database's constraints refuse a second running turn, and a second question with one id."""
    try:
        with transaction.atomic():
            # The write locks the room's row, so a second process waits here and then sees the first one's turn.
            Room.objects.filter(id=room.id).update(active_at=timezone.now())
            answer = _open_answer(room, question())
            count_use("turns", room.owner_id)
            return answer
    except LimitReached:
        raise Refusal(Code.RATE_LIMITED) from None
    except IntegrityError:
        if client_id and room.messages.filter(client_id=client_id).exists():
            raise AlreadyAsked from None
        if not fail_abandoned(room.messages.all()):
            raise Refusal(Code.BUSY) from None
    return _begin_turn(room, question, client_id)


def _take_back_answer(room: Room) -> Message:
    """Returns its question."""
    last = room.messages.select_related("question").last()
    if not (last and last.question):
        raise Refusal(Code.INVALID)
    exclude_replaced(last)  # first, because it locks the profile: see the order in `erasure`
    room.messages.filter(id=last.pk).update(replaced=True)
    last.question.room = room
    return last.question


def _open_answer(room: Room, question: Message) -> Message:
    answer = room.messages.create(
        role=Role.ASSISTANT,
        question=question,
        status=Status.STREAMING,
        lease_until=new_lease(),
        forgotten=question.forgotten,
    )
    if not room.title:
        room.title = title_from(question.content)
        room.save(update_fields=["title"])
    return answer
