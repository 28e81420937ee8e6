import pytest

from games.bots import levels, precompile
from games.bots.explaining.advice import advice
from games.engine.view import seat_view
from games.review.wording.reasons import worded
from tests.cast import fresh, friends_match, move, rated_match, table_of

pytestmark = pytest.mark.usefixtures("expert")


def ask(person, table, version=None):
    return person.get(f"/tables/{table.id}/hint/", {"version": version or fresh(table).version})


def test_a_hint_is_the_experts_choice_with_a_reason(time, ala):
    table = time.plays(
        table_of(ala.post("/play/")), lambda t: t.to_act == 0 and t.load_match().phase == "play"
    )
    view = seat_view(table.load_match(), 0)
    best = levels.choose("expert", view, table.version)
    answer = ask(ala, table).json()
    why = worded(advice(view, table.version), view.rules)
    assert (answer["action"], answer["cards"], answer["reasons"]) == (str(best), [best.card], why.sentences)
    assert answer["reason"].startswith(why.sentences[0])
    assert [one["value"] for one in answer["alternatives"]] == [row.value for row in why.rows]
    assert answer["alternatives"][0]["action"] == str(best) != answer["alternatives"][1]["action"]
    assert fresh(table).version == table.version


def test_no_hint_in_a_rated_game_or_with_any_other_person_at_the_table(time, ala, borys, client):
    rated = rated_match("duel-daily", ala, borys)[0]
    friendly = friends_match(ala, borys, players=3)
    against_bots = table_of(ala.post("/play/"))
    tries = [
        ask(ala, rated),
        ask(borys, rated),
        ask(ala, friendly),
        ask(borys, against_bots),
        ask(client, against_bots),
    ]
    assert [answer.status_code for answer in tries] == [403] * 5


def test_a_hint_is_for_this_turn_only(time, ala):
    table = table_of(ala.post("/play/"))
    move(table)
    assert ask(ala, table, table.version).json()["code"] == "stale"
    assert ask(ala, table).json()["code"] == "not_your_turn"


def test_a_cold_expert_says_so_at_once(time, ala, monkeypatch):
    monkeypatch.setattr(precompile, "expert_ready", lambda: False)
    assert ask(ala, table_of(ala.post("/play/"))).json()["code"] == "warming"
