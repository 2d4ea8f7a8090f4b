"""Keep a student's program from the marker's files and network, and cap what it can use."""

import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

from solver.maze import MazeError

SCRATCH_BYTES, MEMORY_BYTES, MOST_THREADS = 256 << 20, 1 << 30, 256
"""The memory is each process's. The threads are a whole team's, and a process counts as one."""
_LIBRARIES = tuple(map(Path, ("/lib", "/lib64", "/usr/lib", "/usr/lib64")))
_COUNTS_THREADS_APART = [5, 14]
"""An older Linux would count all of the marker's own threads against the cap."""
_APPARMORS_DOING = re.compile(r"uid map: Permission denied|RTM_NEWADDR: Operation not permitted")


def confinement(jdk: Path) -> list[str]:
    """How a command begins if it is to have no network, and see only the JDK and its libraries."""
    if not (bwrap := shutil.which("bwrap")):
        raise MazeError(why_unconfined("is not installed"))
    command = [bwrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    command += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
    if b"--size" in subprocess.run([bwrap, "--help"], capture_output=True, check=False).stdout:
        command += ["--size", str(SCRATCH_BYTES)]  # It came in version 0.7.
    command += ["--tmpfs", "/tmp"]
    caps = _caps()
    for path in [*map(str, _needed_by(jdk)), *caps[:1]]:
        command += ["--ro-bind-try", path, path]
    return [*command, "--remount-ro", "/", *caps]


def why_unconfined(fault: str) -> str:
    """What to do about bubblewrap, which has this fault."""
    if _APPARMORS_DOING.search(fault):
        return (
            f"Bubblewrap {fault}, as it does where AppArmor blocks it, from Ubuntu 24.04 on. "
            "Install the package `apparmor-profiles`, copy its profile "
            "`/usr/share/apparmor/extra-profiles/bwrap-userns-restrict` to `/etc/apparmor.d`, and "
            "run `sudo systemctl reload apparmor`."
        )
    return (
        "Students' programs could read, change or delete anything that you can, and use the "
        f"network. To confine them I need bubblewrap, on Linux, and here it {fault}. Set it up, or "
        "else give `--unconfined` in a container or an account that you can throw away."
    )


def _caps() -> list[str]:
    """They are set inside the confinement, so that only the team's own threads are counted."""
    if not (prlimit := shutil.which("prlimit")):
        return []
    linux = [*map(int, re.findall(r"\d+", platform.release()))]
    threads = [f"--nproc={MOST_THREADS}"] if linux >= _COUNTS_THREADS_APART else []
    return [prlimit, f"--data={MEMORY_BYTES}", *threads]


def _needed_by(jdk: Path) -> list[Path]:
    """The libraries, the JDK, and what its links lead to: distributions keep parts elsewhere."""
    paths = [jdk]
    for path in paths:  # It grows, as a link may lead to more links.
        for link in filter(Path.is_symlink, [path, *path.rglob("*")]):
            target = Path(os.path.normpath(link.parent / link.readlink()))
            if target.exists() and target not in paths and not target.is_relative_to(jdk):
                paths.append(target)
    paths = [*_LIBRARIES, *paths]
    return [path for path in paths if set(paths).isdisjoint(path.parents)]
