import logging
from typing import Any

from celery import Task
from django.db import transaction
from kombu.exceptions import OperationalError

logger = logging.getLogger(__name__)


def enqueue(task: "Task[..., Any]", *args: object) -> None:
    """Queues a job on commit. One that can't be queued is not lost: a sweep finds its work in the database."""

    def send() -> None:
        try:
            task.delay(*args)
        except OperationalError:
            logger.warning("The broker is unavailable, so %s was not queued", task.name)

    transaction.on_commit(send)
