from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.people import statistics
from tests.cast import Person, friends_match, open_table, play_deals, post, table_of, text, won_by_resignation


def test_a_profile_has_ratings_history_and_head_to_head(ala, borys, cezary):
    tables = [
        won_by_resignation("duel", ala, borys),
        won_by_resignation("duel", borys, ala),
        won_by_resignation("classic", ala, borys, cezary),
    ]
    response = borys.get("/players/Ala/")
    assert [(graph.rating.pool, len(graph.points.split())) for graph in response.context["graphs"]] == [
        ("classic", 2),
        ("duel", 3),
    ]
    assert response.context["rivals"][0] == {
        "name": "Борис",
        "matches": 3,
        "above": 2,
        "level": 0,
        "below": 1,
    }
    assert "ahead 1, level 0, behind 2" in text(response)
    assert all(table.id in text(response) for table in tables)


def test_the_figures_agree_with_the_score_sheet(time, ala, borys):
    table = play_deals(friends_match(ala, borys), 8)
    post(borys, table, "resign")
    deals = [line.result for line in table.sheet.all()]
    declared = [deal for deal in deals if deal["declarer"] == 0]
    entries = [deal["entries"][0] for deal in deals]
    bolts = sum("bolt" in entry["notes"] or "bolt_penalty" in entry["notes"] for entry in entries)
    assert bolts > 0
    assert statistics.tally(ala.user, rated_only=False) == statistics.Tally(
        matches=1,
        wins=1,
        deals=8,
        contracts=len(declared),
        contracts_made=sum(deal["made"] for deal in declared),
        marriages=sum(len(entry["haul"]["marriages"]) for entry in entries),
        bolts=bolts,
    )
    assert statistics.tally(ala.user, rated_only=True).matches == 0


def test_a_table_by_link_is_not_given_away(ala, borys, client):
    table = friends_match(ala, borys)
    post(ala, table, "resign")
    for person in (ala, borys):
        rematch = table_of(person.post(f"/tables/{table.id}/rematch/"))
    post(ala, rematch, "resign")
    assert table.id in text(ala.get("/players/Ala/"))
    assert "Борис" not in text(client.get("/players/Ala/"))
    assert table.id not in text(client.get("/players/Ala/"))


def test_a_page_makes_as_many_queries_for_many_rows_as_for_few(ala):
    boards = [f"/leaderboard/{query}" for query in ("", "?pool=duel-daily", "?pool=duel-daily&period=month")]

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            text(ala.get(path))
        return len(made)

    def queries_after(names):
        for name in names:
            other = Person(name)
            won_by_resignation("duel-daily", *((ala, other) if len(name) % 2 else (other, ala)))
            open_table(other, public="on")
            friends_match(other, ala, pace="days", public="on")
        return {
            path: queries(path) for path in (*boards, "/lobby/", "/games/", "/players/Ala/", "/players/p0/")
        }

    assert queries_after(["p0"]) == queries_after(["p1", "p22", "p3", "p44", "p5", "p66"])
