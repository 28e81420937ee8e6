import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ["accounts", "games", "ratings", "thousand_site"]


def modules(*packages):
    return [path.relative_to(ROOT) for package in packages for path in (ROOT / package).rglob("*.py")]


def test_a_folder_holds_at_most_a_dozen_modules():
    counts = Counter(path.parent for path in modules(*PACKAGES) if path.stem != "__init__")
    crowded = [folder for folder, count in counts.items() if count > 12 and folder.name != "migrations"]
    assert crowded == [Path("games/engine")]  # its modules are public, so they stay where they are


def test_every_module_that_a_doc_or_a_comment_names_is_there():
    known = [f"/{path.as_posix()}" for path in modules(*PACKAGES, "tests")]
    texts = [ROOT / path for path in ["README.md", *ROOT.glob("docs/*.md"), *modules(*PACKAGES)]]
    named = {name for path in texts for name in re.findall(r"`([\w/]+\.py)`", path.read_text())}
    assert "table/change.py" in named
    assert {name for name in named if not any(path.endswith(f"/{name}") for path in known)} == set()
