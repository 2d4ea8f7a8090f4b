"""Write the marks sheet and the feedback folder, and never take them for a team's work.

A feedback folder has a hidden manifest, with a line for each file written: its hash and its name.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import solver
from solver.cli.shared import write
from solver.reports.feedback import feedback_files

_MANIFEST = ".maze-feedback"


@dataclass(frozen=True)
class MarkFiles:
    """Where `--marks` and `--feedback` point, if they were given."""

    sheet: Path | None
    feedback: Path | None

    def write(self, sheet: Iterable[str], texts: Iterable[tuple[str, str]]) -> None:
        """Write the sheet's lines, and each team's text, which comes with the team's name."""
        if self.sheet:
            write(self.sheet, "".join(sheet).encode())
        if self.feedback:
            _replace_feedback(self.feedback, dict(feedback_files([*texts])))

    def other_files_in(self, folder: Path) -> list[solver.RunFile]:
        """A folder's files, without the sheet, the feedback folder or any earlier feedback."""
        root = folder.resolve()
        files = solver.files_in_folder(root)
        ours = {path.resolve() for path in (self.sheet, self.feedback) if path}
        ours -= {root, *root.parents}  # Feedback may be written beside the teams, or above them.
        # An empty folder counts as a team, but not one that was made to hold these.
        holders = {parent for path in ours for parent in path.parents}
        files = [file for file in files if root / file.name not in holders]
        for parent in {(root / file.name).parent for file in files}:
            ours.update(_listed_in(parent))
        return [f for f in files if ours.isdisjoint([root / f.name, *(root / f.name).parents])]


def _replace_feedback(folder: Path, texts: dict[str, str]) -> None:
    """Remove the earlier files that no one has edited, and write a file for each team."""
    folder.mkdir(parents=True, exist_ok=True)
    hashes = _listed_in(folder)
    for path in [path for path in hashes if _hash(path.read_bytes()) == hashes[path]]:
        path.unlink()
        del hashes[path]
    files = {folder / name: text.encode() for name, text in texts.items()}
    hashes |= {path: _hash(data) for path, data in files.items()}
    manifest = "".join(f"{hashes[path]}  {path.name}\n" for path in hashes)
    # The manifest goes first, so that a run that is cut short leaves no file unlisted.
    for path, data in {folder / _MANIFEST: manifest.encode(), **files}.items():
        write(path, data)


def _listed_in(folder: Path) -> dict[Path, str]:
    """The folder's own files that its manifest lists, each with its hash when it was written."""
    try:
        lines = (folder / _MANIFEST).read_text("utf-8", "replace").splitlines()
        files = [path for path in folder.iterdir() if path.is_file()]
    except OSError:
        return {}
    hashes = {name: hash for hash, _, name in (line.partition("  ") for line in lines)}
    return {path: hashes[path.name] for path in files if path.name in hashes}


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
