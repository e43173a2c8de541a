from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

P = ParamSpec("P")
T = TypeVar("T")

# Fewer than the database pool's connections, which requests need too.
_POOL = ThreadPoolExecutor(max_workers=8, thread_name_prefix="turn")


async def in_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs blocking work off the event loop, and off the one thread that Channels shares among all sockets."""
    return await DatabaseSyncToAsync(work, thread_sensitive=False, executor=_POOL)(*args, **kwargs)
