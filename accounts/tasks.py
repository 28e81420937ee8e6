from collections.abc import Callable
from threading import Lock

from celery import shared_task

from accounts.notices import mail, push

# One thread of a worker for each at most, so that a server that hangs cannot hold up bots and clocks.
_mailing, _pushing = Lock(), Lock()


@shared_task(name="accounts.send_mail")
def send_mail() -> None:
    _unless_running(_mailing, mail.send_due)


@shared_task(name="accounts.send_push")
def send_push() -> None:
    _unless_running(_pushing, push.send_due)


def _unless_running(lock: Lock, work: Callable[[], None]) -> None:
    if lock.acquire(blocking=False):
        try:
            work()
        finally:
            lock.release()
