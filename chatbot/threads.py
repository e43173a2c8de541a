"""Blocking work, off the event loop and off the one thread that Channels shares among all sockets."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

HEAD_START_SECONDS = 0.15  # work that takes longer is a long question, or waits on a server, so the next begins

# Fewer than the database pool's connections, which requests need too.
_POOL = ThreadPoolExecutor(max_workers=12, thread_name_prefix="turn")
_RESERVED = ThreadPoolExecutor(max_workers=1, thread_name_prefix="lease")
_line = asyncio.Lock()
_users = WeakValueDictionary[int, asyncio.Lock]()
_places = asyncio.Semaphore(8)  # the other threads are kept for brief work


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For a query or two."""
    return await DatabaseSyncToAsync(work, thread_sensitive=False, executor=_POOL)(*args, **kwargs)


async def on_own_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For renewing leases, which must not wait behind a crowd."""
    return await DatabaseSyncToAsync(work, thread_sensitive=False, executor=_RESERVED)(*args, **kwargs)


async def in_line(user_id: int, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For work that computes. Side by side it costs more, in passing the GIL around, so it queues.

    A user has one place in the line, however many questions they send at once.
    """
    async with _users.setdefault(user_id, asyncio.Lock()), _places:
        async with _line:
            running = asyncio.create_task(in_thread(work, *args, **kwargs))
            await asyncio.wait([running], timeout=HEAD_START_SECONDS)
        return await running
