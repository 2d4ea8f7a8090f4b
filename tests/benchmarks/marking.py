"""What `maze mark` costs in time and memory, and how often it misjudges a facing."""

import os
import random
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from tests.benchmarks.measuring import table
from tests.benchmarks.tester import seconds
from tests.downloads import download, mark, sheet_in, write_files
from tests.java_programs import kit_tests, program, record_in, run_tester, the_tester
from tests.java_slips import FACINGS, slipped
from tests.java_styles import STYLES
from tests.mazes import CORRIDOR, DOT
from tests.replies import zipped

TEAMS = int(os.environ.get("TEAMS", "25"))
PROGRAMS = int(os.environ.get("PROGRAMS", "60"))
WITH_ITS_PEAK = """
import atexit, pathlib, solver.cli
atexit.register(lambda: print(pathlib.Path("/proc/self/status").read_text()))
solver.cli.app()"""


def class_of(size):
    """Correct corridor programs, no two of them the same."""
    return {f"team-{n}": program("corridor", {"keyboard": f"keyboard{n}"}) for n in range(size)}


def in_one_command(teams):
    with TemporaryDirectory() as folder:
        write_files(Path(folder), {"class.zip": zipped(download("Canvas", teams))})
        command = [sys.executable, "-m", "solver", "mark", "class.zip", "--assignment", "corridor"]
        command += ["--marks", "marks.csv", "--feedback", "feedback"]
        took = seconds(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True))
        assert len(sheet_in(Path(folder))) == len(teams)
    return took


def in_a_plain_loop(teams):
    tests = kit_tests("corridor")

    def loop():
        for sources in teams.values():
            with TemporaryDirectory() as folder:
                files = sources | the_tester("corridor", tests)
                project = write_files(Path(folder), files)
                subprocess.run(["javac", "-d", "bin", *files], cwd=project, check=True)
                run_tester(project)
                assert len(record_in(project)["runs"]) == len(tests)

    return seconds(loop)


def marking():
    loop, ours = in_a_plain_loop(class_of(TEAMS)), in_one_command(class_of(TEAMS))
    columns = ["Teams", "`maze mark`, s", "A plain loop, s", "Ratio"]
    table("From a download to marks", columns, [(str(TEAMS), ours, loop, f"{ours / loop:.2f}×")])


def marking_growth():
    small, large = (in_one_command(class_of(size)) for size in (TEAMS, 10 * TEAMS))
    columns = [f"{TEAMS} teams, s", f"{10 * TEAMS} teams, s", "Growth"]
    table("Ten times the teams", columns, [(small, large, f"{large / small:.1f}×")])


def peak_with_videos(size):
    """The MiB that the command itself holds at most, on Linux. Java's processes are not counted.

    Each video is 20 MiB of its team's zip, but is blank, so that the download takes little disk.
    """
    with TemporaryDirectory() as folder:
        write_files(Path(folder), {"mazes/m.txt": CORRIDOR})
        with ZipFile(Path(folder, "class.zip"), "w", ZIP_DEFLATED, compresslevel=1) as archive:
            for team, sources in class_of(size).items():
                files = {"demo.mp4": bytes(20 << 20), **sources}
                files |= {f".metadata/{n}.index": "" for n in range(500)}
                archive.writestr(f"{team}.zip", zipped(files, ZIP_STORED))
        command = [sys.executable, "-c", WITH_ITS_PEAK, "mark", "class.zip", "--mazes", "mazes"]
        command += ["--marks", "marks.csv", "--feedback", "feedback"]
        printed = subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout
        assert len(sheet_in(Path(folder))) == size
    return int(re.search(rb"VmHWM:\s*(\d+)", printed)[1]) / 1024


def marking_memory(teams=30):
    small, large = map(peak_with_videos, (teams, 10 * teams))
    columns = [f"{teams} teams, MiB", f"{10 * teams} teams, MiB", "Growth"]
    table("A 20 MiB video from each team", columns, [(small, large, f"{large / small:.2f}×")])


def marking_facings():
    """Dot programs with two slips each, marked on the handout's one maze."""
    dice, styles = random.Random(1), [*STYLES]
    made = {f"t{n}": slipped(styles[n % len(styles)], dice, 2) for n in range(PROGRAMS)}
    with TemporaryDirectory() as name:
        teams = download("Canvas", {team: sources for team, (sources, _) in made.items()})
        folder = write_files(Path(name), {"class.zip": zipped(teams), "mazes/m.txt": DOT})
        mark(folder / "class.zip", "--mazes", folder / "mazes")
        rows = sheet_in(folder)
    cells = [
        (any(slip.facing == facing for slip in slips), rows[team][facing])
        for team, (_, slips) in made.items()
        for facing in FACINGS
    ]
    words = ("right", "wrong", "not shown", "not judged")
    counts = [
        (kind, *(str(cells.count((is_faulty, word))) for word in words))
        for kind, is_faulty in (("With a slip", True), ("With none", False))
    ]
    table(f"The facings of {PROGRAMS} programs", ["Facings", *words], counts)
