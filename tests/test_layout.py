"""Imports run one way: a room of a package imports only the rooms before it."""

import ast

import pytest

from tests.mazes import ROOT

ROOMS = {
    "solver": "assignments compiled maze words advice course search drawing reading generating "
    "adopting warming isolating output judges other_courses hints judging recognising kits reports "
    "marking settings __init__ cli __main__",
    "bot": "controls decoding reply errors network loading access request features jobs delivery "
    "intake commands client __init__ hosting demo cli __main__",
}


def imports_in(path):
    """The dotted name of everything that a module imports."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{each.name}" for each in node.names)


@pytest.mark.parametrize("package", ROOMS)
def test_a_room_imports_only_the_rooms_before_it(package):
    rooms, backwards = ROOMS[package].split(), []
    for path in (ROOT / package).rglob("*.py"):
        own = rooms.index(path.relative_to(ROOT / package).parts[0].removesuffix(".py"))
        for name in imports_in(path):
            top, room, *_ = [*name.split("."), ""]
            if top == package and rooms.index(room if room in rooms else "__init__") > own:
                backwards.append(f"{path.relative_to(ROOT)} imports {name}")
    assert backwards == []


def test_the_solver_knows_nothing_of_the_bot():
    imported = {name for path in (ROOT / "solver").rglob("*.py") for name in imports_in(path)}
    assert {name.split(".")[0] for name in imported}.isdisjoint({"bot", "discord"})
