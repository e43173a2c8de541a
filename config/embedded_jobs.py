"""Celery's worker and beat as threads of the server, for the set-up that has no Redis."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService

from config.celery import app


@contextmanager
def embedded_jobs() -> Iterator[None]:
    # Threads, because the solo pool would queue every job behind a slow one.
    options: dict[str, Any] = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
    worker: Any = app.WorkController(pool_cls="threads", concurrency=3, prefetch_multiplier=0, **options)
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=app.conf.beat_scheduler)
    threading.Thread(target=worker.start, name="worker", daemon=True).start()
    beat.start()
    try:
        yield
    finally:
        beat.service.stop()
        worker.stop()
