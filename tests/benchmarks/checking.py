"""What outputs cost to judge."""

import random
from contextlib import suppress
from functools import partial
from itertools import count, cycle

import solver
from solver.drawing.steps import Window
from tests.benchmarks.measuring import cpu_ms_each, table
from tests.mazes import CORRIDOR, DOT, STACK_OVERFLOW


def filled(size, lines):
    """These lines, up to this many characters."""
    text = []
    for line in lines:
        if (size := size - len(line)) < 0:
            break
        text.append(line)
    return "".join(text)


def costly_outputs(size):
    """The worst outputs that have been found, each with its maze."""
    dice = random.Random(0)
    side = int((size / 4) ** 0.5)
    big = solver.generate((side, side), 1, "dot")
    bare, last = first_and_last_frames(solver.walk(big))
    corridors = int((size / 8) ** 0.5)
    loops = solver.generate((corridors, corridors), 1, kind="loops")
    drawing = solver.pretty(solver.solve(loops, "shortest"))
    tiny = "#####\n...F#\n#####\n"
    first, second = list(solver.trace(solver.walk(solver.parse(DOT))))[1:3]

    def noise(symbols, width):
        return filled(size, ("".join(dice.choices(symbols, k=width)) + "\n" for _ in count()))

    return {
        "Two frames, the second full of marks": (bare + last.replace("X", ".", 1), None),
        "One stuck frame, over and over": (
            first + filled(size, cycle([second])) + STACK_OVERFLOW,
            DOT,
        ),
        "Tiny frames, each with debug text": (
            filled(size, (f"{n}\n#####\nX{'.X'[n > 0]}.F#\n#####\n" for n in count())),
            tiny,
        ),
        "A drawing of another route": (drawing, solver.maze_file(loops, "corridor")),
        "A drawing with the wrong spacing": (drawing.replace("   ", "  "), loops),
        "Random short rows": (noise("#.X", 12), DOT),
        "Random rows of a drawing": (noise("+-| v", 21), CORRIDOR),
        "Random short words": (noise("nosew ", 7), CORRIDOR),
        "Blank lines and one letter": (filled(size, cycle(["\n", "\n", "N a\n"])), DOT),
        "Borders that never close": (filled(size, cycle(["#" * 12 + "\n"])), None),
        "One line of exception names": (filled(size, cycle(["java.lang.Error"])), DOT),
        "Coordinates": (filled(size, (f"({n % 9},{n}) " for n in count())), CORRIDOR),
        "One line that is nearly a row of a drawing": ("+-" + "+" * size + "x", CORRIDOR),
        "Colour codes": (filled(size, cycle(["\x1b[1m#"])), DOT),
    }


def first_and_last_frames(walk):
    window = Window(*map(range, walk.maze.shape))
    yield next(solver.trace(walk))
    yield "\n" + solver.step_view(walk, len(walk), window).translate(str.maketrans("^>v<", "XXXX"))


def judge(output, maze):
    with suppress(solver.MazeError):
        solver.check(output, maze)


def checks():
    usual = "".join(solver.trace(solver.walk(solver.parse(DOT))))
    small, large = costly_outputs(200_000), costly_outputs(2_000_000)

    def row(name):
        cases = [(usual, DOT), small[name], large[name]]
        times = cpu_ms_each([partial(judge, *case) for case in cases])
        base, *costs = (ms / len(output) for ms, (output, _) in zip(times, cases, strict=True))
        return name, *times[1:], *(f"{cost / base:.1f}×" for cost in costs)

    columns = ["Output", "ms, 200 KB", "ms, 2 MB", "A byte, 200 KB", "A byte, 2 MB"]
    table("Checking, against a correct 12×12 trace", columns, map(row, small))
