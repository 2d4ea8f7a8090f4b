"""Solve a maze, for `/solve`, a post, the menu or an algorithm's button."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from itertools import chain

import solver
from bot.controls import SolveButton, TraceButton
from bot.features.items import asked_about, items_in, reply_to_each
from bot.reply import (
    MAZE_SUFFIX,
    MESSAGE_LIMIT,
    PHONE_COLUMNS,
    SOLVED_SUFFIX,
    Button,
    File,
    Reply,
    code_block,
    paragraphs,
)
from bot.request import Request, Task
from solver.assignments import Algorithm
from solver.drawing.pretty import has_broken_lines
from solver.words import counted, size_of


class MazeTask(Task):
    """A task that makes one reply to each maze that was sent."""

    needs = "solve"

    def run(self, request: Request) -> list[Reply]:
        items = asked_about(request, items_in(request), "maze", "perhaps", "output")
        return reply_to_each(request, items, self.reply)

    @abstractmethod
    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply: ...


@dataclass(frozen=True)
class Solve(MazeTask):
    algorithm: Algorithm | None = None
    """By default, the course's."""

    def reply(self, maze: solver.Maze, name: str, request: Request) -> Reply:
        course = request.course
        solution = solver.solve(maze, self.algorithm or course.algorithm, course.search_order)
        return solution_reply(solution, name, request.upload_limit)


def solution_reply(solution: solver.Solution, name: str, upload_limit: int) -> Reply:
    """A headline, the drawing if it fits, a picture if the drawing is not enough, and the file."""
    maze, algorithm = solution.maze, solution.algorithm
    pieces = solver.pretty_pieces(solution)
    text = next(pieces)  # All of it, if there is any chance that it fits in a message.
    files = [File.of_text(name + SOLVED_SUFFIX, chain([text], pieces), upload_limit)]
    top = headline(maze, algorithm, _moves(solution))

    if solution.moves is None:
        warning, notes = guesses_apart(maze)
        lead = warning and f"{warning} If that is right:"
        message, drawn = paragraphs(top, lead, text.strip(), notes=notes), False
        files.append(maze_attachment(maze, name, upload_limit))
    else:
        message = paragraphs(top, code_block(text[:MESSAGE_LIMIT]), notes=maze.notes)
        drawn = len(message) <= MESSAGE_LIMIT
        if not drawn:
            message = paragraphs(
                top,
                "The drawing is too long for a message, so it is in the file.",
                notes=maze.notes,
            )
    if not drawn or 2 * maze.shape[1] - 1 >= PHONE_COLUMNS or has_broken_lines(maze):
        files.insert(0, picture(solution, name))

    buttons = (
        *(solve_button(other, maze) for other in solver.ALGORITHMS if other != algorithm),
        Button("Trace", TraceButton("right-hand", maze.style.format)),
        recursion_button(maze),
    )
    return Reply(message, tuple(files), buttons, drawn)


def _moves(solution: solver.Solution) -> str:
    """The route's length. A walk is drawn without its dead ends, so both lengths are given."""
    if solution.route is None or solution.moves is None:
        return ""
    moves, drawn = counted(solution.moves, "move"), len(solution.route)
    return moves if drawn == solution.moves else f"{moves}, {drawn:,} without its dead ends"


def guesses_apart(maze: solver.Maze) -> tuple[str, list[str]]:
    """A warning of the reader's guesses, and its other notes. A bad guess can hide the path."""
    warning = f"**I had to guess.** {' '.join(maze.guesses)}" if maze.guesses else ""
    return warning, [note for note in maze.notes if note not in maze.guesses]


def headline(maze: solver.Maze, *facts: str) -> str:
    return f"**{' · '.join(filter(None, [size_of(maze), *facts]))}**"


def solve_button(algorithm: Algorithm, maze: solver.Maze, label: str = "") -> Button:
    return Button(label or algorithm.capitalize(), SolveButton(algorithm, maze.style.format))


def recursion_button(maze: solver.Maze) -> Button:
    return Button("Watch the recursion", TraceButton("recursive", maze.style.format))


def picture(result: solver.Solution | solver.Walk, name: str) -> File:
    return File(f"{name}.png", solver.png(result), "A picture of the maze and the result")


def maze_attachment(maze: solver.Maze, name: str, upload_limit: int) -> File:
    """The maze in a clean form, for the buttons of a reply that has no drawing to read back."""
    file = File.of_text(name + MAZE_SUFFIX, solver.maze_pieces(maze), upload_limit)
    return replace(file, description="A copy of the maze, which the buttons read")
