"""The `maze` command. Results go to standard output, and notes and errors to standard error."""

import gc
import os

# NumPy would start a thread on each core, for sums that nothing here does.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Loading makes many objects and no garbage, so looking for that would only slow every start.
gc.disable()

from solver.cli.commands import app  # noqa: E402

gc.freeze()
gc.enable()

__all__ = ["app"]
