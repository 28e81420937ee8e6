from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import get_language

CHOICES = ("dark", "light", "four-colours", "silent", "tap-twice", "no-hints")


def look(request: HttpRequest) -> dict[str, list[str]]:
    """A browser's own choices of colours, sounds and touch. `static/js/look.js` writes the cookie."""
    return {"look": [choice for choice in CHOICES if choice in request.COOKIES.get("look", "").split(".")]}


def words_version(request: HttpRequest) -> dict[str, str]:
    return {"words_version": f"{settings.STATIC_VERSION}-{get_language()}"}
