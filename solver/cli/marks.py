"""Write the marks sheet and the feedback, never over an edit, and tell them from teams' work.

A hidden manifest beside them has a line for each file written: its hash and its name.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import solver
from solver.cli.shared import tell, write
from solver.reading.text import printable
from solver.reports.feedback import feedback_files

_OF_FEEDBACK, _OF_SHEETS = ".maze-feedback", ".maze-marks"


@dataclass(frozen=True)
class MarkFiles:
    """Where `--marks` and `--feedback` point, if they were given."""

    sheet: Path | None
    feedback: Path | None

    def write(self, sheet: Iterable[str], texts: Iterable[tuple[str, str]], page: str = "") -> None:
        """Write the sheet's lines, any page, and each team's text, which comes with its name."""
        if self.sheet:
            files = {self.sheet: "".join(sheet)}
            files |= {self.sheet.with_suffix(".html"): page} if page else {}
            _write_listed(self.sheet.with_name(_OF_SHEETS), files)
        if self.feedback:
            self.feedback.mkdir(parents=True, exist_ok=True)
            manifest = self.feedback / _OF_FEEDBACK
            files = {self.feedback / name: text for name, text in feedback_files([*texts])}
            for path, hash in _listed_in(manifest).items():  # Its team may have gone.
                if _hash(path.read_bytes()) == hash:
                    path.unlink()
            _write_listed(manifest, files)

    def others_among(self, files: list[solver.RunFile], folder: Path) -> list[solver.RunFile]:
        """A folder's files, without the sheet, the feedback folder or any that came before them."""
        root = folder.resolve()
        ours = {path.resolve() for path in (self.sheet, self.feedback) if path}
        ours -= {root, *root.parents}  # Feedback may be written beside the teams, or above them.
        # An empty folder counts as a team, but not one that was made to hold these.
        holders = {parent for path in ours for parent in path.parents}
        files = [file for file in files if root / file.name not in holders]
        for parent in {(root / file.name).parent for file in files}:
            ours.update(_listed_in(parent / _OF_FEEDBACK), _listed_in(parent / _OF_SHEETS))
        return [f for f in files if ours.isdisjoint([root / f.name, *(root / f.name).parents])]


def _write_listed(manifest: Path, texts: dict[Path, str]) -> None:
    """Write each text, beside any file of its name that is not as the manifest says it was left."""
    hashes, files, kept = _listed_in(manifest), {}, []
    for wanted, text in texts.items():
        path, data = wanted, text.encode()
        while path.is_file() and _hash(path.read_bytes()) not in (hashes.get(path), _hash(data)):
            path = path.with_stem(f"{path.stem}.new")
        files[path], hashes[path] = data, _hash(data)
        if path != wanted:
            kept.append(f"I kept {wanted}, which may have your edits. The new one is {path}.")
    lines = "".join(f"{hash}  {path.name}\n" for path, hash in hashes.items())
    # The manifest goes first, so that a run that is cut short leaves no file unlisted.
    for path, data in {manifest: lines.encode(errors="replace"), **files}.items():
        write(path, data)
    tell(*map(printable, kept))


def _listed_in(manifest: Path) -> dict[Path, str]:
    """The files beside a manifest that it lists, each with its hash when it was written."""
    try:
        lines = manifest.read_text("utf-8", "replace").splitlines()
        files = [path for path in manifest.parent.iterdir() if path.is_file()]
    except OSError:
        return {}
    hashes = {name: hash for hash, _, name in (line.partition("  ") for line in lines)}
    return {path: hashes[path.name] for path in files if path.name in hashes}


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()
