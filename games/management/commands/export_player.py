from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from accounts.models import User
from games.people.commands import AccountCommand
from games.people.personal_data.export import export


class Command(AccountCommand):
    help = "Write a player's data to a new ZIP file."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("file", type=Path)

    def act(self, player: User, options: dict[str, Any]) -> str:
        try:
            with options["file"].open("xb") as file:
                file.writelines(export(player))
        except OSError as error:
            raise CommandError(error) from None
        return f"{player}'s data is in {options['file']}."
