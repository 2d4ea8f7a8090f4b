"""Inputs, clocks and tables for the benchmarks."""

import time
import tracemalloc

import solver


def corridor_file(side, kind="perfect"):
    """A square maze from corner to corner. An open room has only its border."""
    maze = solver.generate((side, side), 1, kind="perfect" if kind == "open room" else kind)
    if kind == "open room":
        walls = maze.walls.copy()
        walls[1:-1, 1:-1] = False
        maze = solver.Maze(walls, maze.start, maze.end)
    return solver.maze_file(maze, "corridor").encode()


def cpu_ms(job, seconds=1.0):
    """The median CPU time of a job, over at least three runs after a first that is not counted."""
    job()
    times, stop = [], time.perf_counter() + seconds
    while len(times) < 3 or time.perf_counter() < stop:
        began = time.process_time()
        job()
        times.append(1000 * (time.process_time() - began))
    return sorted(times)[len(times) // 2]


def peak_mib(job):
    """The most that Python and NumPy ask for at once, whether or not they touch it."""
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / (1 << 20)


def table(title, columns, rows):
    print(f"\n## {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        cells = (f"{cell:.3g}" if isinstance(cell, float) and cell < 100 else cell for cell in row)
        print(
            "|",
            " | ".join(f"{c:,.0f}" if isinstance(c, float) else c for c in cells),
            "|",
            flush=True,
        )
