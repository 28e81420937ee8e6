from functools import cache
from zoneinfo import available_timezones

from accounts.models import User


@cache
def zone_names() -> list[str]:
    return sorted(name for name in available_timezones() if "/" in name or name == "UTC")


def adopt_zone(player: User, name: str) -> None:
    """Take a browser's word for it, unless the player has a zone already."""
    if name in zone_names():
        User.objects.filter(pk=player.pk, time_zone="").update(time_zone=name)
