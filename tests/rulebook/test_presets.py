from games.engine.options import PRESETS
from games.rulebook.presets import PRESET_NAMES, PRESET_SUMMARIES


def test_every_preset_has_a_name_and_a_summary() -> None:
    assert list(PRESET_NAMES) == list(PRESET_SUMMARIES) == list(PRESETS)
    assert not any("%" in str(summary) for summary in PRESET_SUMMARIES.values())


def test_a_summary_quotes_its_own_preset() -> None:
    assert str(PRESET_SUMMARIES["short"]) == "Classic, played only to 555."
