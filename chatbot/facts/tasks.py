import logging
from datetime import timedelta

from celery import shared_task
from django.core.cache import cache
from django.utils import timezone

from accounts.broker import enqueue
from chatbot.facts.extraction import BATCH, read_batch, rooms_left_unread, unread
from chatbot.llm import ProviderError, model_is_on
from chatbot.models import Room

logger = logging.getLogger(__name__)

IDLE = timedelta(minutes=30)
# Older rooms are left alone, so that turning the model on does not send it the whole archive.
RECENT = timedelta(days=3)
ROOMS_A_SWEEP = 200
QUEUED_SECONDS = 240  # under the sweep's interval, which then finds a job that was lost or failed


def after_turn(room: Room) -> None:
    """Queues the model's reading of the room, when a whole batch is unread."""
    if unread(room)[BATCH - 1 :].exists() and model_is_on():
        _queue(str(room.id))


@shared_task
def extract(room_id: str) -> None:
    try:
        if room := Room.objects.select_related("owner").filter(id=room_id).first():
            read_batch(room)
    except ProviderError as error:
        logger.warning("Room %s was not read for facts: %s", room_id, error)
    else:
        cache.delete(_queued_key(room_id))


@shared_task
def sweep() -> None:
    """Finds idle rooms with messages left to read."""
    if model_is_on():
        now = timezone.now()
        for room_id in rooms_left_unread(now - RECENT, now - IDLE).values_list("id", flat=True)[:ROOMS_A_SWEEP]:
            _queue(str(room_id))


def _queue(room_id: str) -> None:
    # A second job would do no harm, but would be paid for.
    if cache.add(_queued_key(room_id), True, QUEUED_SECONDS):
        enqueue(extract, room_id)


def _queued_key(room_id: str) -> str:
    return f"facts:queued:{room_id}"
