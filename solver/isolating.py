"""Keep a fault of ours with one file from spoiling the rest of a run."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from traceback import extract_tb

from solver.maze import MazeError

log = logging.getLogger(__name__)


@contextmanager
def isolated() -> Iterator[None]:
    """Turn any unexpected exception into a `MazeError`, which a run reports for that one file.

    A lack of memory is let through, as nothing can be trusted after it.
    """
    try:
        yield
    except (MazeError, MemoryError):
        raise
    except Exception as error:
        # The exception's own message is left out, because it may quote a student's output.
        place = extract_tb(error.__traceback__)[-1]
        log.error(
            "One file raised %s in %s, line %s.", type(error).__name__, place.name, place.lineno
        )
        raise MazeError(
            "I ran into a bug of my own while I read this output, so I can't say whether it is "
            "right. Please show it to your teaching assistant."
        ) from None
