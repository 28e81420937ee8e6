"""What waits for a player among the sprints, for the front page."""

from dataclasses import dataclass

from accounts.models import User
from games.solo.daily import days
from games.solo.models import Invitation, Sprint


@dataclass(frozen=True, slots=True)
class Today:
    attempt: Sprint | None  # at the day's deals, under either rules
    streak: int
    invitations: list[Invitation]


def today_for(player: User | None) -> Today:
    if player is None:
        return Today(None, 0, [])
    return Today(
        player.sprints.filter(day__date=days.utc_today()).select_related("deals").order_by("id").last(),
        days.streak(player),
        list(player.same_cards_invitations.select_related("challenge__by").order_by("challenge__closes_at")),
    )
