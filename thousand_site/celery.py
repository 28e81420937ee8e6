import sys

from celery import Celery, signals
from django.conf import settings

app = Celery("thousand", include=["accounts.tasks", "games.tasks", "ratings.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()  # for threads other than the one that imports this


@signals.setup_logging.connect
def _keep_our_logging(**_: object) -> None:
    """With a listener here, Celery adds no handlers of its own, which would not be discreet."""


@signals.worker_shutdown.connect
def stop_threads(**_: object) -> None:
    """Before Python's own exit, which would first work through all that is queued."""
    from games.bots.processes import process_pool
    from games.review.analysis import jobs
    from games.solo.puzzles import jobs as puzzles
    from games.solo.sprints import par
    from games.table.automatic.bot_turns import expert_threads
    from games.table.timing import pauses
    from ratings import rebuilding

    process_pool.stopping.set()
    for thread in (puzzles.thread, jobs.thread, par.thread, rebuilding.thread):
        thread.stop()
    for threads in (pauses.threads, expert_threads):
        threads.shutdown(cancel_futures=True)  # those moves are still due in the database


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
