"""Compile a team's sources and run the kit's tester on them."""

import errno
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Event

from solver.judges.record import read_record
from solver.marking.confinement import confinement, why_unconfined
from solver.maze import MazeError
from solver.reading.text import printable, read_limited
from solver.reports.files import files_in_zip
from solver.words import counted

COMPILERS_PLACE = re.compile(r"([^\s/\\]+\.java):(\d+): ")
"""The file and the line with which each of the compiler's errors begins."""
_SECONDS_TO_COMPILE = _SECONDS_TO_ECHO = 60
_MOST_ECHOED = 1_000
_MOST_SAID, _SPARE_BYTES = 1 << 20, 8 << 20
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m")
_IN_UTF_8 = tuple(f"-D{each}.encoding=UTF-8" for each in ("file", "sun.stderr", "stderr"))
"""Java would write in the system's code page. Which of these stops that depends on its version."""
_NO_JDK = "I need a JDK to compile the programs, so install one and put its `javac` on your PATH."
_TOO_SLOW = "The test was still running after {}, so I stopped it."


class MachineError(MazeError):
    """The marker's computer is at fault, so no team may be marked."""


class JavaError(MazeError):
    """A JDK tool failed, with these `messages`."""

    def __init__(self, reason: str, messages: str) -> None:
        super().__init__(reason)
        self.messages = messages


class CompileError(JavaError):
    """The compiler found fault with a line of the program."""


class Java:
    """The JDK and the compiled tester. It works in `folder`, and raises `MazeError` if it cannot.

    Several threads may test programs at once.
    """

    def __init__(self, folder: Path, tester: str, *, confined: bool) -> None:
        self.stopping = Event()
        """Once it is set, whatever is running is ended."""
        self._folder, self._home = folder, _find_jdk()
        self._confinement = confinement(self._home) if confined else []
        try:
            with self._minding_the_disk():
                self._compile(folder, {"maze/MazeTester.java": tester})
        except JavaError as error:
            fault = f"fails ({_in_brief(error.messages)})"
            if confined and error.messages.startswith("bwrap"):
                raise MachineError(why_unconfined(fault)) from None
            raise MachineError(f"I need Java 8 or later, and this `javac` {fault}.") from None

    def prove(self, mazes: int) -> None:
        """Raise `MachineError` unless a program that only prints its maze is seen to do so."""
        source = Path(__file__).with_name("Echo.java").read_text("ascii")
        try:
            [record] = files_in_zip(self.test({"Echo.java": source}, _SECONDS_TO_ECHO * mazes))
            for run in read_record(record.read, lambda name, text: MazeError(name)):
                console = run.console or ""
                if run.ending != "exit" or run.maze_text.strip()[:_MOST_ECHOED] not in console:
                    raise JavaError(f"It goes wrong on {run.name}.", console)
        except MachineError:
            raise
        except MazeError as error:
            said = f"({_in_brief(error.messages)})" if isinstance(error, JavaError) else ""
            raise MachineError(
                "A correct program of my own fails with this computer's Java, so I marked no one. "
                f"{error.reason} {said}".strip()
            ) from None

    def test(self, sources: Mapping[str, str], seconds: int) -> bytes:
        """The tester's `results.zip` for a program, or else a `MazeError` that says why not."""
        with (
            self._minding_the_disk(),
            TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as scratch,
        ):
            folder = Path(scratch)
            self._compile(folder, sources)
            shutil.copytree(self._folder / "bin", folder / "bin", dirs_exist_ok=True)
            # The teams run side by side, so each takes its mazes in turn.
            command = ["java", *_QUICK_START, *_IN_UTF_8, "-XX:ActiveProcessorCount=1"]
            command += [] if self._confinement else ["-Djava.io.tmpdir=."]
            status, said = self._run(folder, [*command, "-cp", "bin", "maze.MazeTester"], seconds)
            results = folder / "results.zip"
            if status == 2:
                raise MazeError(said.strip().rpartition("\n")[2][:500])
            # Only a plain file is opened, as a link could lead out of the confinement.
            if status != 0 or results.is_symlink() or not results.is_file():
                raise JavaError("The tester stopped before it had recorded the program.", said)
            with results.open("rb") as file:
                return read_limited(file)

    @contextmanager
    def _minding_the_disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Copying a folder gathers its errors into one that has no number and no words.
            if error.errno not in (errno.ENOSPC, errno.EDQUOT, None):
                raise
            cause = error.strerror or _in_brief(str(error))
            raise MachineError(
                f"I can't work in the temporary folder {printable(str(self._folder.parent))}, so I "
                f"marked no one: {cause}. Make room there, or set TMPDIR to another folder."
            ) from None

    def _compile(self, folder: Path, sources: Mapping[str, str]) -> None:
        """Compile into `bin`. The paths are relative, so that no message shows the marker's."""
        (folder / "bin").mkdir()
        for path, text in sources.items():
            (folder / "src" / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / "src" / path).write_bytes(text.encode())
        (folder / "sources").write_text("".join(f"src/{path}\n" for path in sources), "utf-8")
        command = ["javac", *(f"-J{flag}" for flag in (*_QUICK_START, *_IN_UTF_8))]
        command += ["-proc:none", "-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "10", "-d", "bin"]
        status, said = self._run(folder, [*command, "@sources"], _SECONDS_TO_COMPILE)
        if status != 0 and COMPILERS_PLACE.search(said):
            raise CompileError("The program doesn't compile.", said)
        if status != 0:
            raise JavaError("The compiler stopped, but named no line of the program.", said)

    def _run(self, folder: Path, command: list[str], seconds: int) -> tuple[int, str]:
        """A JDK tool's exit status and standard error. Nothing that it starts outlives it."""
        command = [str(self._home / "bin" / command[0]), *command[1:]]
        if self._confinement:
            bwrap, *options = self._confinement
            bind = ["--bind", str(folder), "/team", "--chdir", "/team"]
            command = [bwrap, *bind, *options, *command]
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
        # Java hides a full disk, or blames the program, so see that there was room to spare.
        with TemporaryFile(dir=self._folder) as spare:
            spare.write(bytes(_SPARE_BYTES))
        return process.returncode, said.replace(str(folder), "")


def _find_jdk() -> Path:
    """The JDK's folder. Java is asked, as the `javac` on the path may be only a stub or a shim."""
    with suppress(OSError):
        flags = (*_IN_UTF_8, "-XshowSettings:properties", "-version")
        command = ["javac", *(f"-J{flag}" for flag in flags)]
        environment = os.environ | {"LC_ALL": "C.UTF-8"}
        settings = subprocess.run(command, capture_output=True, check=False, env=environment).stderr
        if home := re.search(rb"java\.home = (.*?)([/\\]jre)?\r?\n", settings):
            return Path(home[1].decode(errors="replace"))
    raise MachineError(_NO_JDK)


def _in_brief(messages: str) -> str:
    return printable(" ".join(messages.split())[:200])
