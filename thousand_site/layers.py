"""The channel layer of the runtime with no settings."""

import asyncio
import time
from typing import Any

from channels.layers import InMemoryChannelLayer


class LocalChannelLayer(InMemoryChannelLayer):
    """An in-memory layer that other threads can send to without waiting for the sockets' loop to wake."""

    _loop: asyncio.AbstractEventLoop | None = None
    _cleaned_at = 0.0

    async def group_add(self, group: str, channel: str) -> None:
        self._loop = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        if self._loop and self._loop.is_running():
            sending = asyncio.run_coroutine_threadsafe(super().group_send(group, message), self._loop)
            await asyncio.wrap_future(sending)

    def _clean_expired(self) -> None:
        # It walks every channel, and is called on every send.
        if time.monotonic() - self._cleaned_at > 1:
            self._cleaned_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]
