"""The `maze` command. Results go to standard output, and notes and errors to standard error."""

from solver.cli.commands import app

__all__ = ["app"]
