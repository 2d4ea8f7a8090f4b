"""Five mazes that a class is set, and its teams' outputs for them."""

import csv
from pathlib import Path

import solver
from tests.corridor_program import Program
from tests.mazes import corridor_file

MAZES = {f"maze{n}.txt": corridor_file((4, 5), n, "loops") for n in range(1, 6)}
EASY = {f"easy{n}.txt": corridor_file((2, 2 + n), n) for n in range(6)}


def solved(mazes, **mistakes):
    files = dict(mazes)
    for name in mazes:
        Program(**mistakes).run(files, name)
    return {name: text for name, text in files.items() if name not in mazes}


RIGHT = solved(MAZES)


def only(*numbers):
    return {f"maze{n}.txt.solved": RIGHT[f"maze{n}.txt.solved"] for n in numbers}


def in_folders(teams):
    return {f"{team}/{name}": text for team in teams for name, text in teams[team].items()}


def marked(files, mazes=MAZES):
    return solver.check_run(files, [solver.RunFile.of(*maze) for maze in mazes.items()])


def scores(files, mazes=MAZES):
    return {name: team.score for name, team in marked(files, mazes).rows.items()}


def sheet():
    with Path("marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["team"]: row for row in csv.DictReader(file)}
