import pytest

# They decide nothing about who may do what, and cost each request several changes of thread.
ASYNCHRONOUS = ("front_door", "whole_files", "ServeStaticMiddleware")


@pytest.fixture(autouse=True)
def _find_static_files_on_demand(settings):
    """Or each test client would begin by indexing them all, and these tests make many clients."""
    settings.SERVESTATIC_AUTOREFRESH = True


@pytest.fixture
def quick_requests(settings):
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if not name.endswith(ASYNCHRONOUS)]
