"""A short, seeded run of the fuzzer, and what longer runs have found."""

from itertools import islice

import pytest

import solver
from tests.fuzz import cases, exercise


def test_mutated_mazes_and_outputs_all_get_a_reply_that_fits():
    for case in islice(cases(seed=0), 100):
        exercise(*case)


def test_rows_that_are_all_blank():
    with pytest.raises(solver.MazeError, match="no maze"):
        solver.parse(" \n   \n \n \n\n3\nS")


def test_a_grid_whose_open_rows_would_be_past_the_end_of_the_text():
    exercise("# ### # # # # #E# # # # #", "1,1,1,1\n2,0,0,3\n1,1,1,1", "+-|")
    with pytest.raises(solver.MazeError, match="can't find an answer"):
        solver.check("# ### # # # # #E# # # # #", "1,1,1,1\n2,0,0,3\n1,1,1,1")
