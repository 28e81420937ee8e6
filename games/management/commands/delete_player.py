from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts.models import User
from games.people.commands import AccountCommand
from games.people.personal_data.erasure import erase


class Command(AccountCommand):
    help = "Delete an account, as its player could."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--yes", action="store_true", help="confirm it")

    def act(self, player: User, options: dict[str, Any]) -> str:
        name = str(player)
        if not options["yes"]:
            raise CommandError(f"Deleting {name} cannot be undone. Add --yes to go ahead.")
        erase(player)
        return f"{name} is deleted."
