"""Compile a team's sources and run the kit's tester on them, confined by bubblewrap."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event

from solver.maze import MazeError
from solver.reading.text import read_limited
from solver.words import counted

_SECONDS_TO_COMPILE = 60
_SCRATCH_BYTES, _MOST_SAID = 256 << 20, 1 << 20
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m")
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")
_NO_JDK = "I need a JDK to compile the programs, so install one and put its `javac` on your PATH."
_TOO_SLOW = "The test was still running after {}, so I stopped it."
_UNCONFINED = (
    "Students' programs could read, change or delete anything that you can, and use the network. "
    "To confine them I need bubblewrap, on Linux, and here it {}. Set it up, or else give "
    "`--unconfined` in a container or an account that you can throw away."
)


class CompileError(MazeError):
    def __init__(self, messages: str) -> None:
        super().__init__("The program doesn't compile.")
        self.messages = messages


class Java:
    """The JDK and the compiled tester. It works in `folder`, and raises `MazeError` if it cannot.

    Several threads may test programs at once.
    """

    def __init__(self, folder: Path, tester: str, *, confined: bool) -> None:
        self.stopping = Event()
        """Once it is set, whatever is running is ended."""
        self._folder, self._home = folder, _find_jdk()
        self._bubblewrap = _bubblewrap(self._home) if confined else []
        try:
            self._compile(folder, {"maze/MazeTester.java": tester})
        except CompileError as error:
            fault = f"fails ({' '.join(error.messages.split())[:200]})"
            unconfined = f"I need Java 8 or later, and this `javac` {fault}."
            raise MazeError(_UNCONFINED.format(fault) if confined else unconfined) from None

    def test(self, sources: Mapping[str, str], seconds: int) -> bytes:
        """The tester's `results.zip` for a program, or else a `MazeError` that says why not."""
        with TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as scratch:
            folder = Path(scratch)
            self._compile(folder, sources)
            shutil.copytree(self._folder / "bin", folder / "bin", dirs_exist_ok=True)
            # The teams run side by side, so each takes its mazes in turn.
            command = ["java", *_QUICK_START, "-XX:ActiveProcessorCount=1", "-Dfile.encoding=UTF-8"]
            command += [] if self._bubblewrap else [f"-Djava.io.tmpdir={folder}"]
            status, said = self._run(folder, [*command, "-cp", "bin", "maze.MazeTester"], seconds)
            results = folder / "results.zip"
            if status == 2:
                raise MazeError(said.strip().rpartition("\n")[2][:500])
            # Only a plain file is opened, as a link could lead out of the confinement.
            if status != 0 or results.is_symlink() or not results.is_file():
                raise MazeError("The tester stopped before it had recorded the program's runs.")
            with results.open("rb") as file:
                return read_limited(file)

    def _compile(self, folder: Path, sources: Mapping[str, str]) -> None:
        """Compile into `bin`. The paths are relative, so that no message shows the marker's."""
        (folder / "bin").mkdir()
        for path, text in sources.items():
            (folder / "src" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "src" / path).write_bytes(text.encode())
        (folder / "sources").write_text("".join(f"src/{path}\n" for path in sources), "utf-8")
        command = ["javac", *(f"-J{flag}" for flag in _QUICK_START), "-J-Dfile.encoding=UTF-8"]
        command += ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "10", "-d", "bin"]
        status, said = self._run(folder, [*command, "@sources"], _SECONDS_TO_COMPILE)
        if status != 0:
            raise CompileError(said)

    def _run(self, folder: Path, command: list[str], seconds: int) -> tuple[int, str]:
        """A JDK tool's exit status and standard error. Nothing that it starts outlives it."""
        command = [str(self._home / "bin" / command[0]), *command[1:]]
        if self._bubblewrap:
            bind = ["--bind", str(folder), "/team", "--chdir", "/team", "--remount-ro", "/"]
            command = [*self._bubblewrap, *bind, *command]
        # The marker's environment may hold secrets. Windows cannot start a program with none.
        environment = {"LC_ALL": "C.UTF-8", "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}
        with TemporaryFile() as errors:
            process = subprocess.Popen(
                command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                start_new_session=True,
            )
            deadline = time.monotonic() + seconds
            try:
                while process.poll() is None:
                    if self.stopping.wait(0.02) or time.monotonic() > deadline:
                        raise MazeError(_TOO_SLOW.format(counted(seconds, "second")))
            finally:
                if sys.platform != "win32":
                    with suppress(OSError):
                        os.killpg(process.pid, signal.SIGKILL)
                process.kill()
                process.wait()
            errors.seek(0)
            said = errors.read(_MOST_SAID).decode(errors="replace")
        return process.returncode, said.replace(str(folder), "")


def _find_jdk() -> Path:
    """The JDK's folder. Java is asked, as the `javac` on the path may be only a stub or a shim."""
    with suppress(OSError):
        command = ["javac", "-J-XshowSettings:properties", "-J-version"]
        settings = subprocess.run(command, capture_output=True, check=False).stderr
        if home := re.search(rb"java\.home = (.*?)([/\\]jre)?\r?\n", settings):
            return Path(os.fsdecode(home[1]))
    raise MazeError(_NO_JDK)


def _bubblewrap(jdk: Path) -> list[str]:
    """How a command begins if it is to have no network, and see only the JDK and its libraries."""
    if not (bwrap := shutil.which("bwrap")):
        raise MazeError(_UNCONFINED.format("is not installed"))
    command = [bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    command += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    if b"--size" in subprocess.run([bwrap, "--help"], capture_output=True, check=False).stdout:
        command += ["--size", str(_SCRATCH_BYTES)]  # It came in version 0.7.
    command += ["--tmpfs", "/tmp"]
    # Linux distributions keep a part of the JDK under /etc.
    for path in map(str, [*_LIBRARIES, *Path("/etc").glob("java*"), jdk]):
        command += ["--ro-bind-try", path, path]
    return command
