"""Django compresses each chunk of an asynchronous stream apart, and Chromium reads only the first."""

from collections.abc import AsyncIterator, Awaitable, Callable

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.utils.decorators import async_only_middleware

Respond = Callable[[HttpRequest], Awaitable[HttpResponseBase]]


@async_only_middleware
def whole_files(respond: Respond) -> Respond:
    """Static files are small, so each becomes a single chunk."""

    async def middleware(request: HttpRequest) -> HttpResponseBase:
        response = await respond(request)
        if isinstance(response, StreamingHttpResponse) and response.is_async:
            body = b"".join([chunk async for chunk in response])

            async def at_once() -> AsyncIterator[bytes]:
                yield body

            response.streaming_content = at_once()
        return response

    return middleware
