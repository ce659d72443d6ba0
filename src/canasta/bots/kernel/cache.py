"""Where the compiled kernel is kept."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    """numba would not notice a change in another file, so each version of the sources has its own."""
    here = Path(__file__).parent
    sources = [*sorted(here.glob("*.py")), here.with_name("judgement.py"), here.with_name("weights.py")]
    version = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    return user_cache_path("canasta", appauthor=False) / f"kernel-{version}"
