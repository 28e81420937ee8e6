from typing import Any

from django.http import HttpRequest

from accounts.adapter import AccountAdapter
from accounts.guests import pop_guest
from accounts.models import User
from games.people.merging import merge_guest


class PlayerAdapter(AccountAdapter):
    def login(self, request: HttpRequest, user: User) -> Any:
        if guest := pop_guest(request.session):
            merge_guest(guest, user)
        return super().login(request, user)
