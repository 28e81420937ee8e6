"""Lines are only ever added to `released_names.txt`, at a release."""

import pkgutil
from pathlib import Path

import pytest
from django.urls import resolve

from tests.public_names import public_names

RELEASED = Path(__file__).with_name("released_names.txt").read_text().splitlines()
PRESETS = "route rules/(?P<name>classic|polish|short|long|tough|strict)/$"  # it grows with them


def test_every_released_route_and_task_is_still_there():
    released = {line for line in RELEASED if not line.startswith("name ")}
    assert released - {PRESETS} - public_names() == set()


@pytest.mark.parametrize("preset", ["classic", "polish", "short", "long", "tough", "strict"])
def test_so_is_each_presets_page(preset):
    assert resolve(f"/rules/{preset}/").kwargs == {"name": preset}


def test_every_released_name_can_be_imported_from_where_it_was():
    def found(name):
        module, _, attribute = name.partition(":")
        return hasattr(pkgutil.resolve_name(module), attribute)

    names = [line.removeprefix("name ") for line in RELEASED if line.startswith("name ")]
    assert len(names) > 100
    assert [name for name in names if not found(name)] == []
