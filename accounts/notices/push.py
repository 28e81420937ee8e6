"""Notices by web push."""

import json
import logging
import re
from dataclasses import asdict
from datetime import timedelta
from email.utils import parseaddr
from http import HTTPStatus

import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from accounts.notices import outbox
from accounts.notices.models import Delivery, Device, Notice, PushKey
from accounts.notices.wording import speaking_to, worded

logger = logging.getLogger(__name__)

KEPT_FOR = timedelta(days=3)  # by the push service, for a device that is switched off


def public_key() -> str:
    return urlsafe_base64_encode(
        _key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )


def is_known_service(address: str) -> bool:
    return re.fullmatch(settings.PUSH_ADDRESS, address) is not None


def send_due() -> None:
    while claimed := outbox.claim(Delivery.objects.exclude(device=None)):
        for delivery in outbox.sendable(claimed):
            assert delivery.device is not None
            try:
                _push(delivery.device, delivery.notice)
            except Exception as error:
                _failed(delivery, error)
            else:
                outbox.finish([delivery])


def _failed(delivery: Delivery, error: Exception) -> None:
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        Device.objects.filter(pk=delivery.device_id or 0).delete()
    else:
        logger.warning("A push to device %s failed: %s", delivery.device_id, status or type(error).__name__)
        outbox.retry([delivery])


def _push(device: Device, notice: Notice) -> None:
    from pywebpush import webpush  # a quarter of a process's start, so only on demand

    with speaking_to(notice.player), requests.Session() as session:
        session.max_redirects = 0  # a redirect could lead anywhere
        webpush(
            {"endpoint": device.address, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
            json.dumps(asdict(worded(notice))),
            vapid_private_key=_key(),
            vapid_claims={"sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"},
            ttl=int(KEPT_FOR.total_seconds()),
            timeout=10,
            requests_session=session,
        )


def _key() -> Vapid:
    stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"pem": _new_key})
    return Vapid.from_pem(stored.pem.encode())


def _new_key() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())
