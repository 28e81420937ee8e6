"""The runtime with no settings: a Celery worker and its schedule as threads of the web process."""

from threading import Thread

from celery.beat import Service

from thousand_site.celery import app


def start_worker() -> None:
    worker = app.WorkController(concurrency=4)
    Thread(target=worker.start, name="worker", daemon=True).start()
    schedule = Service(app, scheduler_cls=app.conf.beat_scheduler)  # it does not read the setting itself
    Thread(target=schedule.start, name="beat", daemon=True).start()
