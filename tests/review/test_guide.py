import re

import pytest

from games.engine.actions import parse_action
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.review.deals import deals_of
from games.review.guide import LESSONS
from games.table.actions import moves
from games.table.change import changing
from games.table.deal_source import source_of
from tests.cast import do, fresh, table_of, text


def told(page):
    return {int(step): words for step, words in re.findall(r'<li data-step="(\d+)">(.*?)</li>', page)}


def test_each_turn_has_a_lesson_and_its_numbers_are_the_engines(time, ala):
    lessons = told(text(ala.post("/guide/", follow=True)))
    positions = deals_of(LESSONS["lesson"].record)[0].positions()
    assert list(lessons) == [step for step, match in enumerate(positions) if match.to_act in (0, None)]
    assert f"{seat_view(positions[25], 0).totals[0]} so far" in lessons[25]
    assert seat_view(positions[28], 0).totals[0] >= positions[-1].scores[0] == 160


def test_only_the_lessons_move_is_taken(time, ala):
    table = table_of(ala.post("/guide/"))
    for command, arguments, code in [
        (moves.act, (table.version, parse_action("bid 105")), "guided"),
        (moves.act, (table.version, parse_action("pass")), "must_open"),
        (moves.order, (1, "rest", "play out"), "guided"),
    ]:
        with pytest.raises(RefusedError) as refusal:
            do(table, command, ala, *arguments)
        assert refusal.value.code == code
    assert fresh(table).version == table.version


@pytest.mark.parametrize(
    ("name", "scores", "notes", "totals", "onwards"),
    [
        ("bolts", (880, 420, 750), ("onto_barrel", "bolt_penalty"), {22: (0, 31)}, ["lesson_barrel"]),
        ("barrel", (1000, 590, 845), ("finished", None), {19: (0, 90), 28: (0, 137)}, []),
        ("bomb", (430, 510, 380), (None, None), {}, ["lesson_lock"]),
        ("lock", (1000, 980, 640), ("finished", "locked"), {32: (1, 28)}, []),
    ],
)
def test_a_later_lesson_comes_out_as_its_words_say(time, ala, name, scores, notes, totals, onwards):
    table = table_of(ala.post("/guide/", {"lesson": f"lesson_{name}"}))
    page = text(ala.get(table.get_absolute_url()))
    lessons, positions = told(page), deals_of(LESSONS[table.deal_source].record)[0].positions()
    turns = [step for step, match in enumerate(positions) if match.to_act in (0, None)]
    assert {turns[0], turns[-1]} <= set(lessons) <= set(turns)
    for step, (seat, total) in totals.items():
        assert seat_view(positions[step], seat).totals[seat] == total
        assert str(total) in lessons[step]
    assert re.findall(r'name="lesson" value="(\w+)"', page) == onwards

    with changing(table.id) as change:
        while action := change.source.prescribed(change.match):
            change.play(change.seats[change.match.to_act], action)
    match = fresh(table).load_match()
    assert (fresh(table).status, match.scores, source_of(table).step(match)) == (
        "finished",
        scores,
        turns[-1],
    )
    assert tuple(next(iter(entry.notes), None) for entry in match.last_result.entries[:2]) == notes


def test_an_unknown_lesson_opens_no_table(ala):
    assert ala.post("/guide/", {"lesson": "shuffle"}).status_code == 404
    assert not ala.user.seats.exists()
