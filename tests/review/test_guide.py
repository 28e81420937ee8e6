import re

import pytest

from games.engine.actions import parse_action
from games.engine.view import seat_view
from games.refusals import RefusedError
from games.review.deals import deals_of
from games.review.guide import LESSON
from games.table import moves
from tests.cast import do, fresh, table_of, text


def test_each_turn_has_a_lesson_and_its_numbers_are_the_engines(time, ala):
    page = text(ala.post("/guide/", follow=True))
    lessons = {int(step): words for step, words in re.findall(r'<li data-step="(\d+)">(.*?)</li>', page)}
    positions = deals_of(LESSON)[0].positions()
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
