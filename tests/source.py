"""The project's own Python, for tests that read it."""

from thousand_site.translations import ROOT

PACKAGES = ("accounts", "games", "ratings", "thousand_site")


def modules(*packages):
    return [path for package in packages for path in (ROOT / package).rglob("*.py")]
