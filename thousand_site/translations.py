"""The catalogues: `python -m thousand_site.translations` renews them from the source, and needs gettext."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
LOCALE = Path("thousand_site/locale")
LANGUAGES = ("pl", "ru", "uk")
DOMAINS = {"django": "py,html,txt", "djangojs": "js"}
_SKIPPED = ("tests", "node_modules", "docs", "dist")


def extract(root: Path) -> None:
    """Adds new texts to the .po files, and drops those that are gone."""
    flags = [f"--locale={language}" for language in LANGUAGES] + [f"--ignore={name}" for name in _SKIPPED]
    # The settings name the locale folder, and must be those of this copy of the source.
    env = os.environ | {"DJANGO_SETTINGS_MODULE": "thousand_site.settings", "PYTHONPATH": str(root)}
    for domain, extensions in DOMAINS.items():
        command = ["makemessages", f"--domain={domain}", f"--extension={extensions}", *flags]
        plain = ["--add-location=file", "--no-obsolete", "--no-wrap", "--verbosity=0"]
        subprocess.run([sys.executable, "-m", "django", *command, *plain], cwd=root, env=env, check=True)


def main() -> None:
    extract(ROOT)
    for source in sorted((ROOT / LOCALE).glob("*/LC_MESSAGES/*.po")):
        print(source.relative_to(ROOT), end=": ", flush=True)
        subprocess.run(
            ["msgfmt", "--check-format", "--statistics", "-o", source.with_suffix(".mo"), source], check=True
        )


if __name__ == "__main__":
    main()
