"""No team is blamed for the marker's computer, and none can use it up. Each system is simulated."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from solver.marking import confinement, java
from tests.downloads import mark, sheet_in, write_files
from tests.java_programs import program
from tests.mazes import CORRIDOR

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It uses Linux's links and limits.")

MAIN = "throws Exception {"
DATED = program("corridor", {MAIN: f"{MAIN} new java.util.Date().toString();"})["Solver.java"]


@pytest.fixture
def ada(tmp_path):
    """Mark one correct team."""
    write_files(tmp_path, {"ada/Solver.java": DATED, "mazes/m.txt": CORRIDOR})
    return lambda *options: mark(tmp_path / "ada", "--mazes", tmp_path / "mazes", *options)


@pytest.fixture
def confined(can_confine):
    if not can_confine:
        pytest.skip("bubblewrap does not work here, so the confinement is not tested.")


def assert_stops(result, folder, words):
    assert (result.exit_code, result.stderr.count("\n")) == (2, 1)
    assert words in result.stderr
    assert not (folder / "marks.csv").exists()


@pytest.fixture
def own_jdk(tmp_path, jdk, monkeypatch):
    """A JDK in a folder with an accent. Only the files by which Java finds its home are copied."""

    def copy(old, new):
        is_needed = Path(old).name in ("java", "javac", "libjli.so", "libjvm.so")
        shutil.copy(old, new) if is_needed else Path(new).symlink_to(old)

    home = tmp_path / "José"
    for part in ("bin", "lib", "conf", "jre"):
        if Path(jdk, part).exists():
            ignore = lambda at, names: [n for n in names if not Path(at, n).exists()]  # noqa: E731
            shutil.copytree(Path(jdk, part), home / part, copy_function=copy, ignore=ignore)
    monkeypatch.setenv("PATH", f"{home}/bin:{os.environ['PATH']}")
    return home


@pytest.mark.usefixtures("confined")
def test_a_jdk_with_links_out_of_it_and_an_accent_in_a_code_page(
    tmp_path, own_jdk, ada, monkeypatch
):
    """Red Hat links to the time zones, and Windows has Java write its settings in Cp1252."""
    [zones] = own_jdk.rglob("tzdb.dat")
    write_files(tmp_path, {"share/tzdb.dat": zones.read_bytes()})
    zones.unlink()
    zones.symlink_to(os.path.relpath(tmp_path / "share/tzdb.dat", zones.parent))
    encodings = (f"-D{each}.encoding=Cp1252" for each in ("file", "sun.stderr", "stderr"))
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", " ".join(encodings))
    assert ada().output == "ada: 2 of 2 pass, 85 points, 15 undecided\n"
    assert sheet_in(tmp_path)["ada"]["look"] == ""


def test_a_jdk_that_fails_a_known_program_marks_no_one(tmp_path, own_jdk, ada, safely):
    next(own_jdk.rglob("tzdb.dat")).unlink()
    result = ada(*safely)
    assert_stops(result, tmp_path, "A correct program of my own fails with this computer's Java")
    assert "tzdb.dat" in result.stderr


@pytest.mark.usefixtures("confined")
def test_a_full_temporary_disk_stops_the_command(tmp_path, ada):
    (tmp_path / "small").mkdir()
    command = ["bwrap", "--dev-bind", "/", "/", "--size", "150000", "--tmpfs", tmp_path / "small"]
    command += [sys.executable, "-m", "solver", "mark", "ada", "--mazes", "mazes", "--unconfined"]
    command += ["--marks", "marks.csv", "--feedback", "feedback"]
    environment = os.environ | {"TMPDIR": str(tmp_path / "small")}
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert (run.returncode, (tmp_path / "marks.csv").exists()) == (2, False)
    assert "so I marked no one: No space left on device. Make room there" in run.stderr


def test_a_disk_that_fills_during_a_team_stops_it_too(tmp_path, ada, safely, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(
        java.Java, "prove", lambda *_: monkeypatch.setattr(java, "TemporaryFile", full)
    )
    assert_stops(ada(*safely), tmp_path, "No space left on device")


@pytest.mark.parametrize(
    ("bwrap", "words"),
    [
        (None, "it is not installed. Set it up, or else give `--unconfined`"),
        (
            "no namespaces",
            "it fails (bwrap: no namespaces). Set it up, or else give `--unconfined`",
        ),
        ("setting up uid map: Permission denied", "bwrap-userns-restrict"),
        ("loopback: Failed RTM_NEWADDR: Operation not permitted", "bwrap-userns-restrict"),
    ],
)
def test_without_bubblewrap_it_names_the_remedy(tmp_path, ada, jdk, monkeypatch, bwrap, words):
    scripts = {"javac": f'exec {jdk}/bin/javac "$@"'}
    scripts |= {"bwrap": f"echo bwrap: {bwrap} >&2; exit 1"} if bwrap else {}
    for tool, script in scripts.items():
        write_files(tmp_path, {tool: f"#!/bin/sh\n{script}"})
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    result = ada()
    assert_stops(result, tmp_path, words)
    assert ("--unconfined" in result.stderr) == ("--unconfined" in words)


def test_without_a_jdk_it_says_so(tmp_path, ada, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert_stops(ada(), tmp_path, "I need a JDK")


GREEDY = b"""
public class Greedy {
    public static void main(String[] args) throws Exception {
        java.lang.reflect.Field field = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        try {
            ((sun.misc.Unsafe) field.get(null)).allocateMemory(2L << 30); // It is never touched.
        } catch (OutOfMemoryError e) {
            System.out.println("No more memory");
        }
        try {
            for (int i = 0; i < 300; i++) {
                new Thread(java.util.concurrent.locks.LockSupport::park).start();
            }
        } catch (OutOfMemoryError e) {
            System.out.println("No more threads");
        }
        System.exit(0);
    }
}"""


@pytest.mark.usefixtures("confined")
def test_memory_and_threads_are_capped(jdk):
    with TemporaryDirectory() as folder:
        write_files(Path(folder), {"Greedy.java": GREEDY}).chmod(0o755)
        subprocess.run(["javac", "Greedy.java"], cwd=folder, check=True, capture_output=True)
        bwrap, *options = confinement.confinement(Path(jdk))
        command = [bwrap, "--ro-bind", folder, "/team", *options, f"{jdk}/bin/java", "-Xmx32m"]
        nobody = 65534 if os.getuid() == 0 else None  # Linux does not count root's threads.
        run = subprocess.run(
            [*command, "-cp", "/team", "Greedy"], user=nobody, capture_output=True, text=True
        )
    if run.stderr.startswith("bwrap"):
        pytest.skip("Here bubblewrap works only for root.")
    assert [line for line in run.stdout.splitlines() if line.startswith("No more")] == [
        "No more memory",
        "No more threads",
    ]
