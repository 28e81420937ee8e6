from contextlib import ExitStack

import pytest

from tests.rigged import reseed, rigging
from tests.servers import Site, postgres, redis


@pytest.fixture(scope="package", params=["one process", "PostgreSQL and Redis"])
def site(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with ExitStack() as servers:
        settings = rigging(tmp_path_factory.mktemp("rigging"))
        if request.param != "one process":
            settings |= {
                "DATABASE_URL": servers.enter_context(postgres()),
                "REDIS_URL": servers.enter_context(redis()),
            }
        yield servers.enter_context(Site(folder, **settings))


@pytest.fixture(autouse=True)
def _its_own_cards(site, request):
    reseed(site, request.node.originalname)
