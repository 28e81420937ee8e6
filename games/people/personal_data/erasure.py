"""Deleting a player. Their row stays, nameless, so that the opponents' matches and the ledger stay whole."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.personal_data import all_personal_rows
from games.people.moderation.suspension import suspend
from games.people.personal_data.mentions import remove_mentions

SETTLES_IN = timedelta(minutes=10)  # by then their sockets have closed, and their last requests have ended


def erase(player: User) -> None:
    """Safe to repeat, and the clean-up does repeat it: that finishes an erasure that a crash cut short."""
    player.is_deleted, player.is_active, player.review_at = True, False, timezone.now() + SETTLES_IN
    player.save(update_fields=["is_deleted", "is_active", "review_at"])
    suspend(player)
    with transaction.atomic():
        remove_mentions(player)
        for rows in all_personal_rows():
            if rows.erase:
                rows.erase(rows.of(player))
        _blank(player).save()


def _blank(player: User) -> User:
    """A new row in the old one's place, so that a field added later is forgotten too."""
    blank = User(
        pk=player.pk,
        username=f"deleted~{secrets.token_hex(8)}",  # no account can have a tilde in its name
        is_guest=player.is_guest,
        is_active=False,
        is_deleted=True,
        review_at=player.review_at,
    )
    blank.set_unusable_password()
    blank._state.adding = False
    return blank
