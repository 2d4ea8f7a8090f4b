"""What a team has after running a student-style program on the kit."""

import json

import solver
from solver.kits.mazes import KitMaze
from tests import corridor_program
from tests.dot_program import Program
from tests.replies import zipped

CORRIDOR_KIT = solver.kit("corridor")
DOT_KIT = [entry for entry in solver.kit("dot") if "main" in entry.name]
SOURCE = 'class Solver {\n    void secret() { System.out.println("No path found."); }\n}\n'
EAST_FIRST = {"first": "^>v<", "calls": "^>v<"}
"""The mistake of trying east before south."""


def corridor_run(folder="", old_files=(), **mistakes):
    """What a run by hand leaves: a console for every test, and the `.solved` files."""
    mazes = {entry.name: entry.text for entry in CORRIDOR_KIT}
    files, program = mazes | dict(old_files), corridor_program.Program(**mistakes)
    for name in [*mazes, "corridor-missing.txt"]:
        files[f"{name}.out"] = program.run(files, name, "corridor-smallest.txt")
    return {folder + name: text for name, text in files.items() if name not in mazes}


def dot_run(folder="", program=None, mazes=DOT_KIT):
    run = (program or Program()).run
    return {f"{folder}{e.name}.out": run(e.text.split(), 0, 2, 0, 3)[0] for e in mazes}


def _recorded(entry, console, files=(), typed=(), then=None):
    ending = "crash" if "Exception in thread" in console else "exit"
    return {
        **{"maze": entry.name, "text": entry.text or None, "then": then, "console": console},
        **{"typed": "".join(f"{name}\n" for name in typed), "files": dict(files), "cut": False},
        **{"ending": ending, "status": 0, "seconds": 0},
    }


def corridor_record(**mistakes):
    """What the tester would record of a corridor program."""
    mazes, runs = {entry.name: entry.text for entry in CORRIDOR_KIT}, []
    for entry in [*CORRIDOR_KIT, KitMaze("corridor-missing.txt", "", "", ".error", "")]:
        then = CORRIDOR_KIT[0].name if entry.expected_name.endswith(".error") else None
        folder, typed = dict(mazes), [entry.name, *filter(None, [then])]
        console = corridor_program.Program(**mistakes).run(folder, *typed, echo=True)
        runs.append(_recorded(entry, console, folder.items() - mazes.items(), typed, then))
    return {"version": 1, "assignment": "corridor", "main": "maze.Solver", "runs": runs}


def dot_record(program=None, mazes=None):
    run = (program or Program()).run
    mazes = mazes or [entry for entry in solver.kit("dot") if not entry.is_extra]
    runs = [_recorded(entry, run(entry.text.split(), 0, 2, 0, 3)[0]) for entry in mazes]
    return {"version": 1, "assignment": "dot", "main": "Main", "runs": runs}


def results_zip(record):
    return zipped({"maze-tester.json": json.dumps(record)})
