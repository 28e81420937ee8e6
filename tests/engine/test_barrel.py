import pytest

from tests.engine.positions import WON, column, duel, failed, made, table


def on_barrel(tries=0):
    return {"scores": [880, 0, 0], "barrel_tries": [tries, 0, 0]}


def first_seat(match):
    return match.scores[0], column(match, "barrel_tries")[0], match.over


@pytest.mark.parametrize(("before", "score"), [(835, 875), (840, 880), (875, 880)])
def test_reaching_it_puts_a_player_exactly_on_it_and_spends_no_try(before, score):
    match = made(start={"scores": [0, before, 0]})
    assert (match.scores[1], column(match, "barrel_tries")) == (score, (0, 0, 0))


@pytest.mark.parametrize(("compulsory", "outcome"), [(True, (880, 0, False)), (False, (1015, 0, True))])
def test_whether_a_contract_can_jump_over_it(compulsory, outcome):
    assert first_seat(made(140, barrel_compulsory=compulsory, start={"scores": [875, 0, 0]})) == outcome


def test_a_made_120_finishes_and_clears_the_tries():
    assert first_seat(made(120, start=on_barrel(2))) == (1000, 0, True)


def test_a_contract_under_120_spends_a_try_even_if_it_would_reach_the_target():
    assert first_seat(made(115, preset="short", start={"scores": [440, 0, 0]})) == (440, 1, False)


def test_a_contract_short_of_the_target_spends_a_try():
    assert first_seat(made(140, target=1030, start=on_barrel())) == (880, 1, False)
    assert first_seat(made(150, target=1030, start=on_barrel())) == (1030, 0, True)


@pytest.mark.parametrize(
    ("failure", "outcome"), [("spends_try", (880, 2, False)), ("falls", (770, 0, False))]
)
def test_a_failed_contract(failure, outcome):
    assert first_seat(failed(110, barrel_failure=failure, start=on_barrel(1))) == outcome


def test_falling_on_the_last_try_costs_only_the_contract():
    assert first_seat(failed(100, barrel_failure="falls", start=on_barrel(2))) == (780, 0, False)


@pytest.mark.parametrize("failure", ["spends_try", "falls"])
def test_a_bomb_spends_a_try_of_everyone_on_it(failure):
    start = {"scores": [880, 880, 0], "bombs": [1, 0, 0]}
    match = table(f"{WON}, bomb", bomb_limit=None, barrel_failure=failure, start=start)
    assert (match.scores, column(match, "barrel_tries")) == ((880, 880, 60), (1, 1, 0))


@pytest.mark.parametrize(
    ("options", "spent", "score"),
    [({}, 2, 760), ({"preset": "tough"}, 1, 730), ({"barrel_tries": 1, "barrel_penalty": 10}, 0, 870)],
)
def test_the_last_try_costs_the_penalty(options, spent, score):
    assert first_seat(failed(start=on_barrel(spent), **options)) == (score, 0, False)


def test_several_sit_on_it_each_with_their_own_count():
    match = made(start={"scores": [880, 880, 880], "barrel_tries": [0, 1, 2]})
    assert (match.scores, column(match, "barrel_tries")) == ((880, 880, 760), (1, 2, 0))


def test_with_two_players():
    match = duel(start={"scores": [880, 880], "barrel_tries": [2, 0]})
    assert (match.scores, column(match, "barrel_tries")) == ((760, 880), (0, 1))


def test_sitting_out_changes_nothing():
    before = {"scores": [0, 0, 0, 880], "barrel_tries": [0, 0, 0, 2]}
    match = failed(players=4, dealer_bonus=True, start=before)
    assert (match.scores[3], column(match, "barrel_tries")[3]) == (880, 2)


def test_a_dealers_bonus_can_lead_onto_it():
    assert failed(players=4, dealer_bonus=True, start={"scores": [0, 0, 0, 870]}).scores[3] == 880


@pytest.mark.parametrize("bolt", ["passes", "no_tricks"])
def test_bolts_stand_still_on_it(bolt):
    match = made(bolt=bolt, start={"scores": [880, 0, 880], "bolts": [2, 0, 2]})
    assert (match.scores[::2], column(match, "bolts")[::2]) == ((880, 880), (2, 2))


@pytest.mark.parametrize(("preset", "barrel", "score"), [("short", 440, 560), ("long", 1380, 1500)])
def test_the_presets_move_it(preset, barrel, score):
    assert made(preset=preset, start={"scores": [barrel - 5, 0, 0]}).scores[0] == barrel
    assert first_seat(made(120, preset=preset, start={"scores": [barrel, 0, 0]})) == (score, 0, True)


def test_without_an_end_zone_880_is_a_score_like_any_other():
    assert made(end_zone="none", start={"scores": [880, 880, 0]}).scores == (980, 920, 0)
