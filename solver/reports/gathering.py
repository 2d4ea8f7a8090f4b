"""Make runs of the files that were sent, each with its team and its maze. Nothing is judged yet."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import filterfalse

from solver.isolating import isolated
from solver.judges.record import read_record
from solver.judges.run import Run
from solver.maze import MazeError
from solver.output.printed import decoded
from solver.reading.reader import Reader
from solver.reading.text import WrongFileError, label_of
from solver.reports.files import (
    RunFile,
    is_archive,
    is_expected,
    is_record,
    within_limits,
)
from solver.reports.mazes import MazeFile, Mazes, Shelf, base_name, stem_of
from solver.reports.report import Report
from solver.reports.result import Result
from solver.reports.sorting import are_swapped, sort_files, with_error_logs_joined
from solver.reports.teams import Team, teams_in
from solver.words import numbered

MAX_MARKS = 5_000_000
"""The most teams times mazes."""
_NO_OUTPUTS = (
    "I found no output there. Run your program first, and then send its `.solved` files or what it "
    "printed. I don't read source code, or the kit's `expected` folder."
)


def gather(files: Sequence[RunFile], set_mazes: Sequence[RunFile], reader: Reader) -> Report:
    """A report with every run, and no verdict. Raise `MazeError` if there is no output."""
    files = _named_apart(with_error_logs_joined([*map(within_limits, files)]))
    given, _ = sort_files(set_mazes, reader)
    if set_mazes and not given:
        raise MazeError("I found no maze among the files that were given as the mazes.")
    known = {stem_of(name) for name in (*(each.name for each in given), *dict(reader.course.mazes))}
    sent, outputs = sort_files(files, reader, known)
    teams = _teams_of(files, sent, outputs)
    outputs = [file for _, own in teams for file in own]
    # One maze that is sent by itself is the maze for any outputs that are sent in the same way.
    lone = [*given, *sent] if len(given) + len(sent) == 1 else []
    lone = lone if all(file.role for file in (*lone, *outputs)) else []
    if lone and len(outputs) == 1 and are_swapped(outputs[0], lone[0], reader):
        swapped = [replace(lone[0], role="output"), replace(outputs[0], role="maze")]
        report = gather(swapped, (), reader)
        note = "The two files were the other way round, so I swapped them."
        return replace(report, results=(replace(report.results[0], note=note),))

    owners = _owners(sent, [team for team, _ in teams])
    mazes = Mazes(given, owners[None], reader)
    gatherer = _Gatherer(mazes, reader, lone, is_one_output=len(outputs) == 1)
    results = [
        result for team, own in teams for result in gatherer.results(team, own, owners[team.folder])
    ]
    if len(files) == 1 and is_record(files[0].name) and results[0].error:
        raise results[0].error
    is_just_asking = lone or (len(results) == 1 and outputs[0].role)
    due = {} if is_just_asking else mazes.due(_answered(results), is_a_class=len(teams) > 1)
    if len(teams) * len(due) > MAX_MARKS:
        raise MazeError(f"This class is too big: the limit is {MAX_MARKS:,} teams times mazes.")
    return Report(
        tuple(replace(result, column=due.get(result.column, "")) for result in results),
        {team.sender.name: team.sender.note if own else _why_none(team) for team, own in teams},
        due=[*due.values()],
        is_marked=bool(due) and (len(teams) > 1 or bool(mazes.set.by_stem)),
    )


def _named_apart(files: Sequence[RunFile]) -> list[RunFile]:
    """Two teammates' files often have one name. The second gets a number, as a download would."""
    outputs = [file for file in files if file.role == "output"]
    names = dict(zip(outputs, numbered(file.name for file in outputs), strict=True))
    return [replace(file, name=names[file]) if file in names else file for file in files]


def _teams_of(
    files: Sequence[RunFile], mazes: Sequence[RunFile], outputs: Sequence[RunFile]
) -> list[tuple[Team, list[RunFile]]]:
    """Each team, with its outputs. Raise `MazeError` if no team has any.

    Answers in a team's `Expected` folder are not its outputs, but a team may itself be called that.
    """
    is_maze, is_output = set(mazes).__contains__, set(outputs).__contains__
    teams = []
    for team in teams_in([*filterfalse(is_maze, files)], is_output):
        own = [
            file
            for file in filter(is_output, team.files)
            if file.role or not is_expected(file.name.removeprefix(team.folder))
        ]
        if own or team.sender.name:
            teams.append((team, own))
    if not any(own for _, own in teams):
        raise MazeError(_NO_OUTPUTS)
    return teams


