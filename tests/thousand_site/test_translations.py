from pathlib import Path

import polib
import pytest

CATALOGUES = sorted((Path(__file__).parents[2] / "thousand_site/locale").glob("*/LC_MESSAGES/*.po"))


def words(catalogue):
    return {(entry.msgctxt, entry.msgid): entry.msgstr or entry.msgstr_plural for entry in catalogue}


@pytest.mark.parametrize("source", CATALOGUES, ids=lambda path: f"{path.parts[-3]} {path.stem}")
def test_the_compiled_catalogue_is_up_to_date(source):
    """It is committed, so that running the site takes no gettext."""
    assert words(polib.mofile(source.with_suffix(".mo"))) == words(polib.pofile(source).translated_entries())
