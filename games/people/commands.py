from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.http import Http404

from accounts.lookup import named_account
from accounts.models import User


class AccountCommand(BaseCommand):
    """Something that the operator does for a player who cannot sign in."""

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's name")

    def handle(self, *args: Any, name: str, **options: Any) -> str:
        try:
            player = named_account(name)
        except Http404:
            raise CommandError(f"There is no account called {name!r}.") from None
        return self.act(player, options)

    def act(self, player: User, options: dict[str, Any]) -> str:
        raise NotImplementedError
