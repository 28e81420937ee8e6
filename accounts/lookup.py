from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User


def named_account(name: str) -> User:
    if "\0" in name:  # PostgreSQL refuses to look for one
        raise Http404
    return get_object_or_404(User, username__iexact=name, is_guest=False, is_deleted=False)


def account(request: HttpRequest) -> User:
    """For views behind `login_required`."""
    assert isinstance(request.user, User)
    return request.user
