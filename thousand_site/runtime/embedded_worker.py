"""The runtime with no settings: a Celery worker and its schedule as threads of the web process."""

from contextlib import ExitStack
from threading import Thread

from celery.beat import Service

from thousand_site.celery import app

_running = ExitStack()


def start_worker() -> None:
    worker = app.WorkController(concurrency=4)
    schedule = Service(app, scheduler_cls=app.conf.beat_scheduler)  # it does not read the setting itself
    for name, part in (("worker", worker), ("beat", schedule)):
        Thread(target=part.start, name=name, daemon=True).start()
        _running.callback(part.stop)
    app.send_task("games.clean_up")  # a family's site may never be up for the hour that the schedule waits


def stop_worker() -> None:
    """Lets the tasks that have begun finish."""
    _running.close()
