"""Whose files are whose, going by the folders that they are in."""

import os.path
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from solver.runs.files import RunFile
from solver.runs.names import is_solved_file, subject_of


class Teams:
    """Each folder at which the outputs' paths part is a team's.

    >>> files = [RunFile.of(f"all/{team}/out/m.solved", "") for team in ("x/ada", "x/bo", "cy")]
    >>> [Teams(files).of(file) for file in files]
    ['x/ada', 'x/bo', 'cy']
    """

    def __init__(self, outputs: Sequence[RunFile]) -> None:
        self._root = _common_folder(outputs)
        self._folders = set(_team_folders(outputs))
        self.share_a_maze = _repeat_a_maze(outputs)
        """If not, the folders may be only one team's way of sorting its files."""

    def of(self, file: RunFile) -> str:
        """The name of the team whose folder the file is in, or nothing if it is in none."""
        inside = (folder for folder in _path(file).parents if folder in self._folders)
        folder = next(inside, self._root)
        return "" if folder == self._root else str(folder.relative_to(self._root))

    def with_no_output(self, files: Iterable[RunFile]) -> list[str]:
        """The folders beside the teams' that hold source code or documents, and no output."""
        sections = {folder.parent for folder in self._folders - {self._root}}
        known = {above for folder in self._folders for above in (folder, *folder.parents)}
        folders = {
            folder
            for file in files
            if file.is_other_work and not self.of(file)
            for folder in _path(file).parents
            if folder.parent in sections and folder not in known
        }
        return sorted(str(folder.relative_to(self._root)) for folder in folders)


def _team_folders(outputs: Sequence[RunFile]) -> Iterator[PurePosixPath]:
    """A folder whose own folders answer the same maze is a section of several teams."""
    root = _common_folder(outputs)
    groups = defaultdict(list)
    for file in outputs:
        groups[root.joinpath(*_path(file).parent.relative_to(root).parts[:1])].append(file)
    for folder, files in groups.items():
        yield from _team_folders(files) if _repeat_a_maze(files) else [folder]


def _repeat_a_maze(outputs: Sequence[RunFile]) -> bool:
    """Whether two folders have the same kind of output for one maze."""
    answers = {(_path(f).parent, subject_of(f.name), is_solved_file(f.name)) for f in outputs}
    return len(answers) > len({answer[1:] for answer in answers})


def _common_folder(files: Sequence[RunFile]) -> PurePosixPath:
    return PurePosixPath(os.path.commonpath([_path(file).parent for file in files]))


def _path(file: RunFile) -> PurePosixPath:
    return PurePosixPath(file.name.lstrip("/"))
