from hashlib import sha256
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from accounts.guests import Request, player_or_new_guest


def bad_form(request: HttpRequest, form: forms.Form) -> HttpResponse:
    """For a form that no page could have sent, so that there is none to show again."""
    faults = [f"{name}: {' '.join(map(str, errors))}" for name, errors in form.errors.items()]
    return render(request, "refused.html", {"message": " ".join(faults)}, status=400)


def is_guest(request: Request) -> bool:
    return not request.user.is_authenticated


def take_nickname(request: Request, form: forms.Form) -> None:
    if is_guest(request):
        guest = player_or_new_guest(request)
        guest.nickname = form.cleaned_data["nickname"]
        guest.save(update_fields=["nickname"])


def fresh_part(request: HttpRequest, template: str, context: dict[str, Any]) -> HttpResponse:
    """A part of a page that polls. Sending it again unchanged would take the focus from a button."""
    html = render_to_string(template, context, request)
    digest = sha256(html.encode()).hexdigest()[:16]
    if request.headers.get("Part-Digest") == digest:
        return HttpResponse(status=204)
    return HttpResponse(html, headers={"Part-Digest": digest, "Cache-Control": "no-store"})
