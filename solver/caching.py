"""Keep one copy of what is needed many times."""

import functools
from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any, TypeVar

Value = TypeVar("Value")


class cached_property(functools.cached_property[Value]):  # noqa: N801
    """A cached property that threads do not queue for.

    Python 3.11's has one lock for all instances, so one big maze would hold up every other.
    """

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        super().__init__(compute)
        self.lock = nullcontext()


def interned(items: Iterable[Value]) -> list[Value]:
    """The items as a list in which equal ones are the same object.

    A long trace is a few lines, printed many times. Python keeps much of the memory of a great many
    small objects after they are gone, so it matters that the repeats never pile up.

    >>> first, second = interned("#.# #.#".split())
    >>> first is second
    True
    """
    seen: dict[Value, Value] = {}
    return [seen.setdefault(item, item) for item in items]
