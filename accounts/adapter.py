import re
from contextlib import suppress
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.core import context as current
from django.conf import settings
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import get_language

from accounts import names
from accounts.limits import rate_limits
from accounts.limits.client_address import address_mark, request_address
from accounts.limits.counter import LimitError
from accounts.models import User
from accounts.notices.models import Device


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> Any:
        name = names.normal(username)
        User._meta.get_field("username").run_validators(name)  # it may have grown
        return super().clean_username(name, shallow)

    def get_client_ip(self, request: HttpRequest) -> str:
        return str(request_address(request))

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            raise LimitError(settings.WRONG_PASSWORDS_SECONDS) from None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Allauth's key holds the Host header, whose port a guesser could change with every try."""
        return ascii(names.name_key(credentials.get("email") or credentials.get("username", "")))

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        if request := current.request:
            rate_limits.MAIL.spend(getattr(request, "player", None), address_mark(request))
        mailbox = re.sub(r"\+[^@]*|\.", "", email.lower())  # many servers ignore tags and dots
        rate_limits.MAIL_TO_A_MAILBOX.spend((template_prefix, mailbox))
        super().send_mail(template_prefix, email, context)

    def send_notification_mail(self, *args: Any, **kwargs: Any) -> None:
        with suppress(LimitError):  # it tells of a change that has been made, so nothing is left to refuse
            super().send_notification_mail(*args, **kwargs)

    def new_user(self, request: HttpRequest) -> User:
        return User(language=get_language())

    def logout(self, request: HttpRequest) -> None:
        # The next person at this browser must not get this one's notices.
        Device.objects.filter(session=request.session.session_key or "").delete()
        super().logout(request)
