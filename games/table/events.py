"""What a change brought about. The handlers in `TABLE_EVENT_HANDLERS` hear each, in its transaction."""

from dataclasses import dataclass

from accounts.models import User
from games.table.models import Seat


@dataclass(frozen=True, slots=True)
class Invited:
    seat: Seat


@dataclass(frozen=True, slots=True)
class InvitationEnded:
    player: User | None


@dataclass(frozen=True, slots=True)
class MatchStarted:
    pass


@dataclass(frozen=True, slots=True)
class TurnPassed:
    """The table now waits for somebody else, for nobody, or until another time. Told once in a change."""


@dataclass(frozen=True, slots=True)
class TimeRunningOut:
    seat: Seat


@dataclass(frozen=True, slots=True)
class SeatHandedOver:
    """To a bot or a stand-in."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class MatchEnded:
    """With a result or without: the table's status says which."""


@dataclass(frozen=True, slots=True)
class Seen:
    """The seat's player has looked at the table, up to their `seen_version`."""

    seat: Seat


@dataclass(frozen=True, slots=True)
class NewVersion:
    """Something public has changed. It comes last."""

    player_ids: set[int]  # those who have just left included


Event = (
    Invited
    | InvitationEnded
    | MatchStarted
    | TurnPassed
    | TimeRunningOut
    | SeatHandedOver
    | MatchEnded
    | Seen
    | NewVersion
)
