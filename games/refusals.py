"""Saying no to a player, in their language."""

from django_stubs_ext import StrOrPromise


class RefusedError(Exception):
    """Nothing was changed. The code is for programs, the message for people."""

    def __init__(self, code: str, message: StrOrPromise) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