def _owners(mazes: Sequence[RunFile], teams: Sequence[Team]) -> dict[str | None, list[RunFile]]:
    """The mazes by the folder of the team that has them. The rest, under None, are shared."""
    folders = {team.folder for team in teams if team.folder}
    depth = max((folder.count("/") for folder in folders), default=0)
    owners = defaultdict(list)
    for maze in mazes:
        folder = "/".join(maze.name.split("/")[:depth]) + "/"
        owners[folder if folder in folders else None].append(maze)
    return owners


def _answered(results: Sequence[Result]) -> dict[str, str]:
    """The stem and the name of each maze that has an output."""
    answered: dict[str, str] = {}
    for result in results:
        run = result.run
        if result.column and not (result.error and is_archive(run.name)):
            answered.setdefault(result.column, label_of(base_name(run.maze_name or run.name)))
    return answered


def _why_none(team: Team) -> str:
    """The reason that a team has no output."""
    try:
        if team.files[0].name.endswith("/"):  # It stands for a folder, which may not open.
            team.files[0].read()
    except MazeError as error:
        return error.reason
    return "No output."


@dataclass
class _Gatherer:
    """Makes each team's runs. For now, a result's column is the stem of its maze's name."""

    mazes: Mazes
    reader: Reader
    lone: list[RunFile]
    is_one_output: bool
    _texts: dict[str, str] = field(default_factory=dict)

    def results(self, team: Team, outputs: list[RunFile], mazes: list[RunFile]) -> Iterator[Result]:
        own = self.mazes.shelf(mazes)
        found: list[Result] = []
        for files in _as_attempts(outputs):
            try:
                with isolated():
                    if is_record(files[0].name):
                        found += self._recorded(files[0], own)
                    else:
                        found.append(self._loose(files, outputs, own))
            except MazeError as error:
                run = Run(files[0].name)
                found.append(Result(run, error=MazeError(error.reason), column=stem_of(run.name)))
        # An output of a maze's own name is the one that counts for it.
        named = {each.column for each in found if each.column == stem_of(each.run.name)}
        for result in found:
            is_spare = result.column in named and result.column != stem_of(result.run.name)
            yield replace(result, team=team.sender.name, column="" if is_spare else result.column)

    def _recorded(self, file: RunFile, own: Shelf) -> Iterator[Result]:
        folder = "".join(file.name.rpartition("/")[:2])
        for run in read_record(file.read, self.mazes.recorded):
            known = self.mazes.named(run.maze_name, own)
            run = replace(run, name=folder + base_name(run.maze_name))
            yield Result(run, column=stem_of(run.maze_name), purpose=known.purpose if known else "")

    def _loose(self, files: list[RunFile], outputs: list[RunFile], own: Shelf) -> Result:
        """The run of a `.solved` file, a console, or both."""
        name = files[0].name
        texts = {_is_solved(file): self._kept_once(decoded(file.read())) for file in files}
        if is_archive(name):
            raise WrongFileError("an archive that is not a zip", "output")
        run = Run(name, console=texts.get(False), solved=texts.get(True))
        if (maze := self._maze_for(run, own)) is None:
            return Result(run, column=stem_of(name))
        # Where other mazes have their files, one that is not there was never written.
        if run.solved is None and not files[0].role and any(map(_is_solved, outputs)):
            run = replace(run, files={})
        run = replace(run, maze=maze.maze, maze_name=maze.file.name, maze_text=maze.text)
        run = replace(run, assignment=maze.assignment)
        return Result(run, column=stem_of(maze.file.name), purpose=maze.purpose)

    def _kept_once(self, text: str) -> str:
        """Most teams' outputs are the same, and one copy does for them all."""
        return self._texts.setdefault(text, text)

    def _maze_for(self, run: Run, own: Shelf) -> MazeFile | None:
        """The maze that was given, the one of the output's name, or the one that it shows."""
        given = next((self.mazes.named(file.name, own) for file in self.lone), None)
        if given and self.is_one_output:
            return given
        return self.mazes.named(run.name, own) or given or self.mazes.shown_in(run, own)


def _as_attempts(outputs: Sequence[RunFile]) -> Iterator[list[RunFile]]:
    """Join `m.txt.solved` and `m.txt.out`, in that order. Any other output stands alone."""
    alike = defaultdict(list)
    for file in outputs:
        alike[stem_of(file.name)].append(file)
    for files in alike.values():
        if sorted(map(_is_solved, files)) == [False, True]:
            yield sorted(files, key=_is_solved, reverse=True)
        else:
            yield from ([file] for file in files)


def _is_solved(file: RunFile) -> bool:
    return ".solved" in file.name.rpartition("/")[2].casefold()
