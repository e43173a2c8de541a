"""The job queue, as a request or a turn uses it: without waiting for a broker that is down."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery import Task, current_app
from django.db import transaction
from kombu import Producer
from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)


def enqueue(task: "Task[..., Any]", *args: object) -> None:
    """Queues a job on commit. One that can't be queued is not lost: a sweep finds its work in the database."""

    def send() -> None:
        try:
            with _broker() as connection:
                task.apply_async(args, producer=Producer(connection))
        except (OperationalError, RedisError):
            logger.warning("The broker is unavailable, so %s was not queued", task.name)

    transaction.on_commit(send)


def backlog() -> int | None:
    """How many jobs wait for a worker, or None if the broker can't be reached."""
    try:
        with _broker() as connection:
            return int(connection.default_channel.queue_declare(current_app.conf.task_default_queue).message_count)
    except (OperationalError, RedisError):
        return None


@contextmanager
def _broker() -> Iterator[Any]:
    connection: Any
    with current_app.pool.acquire(block=True) as connection:
        connection.ensure_connection(max_retries=0)  # left to itself, it would try for six seconds
        yield connection
