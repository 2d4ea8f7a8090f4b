"""A team's Java files, made ready to compile however they were named, saved and packed."""

import re
from collections.abc import Iterable, Mapping

import webencodings

from solver.maze import MazeError
from solver.reports.files import RunFile, is_archive

MAX_SOURCE_BYTES = 2 << 20
_COMMENT_OR_STRING = re.compile(
    r'//.*|(?s:/\*.*?(\*/|\Z)|""".*?("""|\Z))|"(\\.|[^"\\\n])*"?|\'(\\.|[^\'\\\n])*\'?'
)
_BRACE_OR_CLASS = re.compile(
    r"[{}]|\b(public\s+(?:\w+\s+)?)?(?:class|interface|enum|record)\s+([\w$¤]{1,60})"
)
_PACKAGE = re.compile(r"\bpackage\s+(\w[\w.]{0,99})\s*;")
_MODULE_OR_TEST = re.compile(r"\bmodule\s+[\w.]+\s*\{|\bimport\s+(static\s+)?(org\.)?junit\b")
_MAIN = re.compile(r"\bvoid\s+main\s*\(")


def is_java(file: RunFile) -> bool:
    """Notepad adds `.txt` to a name, and some course sites take no other kind of file."""
    return file.name.lower().endswith((".java", ".java.txt"))


def sources_in(files: Iterable[RunFile]) -> dict[str, str]:
    """The text of each class, by a path such as `maze/Solver.java`.

    `module-info.java`, JUnit tests and the team's copy of the tester are left out. Raise
    `MazeError` if a person must decide what the program is.
    """
    sources: dict[str, str] = {}
    origins: dict[str, RunFile] = {}
    spares: dict[str, str] = {}
    size, why_none = 0, "There is no Java code."
    for file in files:
        if is_archive(file.name):  # A zip that could be opened is a folder by now.
            why_none = f"There is no Java code, unless it is in {file.label}, which I can't open."
        if not is_java(file):
            continue
        data = file.read()
        if (size := size + len(data)) > MAX_SOURCE_BYTES:
            raise MazeError(f"The Java files are over the limit of {MAX_SOURCE_BYTES >> 20} MiB.")
        text = data if isinstance(data, str) else webencodings.decode(data, "utf-8")[0]
        # An accent in Cp1252 does not decode. Java allows `¤` even in a variable's name.
        text = text.replace("\ufffd", "¤").replace("\r\n", "\n").replace("\r", "\n")
        path = _path_for(code_in(text))
        if path and file.name.lower().endswith(".txt"):
            spares[path] = text  # Beside a `.java` file of its class, it is an old copy.
            continue
        if path and sources.setdefault(path, text).split() != text.split():
            both = f"{origins[path].label} and {file.label}"
            raise MazeError(f"There are two different files for one class: {both}.")
        origins[path] = file
    if not (sources or spares):
        raise MazeError(why_none)
    return spares | sources


def starter_files_for(sources: Mapping[str, str], starter: Mapping[str, str]) -> dict[str, str]:
    """The course's files that a team did not hand in, moved into the team's package.

    A team with a `main` of its own gets no other, which the tester might run in its place.
    """
    codes = [*map(code_in, sources.values())]
    has_main = any(map(_MAIN.search, codes))
    classes = {found[2] for code in codes for found in _BRACE_OR_CLASS.finditer(code)}
    package = _PACKAGE.search(codes[0])
    added = {}
    for path, text in starter.items():
        name = path.rpartition("/")[2].removesuffix(".java")
        if name not in classes and not (has_main and _MAIN.search(code_in(text))):
            text = (package[0] if package else "") + _PACKAGE.sub("", text)
            added[_path_for(code_in(text))] = text
    return added


def code_in(text: str) -> str:
    """A source without its comments and strings."""
    return _COMMENT_OR_STRING.sub(" ", text)


def _path_for(code: str) -> str:
    """Where Java wants a file, going by its public class. It is empty for a file to leave out.

    >>> _path_for("package a.b; class Cell { public enum Kind {} } public final class Solver {}")
    'a/b/Solver.java'
    """
    depth, classes = 0, []
    for found in _BRACE_OR_CLASS.finditer(code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found[2] and depth == 0:
            classes.append(found)
    # Since Java 25, a program need not declare a class.
    name = min(classes, key=lambda found: not found[1])[2] if classes else "Main"
    if "{" not in code or name == "MazeTester" or _MODULE_OR_TEST.search(code):
        return ""
    package = _PACKAGE.search(code)
    return "/".join([*(package[1].split(".") if package else []), f"{name}.java"])
