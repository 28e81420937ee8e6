"""Applies the limits on whole routes, and gives the answer to anybody who is past a limit."""

import math
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import ngettext

from accounts.guests import Request
from accounts.limits import rate_limits
from accounts.limits.client_address import address_mark
from accounts.limits.counter import LimitError


class LimitMiddleware(MiddlewareMixin):
    async_capable = False  # being the innermost, it decides that for all the others

    def process_view(self, request: Request, *view: Any) -> HttpResponse | None:
        assert request.resolver_match is not None
        routes = rate_limits.ON_GET if request.method in ("GET", "HEAD") else rate_limits.ON_POST
        try:
            if limit := routes.get(request.resolver_match.route):
                limit.spend(request.player, address_mark(request))
            if routes is rate_limits.ON_POST:
                rate_limits.FORMS.spend(request.player, address_mark(request))
        except LimitError as error:
            return too_many(request, error.seconds)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return too_many(request, error.seconds) if isinstance(error, LimitError) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 429 and "Retry-After" not in response:
            return too_many(request, 60)  # allauth's own answer, and its limits go by the minute
        return response


def too_many(request: HttpRequest, seconds: int) -> HttpResponse:
    minutes = math.ceil(seconds / 60)
    message = ngettext(
        "That was too many tries in a short time. Please try again in %(minutes)s minute.",
        "That was too many tries in a short time. Please try again in %(minutes)s minutes.",
        minutes,
    ) % {"minutes": minutes}
    response: HttpResponse
    if request.resolver_match and request.resolver_match.url_name == "hint":  # the table shows it
        response = JsonResponse({"code": "too_many", "message": message}, status=429)
    else:
        response = render(request, "429.html", {"message": message}, status=429)
    response["Retry-After"], response["Cache-Control"] = seconds, "no-store"
    return response
