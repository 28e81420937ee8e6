import re
from collections import Counter

from tests.source import PACKAGES, modules
from thousand_site.translations import ROOT


def test_a_folder_holds_at_most_a_dozen_modules():
    counts = Counter(path.parent for path in modules(*PACKAGES) if path.stem != "__init__")
    crowded = [folder for folder, count in counts.items() if count > 12 and folder.name != "migrations"]
    assert crowded == [ROOT / "games/engine"]  # its modules are public, so they stay where they are


def test_every_module_that_a_doc_or_a_comment_names_is_there():
    known = [f"/{path.relative_to(ROOT).as_posix()}" for path in modules(*PACKAGES, "tests")]
    texts = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *modules(*PACKAGES)]
    named = {name for path in texts for name in re.findall(r"`([\w/]+\.py)`", path.read_text())}
    assert "table/change.py" in named
    assert {name for name in named if not any(path.endswith(f"/{name}") for path in known)} == set()
