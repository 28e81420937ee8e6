from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _


def healthz(request: HttpRequest) -> HttpResponse:
    return HttpResponse("ok\n", content_type="text/plain")


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _("That form has expired, or cookies are switched off. Go back, reload the page and try again.")
    return render(request, "refused.html", {"message": message}, status=403)
