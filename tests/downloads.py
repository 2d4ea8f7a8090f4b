"""Made-up downloads, named as each course site names them, and `maze mark` run on one."""

import csv
from pathlib import Path

from click.testing import CliRunner

from solver.cli import app

SITES = {
    "Canvas": "{team}_{id}_99{id}{n}_{name}",
    "Canvas, late": "{team}_LATE_{id}_99{id}{n}_{name}",
    "Moodle": "{team}_{id}_assignsubmission_file/{name}",
    "Moodle, older": "{team}_{id}_assignsubmission_file_/{name}",
    "Moodle, flat": "{team}_{id}_assignsubmission_file_{name}",
    "Blackboard": "Project_3_{team}_attempt_2026-03-29-09-05-00_{name}",
    "D2L": "{id}-80551 - {team} - Mar 29, 2026 905 AM/{name}",
    "D2L, flat": "{id}-80551 - {team} - Mar 29, 2026 905 AM - {name}",
    "folders": "{team}/{name}",
}


def download(site, teams):
    """Each team's files under the site's names. The teams' ids count from 201."""
    return {
        SITES[site].format(team=team, id=id, n=n, name=name): data
        for id, team in enumerate(teams, 201)
        for n, (name, data) in enumerate(teams[team].items())
    }


def write_files(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def mark(source, *options):
    """Run the command, with its sheet and its feedback beside the download."""
    written = ["--marks", source.with_name("marks.csv"), "--feedback", source.with_name("feedback")]
    arguments = [*map(str, ["mark", source, *written, *options])]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def sheet_in(folder: Path):
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["team"]: row for row in csv.DictReader(file)}
