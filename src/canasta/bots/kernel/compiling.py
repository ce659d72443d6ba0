"""How the kernel is compiled, and where the result is kept."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba.extending
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., object])

_numba: Any = numba
_HERE = Path(__file__).parent
# numba would not notice a change in another file, so each version of the sources has a folder of its own.
_SOURCES = [*sorted(_HERE.glob("*.py")), _HERE.with_name("judgement.py"), _HERE.with_name("weights.py")]
_VERSION = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:16]
# Nothing here allocates, and counting references would double the time.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "fastmath": True}


def compiled(function: Function) -> Function:
    """For a function that only the kernel calls. Python can still call it, uncompiled."""
    return cast(Function, _numba.extending.register_jitable(no_cfunc_wrapper=True, **_OPTIONS)(function))


def entry(function: Function) -> Function:
    """For a function that Python calls. Other threads run meanwhile."""
    usual = _numba.config.CACHE_DIR
    _numba.config.CACHE_DIR = str(user_cache_path("canasta", appauthor=False) / f"kernel-{_VERSION}")
    try:
        return cast(Function, _numba.njit(function, cache=True, nogil=True, **_OPTIONS))
    except RuntimeError:  # no folder can be written
        return cast(Function, _numba.njit(function, nogil=True, **_OPTIONS))
    finally:
        _numba.config.CACHE_DIR = usual
