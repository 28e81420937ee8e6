"""What differs on the sites that tests share: the cards are seeded, duels are short and passwords cheap."""

from pathlib import Path


def rigging(folder):
    """The environment of such a site."""
    (seed := folder / "seed").touch()
    root = Path(__file__).parents[2]
    return {
        "DJANGO_SETTINGS_MODULE": "tests.rigged.settings",
        "PYTHONPATH": str(root),
        "SEED_FILE": str(seed),
    }


def reseed(site, seed):
    Path(site.env["SEED_FILE"]).write_text(seed)
