"""What a team has after running a student-style program on the kit."""

import solver
from tests import handout
from tests.dot_program import Program

CORRIDOR_KIT = solver.kit("corridor")
DOT_KIT = [entry for entry in solver.kit("dot") if not entry.is_extra]
PROMPT = "Enter maze file name: "
SOURCE = 'class Solver {\n    void secret() { System.out.println("No path found."); }\n}\n'


def corridor_run(folder="", **mistakes):
    """A `.solved` file for each good maze, and the console's text for every maze."""
    files = {}
    for entry in CORRIDOR_KIT:
        is_bad = entry.expected_name.endswith(".error")
        files[f"{folder}{entry.name}.out"] = PROMPT + (entry.expected + PROMPT) * is_bad
        if not is_bad:
            grid = handout.search(solver.parse(entry.text), **mistakes)
            files[f"{folder}{entry.name}.solved"] = handout.drawing(grid)
    return files


def dot_run(folder="", program=None, mazes=DOT_KIT):
    run = (program or Program()).run
    return {f"{folder}{e.name}.out": run(e.text.split(), 0, 2, 0, 3)[0] for e in mazes}
