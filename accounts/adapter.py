from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts import names
from accounts.addresses import request_address
from accounts.models import User
from accounts.notices.models import Device


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> Any:
        name = names.normal(username)
        User._meta.get_field("username").run_validators(name)  # it may have grown
        return super().clean_username(name, shallow)

    def get_client_ip(self, request: HttpRequest) -> str:
        return str(request_address(request))

    def new_user(self, request: HttpRequest) -> User:
        return User(language=get_language())

    def logout(self, request: HttpRequest) -> None:
        # The next person at this browser must not get this one's notices.
        Device.objects.filter(session=request.session.session_key or "").delete()
        super().logout(request)
