"""How a job can end. The bot and its workers share this, so it must not load asyncio."""

import logging
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from bot.errors import RefusalError
from bot.reply import Reply

OUT_OF_MEMORY_STATUS = 71
"""The exit status of a worker that has met its cap on memory. It sends no outcome."""
COUNTS_CPU_TIME = sys.platform != "win32"
BACKSTOP = 10 if COUNTS_CPU_TIME else 1
"""How many times its deadline a job may take by the clock, as one that is stuck uses no CPU."""

_warnings_logged: set[str] = set()


@dataclass(frozen=True)
class Outcome:
    """A job's replies or its refusal, and what the worker logged meanwhile."""

    answer: list[Reply] | RefusalError
    has_failed: bool
    """Whether the worker met a limit, died or logged an error. A bad maze is no failure."""
    records: Sequence[logging.LogRecord] = ()

    def accept(self) -> list[Reply]:
        """Log the records here, and then return the replies or raise the refusal."""
        for record in self.records:
            # A warning is about the host's system, so each new worker would repeat it.
            if record.msg not in _warnings_logged:
                logging.getLogger(record.name).handle(record)
            if record.levelno == logging.WARNING:
                _warnings_logged.add(record.msg)
        if isinstance(self.answer, RefusalError):
            raise self.answer
        return self.answer
