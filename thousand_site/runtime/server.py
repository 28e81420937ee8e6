"""daphne, with an orderly end."""

import asyncio
import gc
from contextlib import suppress
from typing import Any

import daphne.server
from twisted.internet import defer

from games.realtime.group_socket import GroupSocket
from games.realtime.pubsub import local
from games.realtime.trouble_notice import Announcer
from thousand_site.runtime.local_url import local_url
from thousand_site.runtime.socket_protocol import SocketProtocol

WIND_DOWN_SECONDS = 10
CHECK_SECONDS = 5


class Server(daphne.server.Server):  # type: ignore[misc]
    failure = ""
    _port: Any = None

    def run(self) -> None:
        gc.freeze()  # a collection stops every table, so none may walk the imported modules
        super().run()

    def listen_success(self, port: Any) -> None:
        self.ws_factory.protocol = SocketProtocol
        self._port, address = port, port.getHost()
        self._announcer = daphne.server.twisted_loop.create_task(Announcer().run())
        print(f"Thousand is running at {local_url(address.host, address.port)}/", flush=True)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    # Both go through every connection, and daphne has them called again after 1 and 2 seconds.
    def application_checker(self) -> None:
        daphne.server.reactor.callLater(CHECK_SECONDS - 1, super().application_checker)

    def timeout_checker(self) -> None:
        daphne.server.reactor.callLater(CHECK_SECONDS - 2, super().timeout_checker)

    def kill_all_applications(self) -> Any:
        """On SIGTERM or Ctrl-C. daphne's own would cut short the moves and requests in flight."""
        return defer.Deferred.fromFuture(asyncio.ensure_future(self._wind_down()))

    async def _wind_down(self) -> None:
        if self._port:
            self._port.stopListening()
            self._announcer.cancel()
        await GroupSocket.wind_down()
        with suppress(TimeoutError):
            async with asyncio.timeout(WIND_DOWN_SECONDS):
                while running := self._applications():
                    await asyncio.wait(running)
                await local().finish()
        for application in self._applications():
            application.cancel()
        await asyncio.sleep(0.1)  # for the last answers to leave

    def _applications(self) -> list[asyncio.Task[None]]:
        tasks = (details.get("application_instance") for details in self.connections.values())
        return [task for task in tasks if task and not task.done()]
