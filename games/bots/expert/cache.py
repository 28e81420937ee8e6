"""Where the compiled expert is kept. This does not import numba, which is slow to."""

import platform
import sys
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

_sources = sorted(Path(__file__).parent.rglob("*.py"))


def _digest(content: object) -> str:
    return sha256(repr(content).encode()).hexdigest()[:16]


# numba notices a change only in a function's own file, not in what it calls. So each version of this
# package has a folder of its own.
FOLDER = user_cache_path("thousand", appauthor=False) / _digest([path.read_bytes() for path in _sources])

# Written when all is compiled. Its name has whatever else would make numba compile again.
_files = [(str(path), path.stat().st_mtime) for path in _sources]
COMPLETE = FOLDER / f"complete-{_digest((_files, version('numba'), sys.version, platform.machine()))}"
