from typing import Any

from allauth.mfa.models import Authenticator

from accounts.models import User
from games.people.commands import AccountCommand


class Command(AccountCommand):
    help = "Turn off two-step sign-in for a player who has lost both their app and their recovery codes."

    def act(self, player: User, options: dict[str, Any]) -> str:
        deleted, _ = Authenticator.objects.filter(user=player).delete()
        return f"{player} now signs in by password alone." if deleted else f"{player} has no second step."
