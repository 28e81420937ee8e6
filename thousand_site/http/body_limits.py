"""A bound on request bodies, below Django.

Left alone, daphne stores a body of any size, then parses it on the event loop and copies it into memory,
all before Django is asked.
"""

from typing import Any

from daphne import http_protocol
from django.conf import settings

LARGEST_FORM = 256 * 1024
_UPLOADS = b"/records/"


class BoundedRequest(http_protocol.WebRequest):  # type: ignore[misc]
    room = 0  # the bytes that may still come; negative once the request is refused

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs | {"parsePOSTFormSubmission": False})

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(length)
        # Twisted tells a request its path only after the body.
        uploading = self.channel._path.partition(b"?")[0] == _UPLOADS
        self.largest = self.room = settings.DATA_UPLOAD_MAX_MEMORY_SIZE if uploading else LARGEST_FORM
        if (length or 0) > self.room:
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        if len(data) <= self.room:
            self.room -= len(data)
            super().handleContentChunk(data)
        elif self.room >= 0:  # a chunked body gave no length
            self._refuse()

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:  # noqa: N802
        if self.room >= 0:
            super().requestReceived(command, path, version)

    def _refuse(self) -> None:
        self.room = -1
        why = f"That is too large. This page takes up to {self.largest // 1024} KiB.\n"
        self.channel.transport.write(
            "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: text/plain\r\n"
            f"Content-Length: {len(why)}\r\n\r\n{why}".encode()
        )
        self.channel.loseConnection()


def bound_bodies() -> None:
    """Call it before the server runs. Daphne has no setting for the class of its requests."""
    http_protocol.WebRequest = BoundedRequest
