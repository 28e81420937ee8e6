from datetime import datetime, timedelta

from accounts.notices.models import Kind, Notice

TIME_TO_MOVE = timedelta(hours=1)


def holds_until(notice: Notice, now: datetime) -> datetime | None:
    """The end of the player's quiet hours, if this notice has to wait for it."""
    player = notice.player
    start, end = player.quiet_from, player.quiet_until
    local = now.astimezone(player.zone)
    if start is None or end is None or (local.hour - start) % 24 >= (end - start) % 24:
        return None
    # The fold is kept, so that in the hour that a clock change repeats this is never in the past.
    until = local.replace(hour=end, minute=0, second=0, microsecond=0)
    if local.hour >= end:
        until += timedelta(days=1)
    deadline = notice.details.get("deadline")
    urgent = (
        notice.kind == Kind.REMINDER and deadline and datetime.fromisoformat(deadline) < until + TIME_TO_MOVE
    )
    return None if urgent else until
