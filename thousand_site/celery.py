import sys

from celery import Celery
from django.conf import settings

app = Celery("thousand", include=["accounts.tasks", "games.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # for threads other than the one that imports this


def start(command: str, *flags: str) -> int:
    """Run Celery's own `worker` or `beat` command."""
    if not settings.REDIS_URL:
        print(
            f"thousand: `{command}` needs REDIS_URL. Without it, `thousand serve` does this work itself.",
            file=sys.stderr,
        )
        return 1
    app.start([command, *flags])
    return 0
