"""The runtime with no settings: a Celery worker and its schedule as threads of the web process."""

from threading import Thread

from celery.beat import Service

from thousand_site.celery import app


def start_worker() -> None:
    worker = app.WorkController(concurrency=4)
    Thread(target=worker.start, name="worker", daemon=True).start()
    Thread(target=Service(app).start, name="beat", daemon=True).start()
