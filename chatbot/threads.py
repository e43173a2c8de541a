"""Blocking work, off the event loop and off the one thread that Channels shares among all sockets."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

# Work that takes longer than this is probably waiting on a server, so the next may start beside it.
HEAD_START_SECONDS = 0.15

# Fewer than the database pool's connections, which requests need too.
_POOL = ThreadPoolExecutor(max_workers=8, thread_name_prefix="turn")
_line = asyncio.Lock()


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """One piece at a time: threads that compute side by side spend half as much again on passing the GIL around."""
    async with _line:
        running = asyncio.ensure_future(
            DatabaseSyncToAsync(work, thread_sensitive=False, executor=_POOL)(*args, **kwargs)
        )
        await asyncio.wait([running], timeout=HEAD_START_SECONDS)
    return await running
