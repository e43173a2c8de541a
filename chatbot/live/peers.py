"""Notices between server processes, over the channel layer. Any may be lost: the database is what counts."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

Notice = dict[str, Any]
GROUP = "servers"


class Peers:
    """One channel for the process, not one for each socket, so that an idle socket costs Redis nothing."""

    def __init__(self) -> None:
        self._layer: Any = get_channel_layer()
        self._channel = ""
        # A queue, so that no turn waits on a slow or absent Redis.
        self._outbox: asyncio.Queue[Callable[[], Awaitable[None]]] = asyncio.Queue(maxsize=1000)

    async def run(self, hear: Callable[[Notice], Awaitable[None]]) -> None:
        self._channel = await self._layer.new_channel()
        self.announce()
        await asyncio.gather(self._keep_sending(), self._keep_hearing(hear))

    def announce(self) -> None:
        """Repeated, because a flushed or restarted Redis has forgotten the group."""
        self._post(lambda: self._layer.group_add(GROUP, self._channel))

    def tell_all(self, notice: Notice) -> None:
        self._post(lambda: self._layer.group_send(GROUP, notice | {"sender": self._channel}))

    def tell(self, peer: str, notice: Notice) -> None:
        self._post(partial(self._layer.send, peer, notice | {"sender": self._channel}))

    def _post(self, send: Callable[[], Awaitable[None]]) -> None:
        with suppress(asyncio.QueueFull):
            self._outbox.put_nowait(send)

    async def _keep_sending(self) -> None:
        while True:
            send = await self._outbox.get()
            try:
                await send()
            except Exception as error:
                logger.warning("A notice to other servers was lost: %s", type(error).__name__)

    async def _keep_hearing(self, hear: Callable[[Notice], Awaitable[None]]) -> None:
        while True:
            try:
                notice = await self._layer.receive(self._channel)
                if notice["sender"] != self._channel:
                    await hear(notice)
            except Exception as error:
                logger.warning("A notice from another server was lost: %s", type(error).__name__)
                await asyncio.sleep(1)
                self.announce()
