from typing import Any

from django.http import HttpRequest

from accounts.guests import pop_guest
from accounts.models import User
from accounts.signin.adapter import AccountAdapter
from games.people.personal_data.merging import merge_guest


class PlayerAdapter(AccountAdapter):
    def login(self, request: HttpRequest, user: User) -> Any:
        if guest := pop_guest(request.session):
            merge_guest(guest, user)
        # Sessions on other devices outlive a deleted account, so they must not hold its name or address.
        for step in request.session.get("account_authentication_methods", ()):
            step.pop("username", None)
            step.pop("email", None)
        return super().login(request, user)
