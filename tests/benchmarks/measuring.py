"""Inputs, clocks and tables for the benchmarks."""

import statistics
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


def cpu_ms(job):
    [median] = cpu_ms_each([job])
    return median


def cpu_ms_each(jobs):
    """Each job's median CPU time. They take turns, so a change in the machine's speed hits all."""

    def once(job):
        began = time.process_time()
        job()
        return 1000 * (time.process_time() - began)

    rounds, stop = [], time.perf_counter() + len(jobs)
    while len(rounds) < 6 or time.perf_counter() < stop:
        rounds.append([once(job) for job in jobs])
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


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
