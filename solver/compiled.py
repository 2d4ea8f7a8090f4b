"""Compile the few loops that touch every cell."""

import math
import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

import numpy as np

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

WORTH_COMPILING = 50_000
"""Below this many cells, plain Python is done before Numba would have loaded."""

_compile_from: float = WORTH_COMPILING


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
        if "numba" in sys.modules or len(args[0]) >= _compile_from:
            return build()(*args)
        return cast("Callable[..., Result]", loop)(*map(_as_python, args))

    return cast("Callable[Arguments, Result]", run)


def _as_python(value: Any) -> Any:
    """A view whose items are Python's integers: NumPy's are slower one by one, and overflow."""
    return value.data if isinstance(value, np.ndarray) and value.ndim == 1 else value


def use_compiler(wanted: bool) -> None:
    """From now on run every loop compiled, or else never load Numba, whatever the work."""
    global _compile_from
    _compile_from = 0 if wanted else math.inf
