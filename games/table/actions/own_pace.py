"""What a player can do to wait less: choose a speed, skip a pause, and have cards play themselves."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.refusals import RefusedError
from games.table.change import Change
from games.table.models import has_one_person
from games.table.timing.deadlines import next_deadline
from games.table.timing.speeds import Speed


def set_speed(change: Change, player: User | None, speed: Speed) -> None:
    seat = change.playing_seat(player)
    _check_alone(change)
    change.table.speed = speed
    remember_speed(seat.person, speed)


def remember_speed(player: User, speed: str) -> None:
    """The player's next tables with bots begin at it."""
    player.speed = speed
    _store(player, "speed")


def skip(change: Change, player: User | None, version: int) -> None:
    """End the pause that began with this version. One that is over already is no fault of the player's."""
    change.playing_seat(player)
    _check_alone(change)
    deadline = next_deadline(change.table, change.seats, change.match)
    if version == change.table.version and deadline and deadline.is_pause and deadline.at > change.now:
        change.table.turn_started_at -= deadline.at - change.now


def ask_for_next_deal(change: Change, player: User | None, deal: int) -> None:
    """It names a deal and no version, because each player's asking makes a new one."""
    seat = change.playing_seat(player)
    if deal == change.match.deals_dealt and change.match.to_act is None:
        seat.done_with_deal = deal


def set_automatic(
    change: Change, player: User | None, only_card: bool | None, last_trick: bool | None
) -> None:
    """None leaves a choice as it is. This makes no version, or it could keep another player's move stale."""
    person = change.playing_seat(player).person
    if only_card is not None:
        person.auto_only_card = only_card
    if last_trick is not None:
        person.auto_last_trick = last_trick
    _store(person, "auto_only_card", "auto_last_trick")
    change.play_automatic_moves()


def carry_over(guest: User, account: User) -> None:
    """What a guest chose is still theirs once they have signed in."""
    account.speed = guest.speed or account.speed
    account.auto_only_card |= guest.auto_only_card
    account.auto_last_trick |= guest.auto_last_trick
    _store(account, "speed", "auto_only_card", "auto_last_trick")


def _store(player: User, *fields: str) -> None:
    User.objects.filter(pk=player.pk).update(**{field: getattr(player, field) for field in fields})


def _check_alone(change: Change) -> None:
    if not has_one_person(change.seats):
        raise RefusedError("not_alone", _("Only a player who is alone with bots can hurry them."))
