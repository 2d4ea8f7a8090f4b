"""What came of one run, and how a team's runs divide into programs."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from solver.judges.run import Run
from solver.judges.verdict import Verdict
from solver.maze import MazeError
from solver.reading.text import label_of


@dataclass(frozen=True, eq=False)
class Result:
    """A run, with its verdict or the `error` that kept it from having one."""

    run: Run
    verdict: Verdict | None = None
    error: MazeError | None = None
    team: str = ""
    column: str = ""
    """The name of the maze that it counts for, if that is one of those that are due."""
    purpose: str = ""
    """What its maze tests, if that is one of the kit's."""
    note: str = ""
    """Anything that had to be assumed about its files, for the verdict's notes."""

    @property
    def label(self) -> str:
        """The output's name, as it can safely be shown."""
        return label_of(self.run.name)

    @property
    def maze_label(self) -> str:
        return label_of(self.run.maze_name)

    @property
    def passed(self) -> bool | None:
        """None if it was not judged."""
        return self.verdict.passed if self.verdict else None

    @property
    def summary(self) -> str:
        """The verdict's headline, or the reason that there is none."""
        return self.verdict.summary if self.verdict else f"Not judged. {self.reason}"

    @property
    def reason(self) -> str:
        return self.error.reason if self.error else ""

    @property
    def is_alone(self) -> bool:
        """Whether it was judged on the maze that it holds, as no maze file was found for it."""
        return self.verdict is not None and self.run.maze is None


def by_program(results: Iterable[Result]) -> list[list[Result]]:
    """One team's results, in a list for each program that made them.

    Each of the tester's records is one program's. So are the loose files, unless two of them are
    for one maze, as when teammates compare. Then nothing says which belong together.
    """
    programs = defaultdict(list)
    for result in results:
        programs[result.run.record].append(result)
    loose = programs.pop(None, [])
    mazes = [each.run.maze_name or each.run.name for each in loose]
    are_one_programs = len(set(mazes)) == len(mazes) and not all(
        each.run.maze is None for each in loose
    )
    return [*programs.values(), *([loose] if are_one_programs else ([each] for each in loose))]
