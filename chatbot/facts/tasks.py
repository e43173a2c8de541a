from celery import shared_task

from chatbot.models import Room


def after_turn(room: Room) -> None:
    """Queues the model's reading of the room, when enough is unread."""


@shared_task
def sweep() -> None:
    """Finds idle rooms with messages left to read."""
