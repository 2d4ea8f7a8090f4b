"""A short, seeded run of the fuzzer, and what longer runs have found."""

from itertools import islice

import pytest

import solver
from tests.fuzz import cases, exercise


def test_mutated_mazes_and_outputs_all_get_a_reply_that_fits():
    for case in islice(cases(seed=0), 300):
        exercise(*case)


def test_rows_that_are_all_blank():
    with pytest.raises(solver.MazeError, match="no maze"):
        solver.parse(" \n   \n \n \n\n3\nS")
