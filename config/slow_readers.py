"""Daphne keeps in memory whatever a client has not read yet, without limit."""

import asyncio
from typing import Any

MOST_UNREAD = 2**20  # bytes, beyond what the kernel holds
PATIENCE_SECONDS = 60  # a download holds a database connection meanwhile


def drop_if_deaf(socket: Any) -> None:
    """A turn can't wait for one of its tabs."""
    if _unread(socket.transport) > MOST_UNREAD:
        socket.transport.abortConnection()


async def wait_for_reader(request: Any) -> None:
    """Holds back a response that is made as it is sent. One with a length is in memory, or a small file, anyway."""
    if request.responseHeaders.hasHeader("Content-Length"):
        return
    for _ in range(PATIENCE_SECONDS * 100):
        if not request.channel or _unread(request.transport) <= MOST_UNREAD:
            return
        await asyncio.sleep(0.01)
    request.transport.abortConnection()


def _unread(transport: Any) -> int:
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
