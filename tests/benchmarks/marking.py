"""What `maze mark` costs, against a plain loop of `javac` and the tester, and as a class grows."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import table
from tests.benchmarks.tester import seconds
from tests.downloads import download, sheet_in, write_files
from tests.java_programs import kit_tests, program, record_in, run_tester, the_tester
from tests.replies import zipped

TEAMS = int(os.environ.get("TEAMS", "25"))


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
