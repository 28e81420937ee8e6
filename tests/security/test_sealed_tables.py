"""A deal source decides who may look at a table, and every way of looking asks it."""

from importlib import import_module

import pytest
from django.apps import apps

from games.table.deal_source import DealSource
from games.table.models import Table, seat_of
from tests.cast import fresh, friends_match, post, table_of
from tests.security.world import open_sockets, routes

TABLE = "tables/<slug:table_id>/"


class Sealed(DealSource):
    def may_look(self, viewer):
        return seat_of(viewer, self.table.seats.all()) is not None

    def shuffle(self, match):
        return None


@pytest.fixture
def table(time, ala, borys, settings):
    settings.DEAL_SOURCES = settings.DEAL_SOURCES | {"sealed": f"{__name__}.Sealed"}
    table = time.plays(friends_match(ala, borys), until=lambda table: table.sheet.exists())
    post(borys, table, "resign")
    Table.objects.update(deal_source="sealed")
    return fresh(table)


def test_no_page_shows_it_to_others_and_its_record_keeps_the_secret(table, ala, cezary):
    paths = [
        "/" + route.replace("<slug:table_id>", table.id).replace("<int:number>", "1")
        for route in routes()
        if route.startswith(TABLE) and "<int:player_id>" not in route
    ]
    shown = [path for path in paths if ala.get(path).status_code == 200]
    assert len(shown) >= 9
    assert [path for path in shown if cezary.get(path).status_code != 403] == []
    assert cezary.post(f"/tables/{table.id}/deals/1/again/", {"seat": 0}).status_code == 403
    assert "shuffle" not in ala.get(f"/tables/{table.id}/record.json").json()


@pytest.mark.django_db(transaction=True)
def test_its_socket_opens_only_for_those_who_may_look(table, ala, cezary):
    with open_sockets() as connect:
        assert [connect(person, f"/ws/tables/{table.id}/").open for person in (ala, cezary)] == [True, False]


def test_tables_from_before_deal_sources_are_given_theirs(time, ala, borys):
    played = time.plays(friends_match(ala, borys), until=lambda table: table.sheet.exists())
    again = table_of(ala.post(f"/tables/{played.id}/deals/1/again/", {"seat": 0}))
    lesson = table_of(ala.post("/guide/"))
    Table.objects.update(deal_source="shuffle")
    import_module("games.migrations.0004_deal_source").name_the_sources(apps, None)
    assert [fresh(one).deal_source for one in (played, again, lesson)] == ["shuffle", "set_deal", "lesson"]
