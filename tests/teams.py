"""What a team has after running a student-style program on the kit."""

import solver
from tests import corridor_program
from tests.dot_program import Program

CORRIDOR_KIT = solver.kit("corridor")
DOT_KIT = [entry for entry in solver.kit("dot") if not entry.is_extra]
SOURCE = 'class Solver {\n    void secret() { System.out.println("No path found."); }\n}\n'
EAST_FIRST = {"first": "^>v<", "calls": "^>v<"}
"""The mistake of trying east before south."""


def corridor_run(folder="", old_files=(), **mistakes):
    """What the kit's loop leaves: a console for every test, and the `.solved` files."""
    mazes = {entry.name: entry.text for entry in CORRIDOR_KIT}
    files, program = mazes | dict(old_files), corridor_program.Program(**mistakes)
    for name in [*mazes, "corridor-missing.txt"]:
        files[f"{name}.out"] = program.run(files, name, "corridor-smallest.txt")
    return {folder + name: text for name, text in files.items() if name not in mazes}


def dot_run(folder="", program=None, mazes=DOT_KIT):
    run = (program or Program()).run
    return {f"{folder}{e.name}.out": run(e.text.split(), 0, 2, 0, 3)[0] for e in mazes}
