from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest

from games import bots
from games.bots import sprint, stand_in
from games.bots.expert import appraisal
from games.bots.levels import Level, effort_of
from games.engine.settlement import Standing
from games.engine.view import seat_view
from ratings.formulas.ladder import PAR_RATINGS


@pytest.mark.parametrize("preset", ["classic", "polish", "russian"])
def test_a_deal_scores_the_same_alone_as_after_the_others(preset):
    rules = sprint.rules_of(preset)
    match = sprint.beginning(rules)
    for index in range(sprint.DEALS):
        alone = sprint.dealt(rules, "secret", index)
        played, result = sprint.play_out(alone, [stand_in.choose] * 3)
        assert not match.over
        match = match.deal_cards(played.layout)
        for action in played.actions:
            match, _ = match.apply(action)
        assert [one.change for one in match.last_result.entries] == [one.change for one in result.entries]
    assert match.over


@pytest.mark.parametrize("preset", ["classic", "polish", "russian"])
def test_no_redeal_is_offered_and_no_score_is_dumped(preset):
    rules = sprint.rules_of(preset)

    def player(view):
        assert "redeal" not in map(str, view.legal)
        return stand_in.choose(view)

    for index in range(40):
        sprint.play_out(sprint.dealt(rules, "secret", index), [player] * 3)
    assert not rules.dumped(555)


def test_the_first_bomb_is_not_free():
    match = sprint.dealt(sprint.rules_of("polish"), "secret", 0)

    def bomber(view):
        return next((one for one in view.legal if str(one) in ("bomb", "pass")), view.legal[0])

    _, result = sprint.play_out(match, [bomber] * 3)
    assert (result.bombed, sprint.margin(result)) == (True, -60)


def test_the_expert_answers_the_same_play_alike_whatever_the_score(expert):
    level = sprint.dealt(sprint.rules_of("classic"), "secret", 5)
    behind = replace(level, standings=(Standing(-400), Standing(880), Standing(35)))
    while level.to_act is not None:
        action = sprint.expert_choice(seat_view(level, level.to_act))
        assert sprint.expert_choice(seat_view(behind, behind.to_act)) == action
        level, behind = level.apply(action)[0], behind.apply(action)[0]


def test_each_compiled_level_plays_a_sprint_for_points_with_its_own_effort(monkeypatch):
    efforts = []
    monkeypatch.setattr(appraisal, "choose", lambda view, seed, effort: efforts.append(effort))
    view = seat_view(sprint.dealt(sprint.rules_of("classic"), "secret", 0), 0)
    for level in Level:
        sprint.choice_of(level, view)
    assert efforts == [effort_of(one)._replace(for_the_match=0.0) for one in (Level.STRONG, Level.EXPERT)]
    assert efforts[0] != efforts[1]


def test_new_weights_come_with_a_new_version_of_the_bots():
    weights = (Path(bots.__file__).parent / "expert/policy/weights.npz").read_bytes()
    assert (sprint.VERSION, sha256(weights).hexdigest()[:12]) == (2, "9202481843bb")
    assert sprint.VERSION in PAR_RATINGS
