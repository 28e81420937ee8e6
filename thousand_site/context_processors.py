"""A browser's own choices of colours, sounds and touch. `static/js/look.js` writes the cookie."""

from django.http import HttpRequest

CHOICES = ("dark", "light", "four-colours", "silent", "tap-twice", "no-hints")


def look(request: HttpRequest) -> dict[str, list[str]]:
    return {"look": [choice for choice in CHOICES if choice in request.COOKIES.get("look", "").split(".")]}
