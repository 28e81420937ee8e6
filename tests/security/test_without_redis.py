"""Limits in Redis, and without it."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from celery import Celery
from django.test import Client
from redis import Redis

from accounts.limits import cache, circuit_breaker
from accounts.limits.counter import DAY, Limit
from games.realtime import socket_limit
from games.table.timing import pauses
from tests.cast import fresh, move, table_of
from tests.servers import free_port, redis


@pytest.fixture
def cache_at(settings, time_machine, monkeypatch):
    time_machine.move_to(0, tick=False)

    def use(url):
        """As a process that has just started."""
        cache._stores.cache_clear()
        monkeypatch.setattr(circuit_breaker, "_rests_until", 0.0)
        backend = {"BACKEND": "accounts.limits.cache.SharedCache", "LOCATION": url}
        settings.CACHES = {"default": settings.CACHES["default"] | backend}

    return use


def sign_in(password):
    return Client().post("/accounts/login/", {"login": "Ala", "password": password}).status_code


def test_processes_share_one_count_and_threads_their_connections(cache_at, monkeypatch):
    monkeypatch.setattr(cache, "PATIENCE", 30)  # a busy machine is not an outage
    limit = Limit("tries", 30, DAY)
    with redis() as url, Redis.from_url(url) as server:
        cache_at(url)
        with ThreadPoolExecutor(4) as threads:
            assert sum(threads.map(limit.allows, ["key"] * 100)) == 30
        [counter] = server.keys()
        assert (server.get(counter), server.ttl(counter) > 0) == (b"100", True)

        cache_at(url)
        assert not limit.allows("key")
        connections = server.info()["total_connections_received"]
        with ThreadPoolExecutor(1) as thread:  # Django gives it a backend of its own
            assert not thread.submit(limit.allows, "key").result()
        assert server.info()["total_connections_received"] == connections


def test_with_redis_down_people_sign_in_and_guessers_are_still_stopped(cache_at, ala):
    cache_at(f"redis://127.0.0.1:{free_port()}/0")
    assert ala.post("/play/").status_code == 302
    assert sign_in("ten beats king") == 302
    assert [sign_in("a guess") for _ in range(11)] == [200] * 10 + [429]


def test_a_redis_that_hangs_is_waited_for_once(cache_at, monkeypatch, ala):
    monkeypatch.setattr(circuit_breaker, "REST", 3600)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        cache_at(f"redis://127.0.0.1:{silent.getsockname()[1]}/0")
        assert [sign_in("ten beats king") for _ in range(3)] == [302] * 3
        silent.setblocking(False)
        calls = 0
        with suppress(BlockingIOError):
            while True:
                silent.accept()[0].close()
                calls += 1
    assert calls == 1


def test_redis_is_used_again_once_it_is_well(cache_at, monkeypatch):
    monkeypatch.setattr(cache, "PATIENCE", 30)
    monkeypatch.setattr(circuit_breaker, "REST", 0)
    with redis() as url, Redis.from_url(url) as server:
        cache_at(url)
        server.config_set("maxmemory", 1)
        assert Limit("tries", 1, DAY).allows("key")
        assert not server.keys()
        server.config_set("maxmemory", 0)
        assert Limit("tries", 1, DAY).allows("key")
        assert server.keys()


def test_a_socket_that_is_not_counted_is_no_sign_that_redis_is_back(settings, monkeypatch):
    settings.RATE_LIMITS, settings.REDIS_URL = False, f"redis://127.0.0.1:{free_port()}/0"
    monkeypatch.setattr(circuit_breaker, "_rests_until", 1e-9)  # it failed, and its rest is over
    assert socket_limit.admit(caller=None)
    assert circuit_breaker._rests_until == 1e-9


def test_with_redis_down_a_move_is_saved_and_the_sweep_moves_the_bot(
    cache_at, time, ala, monkeypatch, django_capture_on_commit_callbacks
):
    url = f"redis://127.0.0.1:{free_port()}/0"
    cache_at(url)
    app = Celery(broker=url, broker_transport_options={"max_retries": 0}, set_as_current=False)
    monkeypatch.setattr(pauses, "current_app", app)
    table = table_of(ala.post("/play/"))
    monkeypatch.setattr(circuit_breaker, "_rests_until", 0.0)
    with django_capture_on_commit_callbacks(execute=True):
        move(table)
    assert circuit_breaker.attempt(lambda: "Redis", otherwise=lambda: "without") == "without"
    time.passes(seconds=1)
    assert fresh(table).to_act == 2
