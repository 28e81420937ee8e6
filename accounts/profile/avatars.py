"""The faces that players pick from. `static/img/deck.svg` draws each as the symbol `face-NAME`."""

from django.db import models
from django.utils.translation import pgettext_lazy


class Avatar(models.TextChoices):
    KING = "king", pgettext_lazy("avatar", "King")
    BRIDE = "bride", pgettext_lazy("avatar", "Bride")
    PRINCE = "prince", pgettext_lazy("avatar", "Prince")
    PRINCESS = "princess", pgettext_lazy("avatar", "Princess")
    GRANNY = "granny", pgettext_lazy("avatar", "Granny")
    GRANDPA = "grandpa", pgettext_lazy("avatar", "Grandpa")
    REDHEAD = "redhead", pgettext_lazy("avatar", "Redhead")
    DANDY = "dandy", pgettext_lazy("avatar", "Dandy")
    COSSACK = "cossack", pgettext_lazy("avatar", "Cossack")
    HIGHLANDER = "highlander", pgettext_lazy("avatar", "Highlander")
    FOX = "fox", pgettext_lazy("avatar", "Fox")
    BEAR = "bear", pgettext_lazy("avatar", "Bear")
    HARE = "hare", pgettext_lazy("avatar", "Hare")
    CAT = "cat", pgettext_lazy("avatar", "Cat")
    WOLF = "wolf", pgettext_lazy("avatar", "Wolf")
    RAM = "ram", pgettext_lazy("avatar", "Ram")


# Until they pick, a player is a beast, which guesses nothing about them.
BEASTS = (Avatar.FOX, Avatar.BEAR, Avatar.HARE, Avatar.CAT, Avatar.WOLF, Avatar.RAM)
BIRDS = ("raven", "owl", "stork", "magpie")  # the bots', by seat, as their names are
NOBODY = "nobody"
