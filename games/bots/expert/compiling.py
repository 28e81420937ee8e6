"""How the hot path is compiled."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Worths = NDArray[np.float64]
Random = np.random.Generator
_FAST = {"fastmath": True, "error_model": "numpy"}

# numba notices a change only in a function's own file, not in what it calls. So each version of this
# package has a cache of its own.
_sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
numba.config.CACHE_DIR = str(user_cache_path("thousand", appauthor=False) / sha256(_sources).hexdigest()[:16])


def compiled(function: F) -> F:
    """For other compiled functions to call. It may not allocate: counting references is slow."""
    return cast(F, numba.njit(function, _nrt=False, no_cpython_wrapper=True, no_cfunc_wrapper=True, **_FAST))


def entry(function: F) -> F:
    """For Python to call. It is kept on disk with all that it calls, and releases the GIL."""
    return cast(F, numba.njit(function, nogil=True, cache=True, **_FAST))
