"""Compile the few loops that touch every cell."""

from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeVar, cast

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def compiled(loop: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Run `loop` as machine code that releases the GIL. Numba is loaded on the first call."""

    @cache
    def build() -> Callable[Arguments, Result]:
        from numba import njit

        try:
            built = njit(nogil=True, cache=True)(loop)
        except RuntimeError:  # A read-only file system has nowhere to keep the cache.
            built = njit(nogil=True)(loop)
        return cast("Callable[Arguments, Result]", built)

    @wraps(loop)
    def run(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        return build()(*args, **kwargs)

    return run
