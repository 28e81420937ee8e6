"""The first middleware: it settles what a request may claim about itself."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBadRequest, HttpResponseBase

from accounts.limits.client_address import through_proxy

Respond = Callable[[HttpRequest], HttpResponseBase]


def proxy_headers(respond: Respond) -> Respond:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.META.get("SCRIPT_NAME"):
            # Daphne takes it from any client's header, and it would begin the link in a password reset.
            return HttpResponseBadRequest("Daphne-Root-Path is not accepted.\n", content_type="text/plain")
        scheme = request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        if scheme and through_proxy(request):
            # Django would read the first of several, which is the one that a client can write.
            request.META["HTTP_X_FORWARDED_PROTO"] = scheme.rpartition(",")[2].strip().lower()
        if request.path in settings.PROBES:
            request.META["HTTP_HOST"] = "localhost"  # a load balancer calls a process by any name
        return respond(request)

    return middleware
