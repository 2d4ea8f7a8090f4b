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

_is_wanted: bool | None = None
_seconds_spent = 0.0


def compiled(loop: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Run `loop` as machine code that releases the GIL, if it is worth that or Numba is loaded.

    Its first argument is an array whose length says how much work there is.
    """

    @cache
    def build() -> Callable[..., Result]:
        from numba import njit

        try:
            built = njit(nogil=True, cache=True)(loop)
        except RuntimeError:  # A read-only file system has nowhere to keep the cache.
            built = njit(nogil=True)(loop)
        return cast("Callable[..., Result]", built)

    @wraps(loop)
    def run(*args: Any) -> Result:
        global _seconds_spent
        if "numba" in sys.modules or _is_worth_loading(len(args[0])):
            return build()(*args)
        began = time.thread_time()
        result = cast("Callable[..., Result]", loop)(*map(_as_python, args))
        _seconds_spent += time.thread_time() - began
        return result

    return cast("Callable[Arguments, Result]", run)


def _is_worth_loading(cells: int) -> bool:
    if _is_wanted is not None:
        return _is_wanted
    return cells >= WORTH_COMPILING or _seconds_spent >= _SECONDS_TO_LOAD


def _as_python(value: Any) -> Any:
    """A view whose items are Python's integers: NumPy's are slower one by one, and overflow."""
    return value.data if isinstance(value, np.ndarray) and value.ndim == 1 else value


def use_compiler(wanted: bool) -> None:
    """From now on run every loop compiled, or else never load Numba, whatever the work."""
    global _is_wanted
    _is_wanted = wanted
