import numpy as np
import pytest
from hypothesis import given

import solver
from tests.chatter import CHATTER
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, TWO_STARTS, corridor_mazes, dot_mazes


@pytest.mark.parametrize("text", CHATTER.values(), ids=CHATTER)
def test_chatter_is_not_plainly_a_maze(text):
    assert solver.recognise(text) in ("nothing", "perhaps")


@pytest.mark.parametrize("symbols", ["01", "#.", "XO.", "* ", "0123"])
def test_random_boards_are_not_mazes(symbols):
    random = np.random.default_rng(0)
    boards = (random.choice(list(symbols), random.integers(3, 10, 2)) for _ in range(300))
    found = {solver.recognise("\n".join(map("".join, board))) for board in boards}
    assert found <= {"nothing", "perhaps"}


@given(corridor_mazes(), dot_mazes())
def test_course_mazes_are(corridor, dot):
    assert solver.recognise(solver.maze_file(corridor, "corridor")) == "maze"
    assert solver.recognise(solver.maze_file(dot, "dot")) == "maze"


@pytest.mark.parametrize(
    "text",
    [
        SEALED,
        " ".join("".join(DOT.split())),
        CORRIDOR.translate(str.maketrans("#SE", "%P.")),
        DOT.translate(str.maketrans("#.F", "103")).replace("\n0", "\n2"),
        "-------\n-@@@@@-\n---@-@-\n@@-@-@-\n-----@-",
        SOLVED.translate(str.maketrans("^v<>", "    ")),
        CORRIDOR[4:].translate(str.maketrans("#SE", "%P ")),
        TWO_STARTS,
        CORRIDOR.replace("S", " ").replace("E", " ")[4:],
        CORRIDOR.replace("#S ", "#S?"),
        CORRIDOR.replace("#S ", "#S"),
        CORRIDOR.replace("# #     # #", "# #help # #"),
        " ".join(CORRIDOR.split()),
        DOT.replace("F", "."),
        f"{DOT}\n{DOT}",
    ],
)
def test_other_mazes_are_and_so_are_broken_ones(text):
    assert solver.recognise(text) == "maze"


def test_output_is_told_from_a_maze():
    assert solver.recognise(SOLVED) == solver.recognise(SOLVED.replace("S", "v")) == "output"
    assert solver.recognise("".join(solver.trace(solver.walk(solver.parse(DOT))))) == "output"


def test_examining_gives_what_parsing_and_checking_would():
    typo = CORRIDOR.replace("#S ", "#S?")
    maze, broken, output = solver.examine(f"{DOT}\n{typo}\n{SOLVED}", split=True)
    assert maze.maze() == solver.parse(DOT)
    with pytest.raises(solver.MazeError, match="found `\\?`"):
        broken.maze()
    assert output.verdict() == solver.check(SOLVED)
    with pytest.raises(solver.MazeError, match="look like a program"):
        maze.verdict()
