import pytest
from django.utils import translation


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active, and most of these tests make none."""
    with translation.override("en"):
        yield
