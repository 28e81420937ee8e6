"""Who keeps a pad: beginning one, handing it to another phone, and clearing away those left unfinished."""

from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.database.advisory_lock import advisory_lock
from accounts.models import User
from games.refusals import RefusedError
from games.scorepad.models import Pad, new_key
from games.scorepad.writing import store

MOST_PADS = 200
UNFINISHED_KEPT = timedelta(days=90)  # after its last change
CLEARED_AT_ONCE = 1000


def begin(keeper: User, pad: Pad) -> Pad:
    """A double tap gets the pad that the first tap began."""
    with advisory_lock(f"pads of {keeper.pk}"):
        for blank in keeper.pads.filter(deals=0):
            if (blank.names, blank.preset, blank.rules) == (pad.names, pad.preset, pad.rules):
                keeper.pads.filter(pk=blank.pk).update(changed_at=timezone.now())
                return blank
        _check_room(keeper)
        pad.keeper = keeper
        store(pad)
        return pad


def opens(pad: Pad, key: str) -> bool:
    return constant_time_compare(pad.key, key)


def take_over(pad_id: str, key: str, keeper: User) -> None:
    """The key works once, so the last keeper cannot take the pad back unless it is handed to them."""
    with advisory_lock(f"pads of {keeper.pk}"):
        pad = Pad.objects.select_for_update().filter(pk=pad_id).first()
        if pad and pad.kept_by(keeper):
            return
        if not pad or not opens(pad, key):
            raise spent_key()
        _check_room(keeper)
        pad.keeper, pad.key = keeper, new_key()
        store(pad)


def spent_key() -> RefusedError:
    return RefusedError(
        "spent_key", _("This link no longer works. Ask whoever keeps the score for a new one.")
    )


def clean_up() -> None:
    left = Pad.objects.filter(finished_at=None, changed_at__lt=timezone.now() - UNFINISHED_KEPT)
    left.filter(pk__in=list(left.values_list("pk", flat=True)[:CLEARED_AT_ONCE])).delete()


def _check_room(keeper: User) -> None:
    if keeper.pads.count() >= MOST_PADS:
        message = _("You have as many score pads as one player can keep: %(most)s. Delete one to make room.")
        raise RefusedError("too_many", message % {"most": MOST_PADS})
