from typing import Any

from django.core.management.base import BaseCommand

from ratings.ledger import rebuild


class Command(BaseCommand):
    help = "Work out every rating afresh from the ledger, leaving out voided results."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Ratings rebuilt. Results counted: {rebuild()}.")
