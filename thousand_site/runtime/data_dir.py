"""The folder that holds the SQLite database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_dir() -> Path:
    path = Path(os.environ.get("THOUSAND_DATA_DIR") or user_data_path("thousand", appauthor=False))
    path = path.expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise SystemExit(f"thousand: cannot use {path} as THOUSAND_DATA_DIR: {error.strerror}") from None
    return path


def secret_key(restored: str = "") -> str:
    """Made on the first start, and never replaced. Racing processes agree, as a finished file is linked."""
    path = data_dir() / "secret_key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(restored or secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
