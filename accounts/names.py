"""What a player may be called."""

import unicodedata

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 30

VALIDATORS = [
    RegexValidator(
        r"\A[^\W_][\w.'’-]+\Z",
        _("Use at least two letters or digits, with no spaces. After the first, . _ - and ' are fine too."),
    )
]
_APOSTROPHES = str.maketrans("’ʼ", "''")


def normal(name: str) -> str:
    """One spelling for letters that keyboards can send in two ways, such as ż and й."""
    return unicodedata.normalize("NFKC", name)


def name_key(name: str) -> str:
    """What two names share if they are the same name."""
    return normal(name).casefold().translate(_APOSTROPHES)
