"""Compile the few loops that touch every cell, once that is worth what it costs."""

import sys
import time
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORTH_COMPILING = 50_000
"""Below this many cells, plain Python is done before Numba would have loaded."""
_SECONDS_TO_LOAD = 0.7
"""About what loading Numba takes. Once the plain loops have taken as long, it is loaded."""
_BYTES_TO_LOAD = 48 << 20
"""What loading Numba and compiling a loop reserve, with some to spare."""

_is_wanted: bool | None = None
_seconds_spent = 0.0


def compiled(loop: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Run `loop` as machine code, if it is worth that or Numba is loaded.

    Its first argument is an array whose length says how much work there is. Without Numba it
    runs as plain Python. A process can rule Numba out with `sys.modules["numba"] = None`.
    """
    uses_cache = True

    @cache
    def build(uses_cache: bool) -> Callable[..., Result]:
        return cast("Callable[..., Result]", _numba().njit(nogil=True, cache=uses_cache)(loop))

    @wraps(loop)
    def run(*args: Any) -> Result:
        global _seconds_spent
        nonlocal uses_cache
        if _should_compile(len(args[0])):
            try:
                return build(uses_cache)(*args)
            except (IndexError, ArithmeticError, MemoryError):
                raise  # The loop itself failed, and may have changed its arrays.
            except Exception:  # A cache that is damaged or cannot be written raises many kinds.
                uses_cache = False
                return build(uses_cache)(*args)
        began = time.thread_time()
        result = cast("Callable[..., Result]", loop)(*map(_as_python, args))
        _seconds_spent += time.thread_time() - began
        return result

    return cast("Callable[Arguments, Result]", run)


def _should_compile(cells: int) -> bool:
    if "numba" in sys.modules:
        return sys.modules["numba"] is not None
    is_big = cells >= WORTH_COMPILING
    is_worth_it = is_big or _seconds_spent >= _SECONDS_TO_LOAD
    if not (is_worth_it if _is_wanted is None else _is_wanted):
        return False
    if is_big and not _numba():
        _warn_once()
    return bool(_numba())


@cache
def _numba() -> Any:
    """The module, or None on a system that does not have it."""
    # Numba may crash or hang if memory runs out while it loads. This raises `MemoryError` instead.
    np.empty(_BYTES_TO_LOAD, np.uint8)
    try:
        import numba
    except ImportError:
        return None
    return numba


@cache
def _warn_once() -> None:
    import logging  # It is slow to load, and this is seldom said.

    logging.getLogger(__name__).warning("Numba is not available, so big mazes will take longer.")


def _as_python(value: Any) -> Any:
    """A view whose items are Python's integers: NumPy's are slower one by one, and overflow."""
    return value.data if isinstance(value, np.ndarray) and value.ndim == 1 else value


def use_compiler(wanted: bool) -> None:
    """From now on run every loop compiled, or else never load Numba, whatever the work."""
    global _is_wanted
    _is_wanted = wanted
