"""Static files, answered from memory once Django has served them.

A table's page asks after some forty of them on every visit, and each trip through Django costs as much
as a move.
"""

from dataclasses import dataclass
from typing import Any

from django.conf import settings

_UNUSUAL = {b"range", b"if-match", b"if-unmodified-since"}
_CONDITIONS = {b"if-none-match", b"if-modified-since"}
_KEPT_IN_A_304 = {b"cache-control", b"etag", b"last-modified", b"vary"}


@dataclass(frozen=True, slots=True)
class _File:
    headers: list[tuple[bytes, bytes]]
    body: bytes

    async def send(self, known_tag: bytes | None, send: Any) -> None:
        if known_tag and (b"etag", known_tag) in self.headers:
            status, headers, body = 304, [pair for pair in self.headers if pair[0] in _KEPT_IN_A_304], b""
        else:
            status, headers, body = 200, self.headers, self.body
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})


class StaticMemory:
    def __init__(self, pages: Any) -> None:
        self._pages = pages
        self._files: dict[tuple[str, bool], _File] = {}

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        asked = dict(scope["headers"])
        static = scope["method"] == "GET" and scope["path"].startswith(str(settings.STATIC_URL))
        if not static or settings.DEBUG or _UNUSUAL & asked.keys():
            await self._pages(scope, receive, send)
            return
        key = scope["path"], b"gzip" in asked.get(b"accept-encoding", b"")
        if key not in self._files:
            whole = scope | {"headers": [pair for pair in scope["headers"] if pair[0] not in _CONDITIONS]}
            await self._fetch(key, whole, receive, send)
        else:
            await self._files[key].send(asked.get(b"if-none-match"), send)

    async def _fetch(self, key: tuple[str, bool], scope: Any, receive: Any, send: Any) -> None:
        sent = []

        async def overhear(message: dict[str, Any]) -> None:
            sent.append(message)
            await send(message)

        await self._pages(scope, receive, overhear)
        if len(sent) > 1 and sent[0]["status"] == 200 and not sent[-1].get("more_body"):
            headers = [(name.lower(), value) for name, value in sent[0]["headers"]]
            self._files[key] = _File(headers, b"".join(part.get("body", b"") for part in sent[1:]))
