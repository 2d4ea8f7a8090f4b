"""Mutate mazes and outputs at random: anything but a result or a `MazeError` is a finding.

`python -m tests.fuzz [SECONDS] [SEED]`. Keep each finding in tests/solver/test_fuzz.py.
"""

import random
import sys
import time
import traceback
from contextlib import suppress

import solver
from bot.commands.sources import code_blocks, plain_text
from bot.errors import explain
from bot.features.check import verdict_reply
from bot.features.solve import solution_reply
from bot.reply import MESSAGE_LIMIT, UPLOAD_LIMIT
from solver.generating import random_seed
from tests.chatter import CHATTER
from tests.mazes import CORRIDOR, COUNT_ERROR, DOT, SEALED, SOLVED, STACK_OVERFLOW

SMALL_DOT = "#####\n....#\n#.#.#\n#.#F#\n#####\n"
TRACE = "".join(solver.trace(solver.walk(solver.parse(SMALL_DOT))))
MAZES = [CORRIDOR, DOT, SEALED, SMALL_DOT, "1,1,1,1\n2,0,0,3\n1,1,1,1", "-@-\n---", " ".join(DOT)]
MAZES += ["+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+", CORRIDOR.replace("\n", " ")]
OUTPUTS = [SOLVED, TRACE, TRACE + STACK_OVERFLOW, COUNT_ERROR, "No path found."]
PIECES = [
    *"#. SEFXx+-|^v<>01,;\t\n\r`*@é🧱ßİ\u00a0\x0c\ud800",
    "\n\n",
    "```",
    "99999999999",
    "Maze",
]


def mutated(text, dice):
    for _ in range(dice.choice([0, 1, 1, 2, 3, 8])):
        at, to = sorted(dice.randint(0, len(text)) for _ in range(2))
        piece, lines = dice.choice(PIECES), text.split("\n")
        line = dice.randrange(len(lines))
        text = dice.choice(
            [
                text[:at] + piece + text[at:],
                text[:at] + piece + text[at + 1 :],
                text[:at] + text[at + 1 :],
                text[:at] + text[to:],
                text[:to] + text[at:],
                text[at:to],
                text.replace(text[at : at + 1] or "#", dice.choice([piece, ""])),
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join([*lines[:line], dice.choice([piece, *CHATTER.values()]), *lines[line:]]),
            ]
        )[:3000]
    return text


def exercise(text, maze=None, wall=None):
    """Put a text through every reader, and what comes of it through the replies."""

    def solved():
        return solution_reply(solver.solve(solver.parse(text, wall)), "m", UPLOAD_LIMIT)

    def checked():
        return verdict_reply(solver.check(text, maze), UPLOAD_LIMIT)

    for typed in (text, plain_text(text), *code_blocks(text)):
        for part in solver.split_mazes(typed):
            solver.recognise(part)
    for job in (solved, checked):
        try:
            reply = job()
        except solver.MazeError as error:
            reply = explain(error)
        assert len(reply.text) <= MESSAGE_LIMIT
        assert reply.text.count("```") in (0, 2)


def cases(seed):
    dice = random.Random(seed)
    while True:
        text = mutated(dice.choice(MAZES + OUTPUTS * 2), dice)
        maze = dice.choice([None, CORRIDOR, SMALL_DOT, mutated(dice.choice(MAZES), dice)])
        yield text, maze, dice.choice([None, None, None, "#", "+-|", dice.choice(PIECES)])


if __name__ == "__main__":
    seconds, seed = (*map(int, sys.argv[1:]), *(180, random_seed())[len(sys.argv) - 1 :])
    findings, stop, tried = {}, time.monotonic() + seconds, 0
    with suppress(KeyboardInterrupt):
        for case in cases(seed):
            if time.monotonic() > stop:
                break
            tried += 1
            try:
                exercise(*case)
            except Exception as error:
                last = traceback.extract_tb(error.__traceback__)[-1]
                place = f"{type(error).__name__} at {last.filename}:{last.lineno}"
                findings[place] = min(findings.get(place, case), case, key=lambda c: len(repr(c)))
    for place, case in findings.items():
        print(place, ascii(case), sep="\n    ")
    print(f"Seed {seed}: {tried:,} cases, {len(findings)} findings.")
    sys.exit(bool(findings))
