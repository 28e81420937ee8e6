from contextlib import ExitStack

import pytest

from tests.servers import Site, postgres, redis


@pytest.fixture(scope="package", params=["one process", "PostgreSQL and Redis"])
def site(request, tmp_path_factory):
    with ExitStack() as servers:
        settings = {}
        if request.param != "one process":
            settings = {
                "DATABASE_URL": servers.enter_context(postgres()),
                "REDIS_URL": servers.enter_context(redis()),
            }
        yield servers.enter_context(Site(tmp_path_factory.mktemp("site"), **settings))
