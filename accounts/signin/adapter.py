from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.http import HttpRequest
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts import names
from accounts.database.advisory_lock import advisory_lock
from accounts.limits.client_address import request_address
from accounts.limits.counter import LimitError
from accounts.lookup import find_account
from accounts.models import User
from accounts.signin import letters, proof
from accounts.signin.addresses import is_crowded, is_plain
from accounts.signin.forms import PROVEN_ADDRESS
from accounts.signin.models import Letter


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def clean_username(self, username: str, shallow: bool = False) -> Any:
        name = names.normal(username)
        User._meta.get_field("username").run_validators(name)  # it may have grown
        super().clean_username(name, shallow)
        if not shallow and (other := find_account(name)):
            raise ValidationError(
                _("That name reads the same as %(name)s, which is taken."), "username_taken", {"name": other}
            )
        return name

    def clean_email(self, email: str) -> str:
        if not is_plain(email):
            raise ValidationError(_("We cannot write to an address that is spelt this way. Give another."))
        return email

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> Any:
        """No constraint keeps look-alikes apart, so this does as one would, for two who sign up at once."""
        super().save_user(request, user, form, commit=False)  # hashing the password is too slow for a lock
        if commit:
            with advisory_lock("names"):
                if find_account(user.username):
                    raise IntegrityError("A name that reads the same has just been taken.")
                user.save()
        return user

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

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        if (email := credentials.get("email")) and is_crowded(email):
            if email == credentials["username"]:  # it is all that they typed
                raise ValidationError(_("Several accounts gave this address. Sign in with your name."))
            del credentials["email"]
        return super().authenticate(request, **credentials)

    def login(self, request: HttpRequest, user: User) -> Any:
        proven = request.session.pop(PROVEN_ADDRESS, None)
        super().login(request, user)
        proof.note_sign_in(request)
        if proven and (address := EmailAddress.objects.filter(pk=proven, user=user, verified=False).first()):
            self.confirm_email(request, address)

    def get_reauthentication_methods(self, user: User) -> list[dict[str, Any]]:
        """Not a code by mail, which allauth would send while the page waits, past our limits."""
        methods = super().get_reauthentication_methods(user)
        return [method for method in methods if method["id"] != "reauthenticate_by_code"]

    def should_send_confirmation_mail(self, request: HttpRequest, address: Any, signup: bool) -> bool:
        """Asked at sign-up, which a limit on mail must not spoil: the player can ask for the letter later."""
        if not settings.EMAIL_URL:
            return False
        try:
            letters.spend_limits(request, Letter.Kind.CONFIRMATION, address.email)
        except LimitError:
            return False
        return True

    def send_confirmation_mail(self, request: HttpRequest, confirmation: Any, signup: bool) -> None:
        address = confirmation.email_address
        if not signup:
            letters.spend_limits(request, Letter.Kind.CONFIRMATION, address.email)
        letters.post(request, Letter.Kind.CONFIRMATION, address.email, address.user)

    def new_user(self, request: HttpRequest) -> User:
        return User(language=get_language())
