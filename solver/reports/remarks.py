"""What is said of several runs together: what explains their failures, or where two part."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import takewhile

from solver.course import Course
from solver.judges.bad_files import NEVER_SOLVES
from solver.maze import Maze
from solver.reading.reader import Reader
from solver.reading.text import label_of
from solver.reports.result import Result, by_program
from solver.reports.teams import RULE
from solver.words import listed, row_column, sentences, x_y

_MOST_NAMES = 5


def names(labels: Iterable[str], conjunction: str = "and") -> str:
    return listed((f"`{label}`" for label in labels), conjunction, most=_MOST_NAMES)


def on_own_rules(reader: Reader, course: Course) -> str:
    """What a user has set over the `course`, so that no pass is taken for the course's own."""
    rule = reader.course.rule if reader.course.rules != course.rules else ""
    reading = {"wall": reader.wall, "start": reader.start, "end": reader.end}
    named = listed(f"`{name}: {label_of(str(value))}`" for name, value in reading.items() if value)
    return sentences(rule, named and f"The maze is read with {named}.")


def on_one_team(results: Sequence[Result], *, is_marked: bool) -> Iterator[str]:
    if is_marked and (twice := _in_two_folders(results)):
        yield f"There are several outputs for `{twice}`, and the worst counts. {RULE}"
    elif len(results) == 2 and (line := _parting(*results)):
        yield line
    elif len(by_program(results)) == 1:
        yield from _advice(results)
    paths = (path for each in results[:1] if each.run.record for path in each.run.record.paths)
    if path := next(paths, ""):
        yield (
            f"Your program opens `{label_of(path)}`, which won't be there on another computer. "
            "The tester gave it the maze anyway, but you should open the file by its name alone."
        )


def on_two_teams(teams: Mapping[str, Sequence[Result]]) -> list[str]:
    """On which mazes two teammates' programs part, and which of them is right there."""
    (one, ours), (other, theirs) = teams.items()
    if len(ours) == len(theirs) == 1:
        return [*filter(None, [_parting(ours[0], theirs[0])])]
    by_maze = {each.column: each for each in theirs if each.verdict and each.column}
    pairs = [
        (each, by_maze[each.column]) for each in ours if each.verdict and each.column in by_maze
    ]
    mazes = defaultdict(list)
    for first, second in pairs:
        if first.passed != second.passed:
            right, wrong = (one, other) if first.passed else (other, one)
            mazes[f"`{right}` is correct there, and `{wrong}` isn't"].append(first.column)
        elif not (first.passed or _are_alike(first, second)):
            mazes["Both are wrong there, in different ways"].append(first.column)
    if pairs and not mazes:
        return ["The two programs agree on every maze that both were run on."]
    return [f"The two programs differ on {names(each)}. {who}." for who, each in mazes.items()]


def _advice(results: Sequence[Result]) -> Iterator[str]:
    """The hint or else the commonest failure's advice, and the easiest maze that fails for it."""
    failures = {each: each.verdict for each in results if each.verdict and not each.passed}
    if not failures or len(results) == 1:
        return
    alike = [result for result, verdict in failures.items() if verdict.hint.lines]
    lines = [*failures[alike[0]].hint.lines] if alike else []
    if not alike:
        kinds = {each: (verdict.summary, verdict.fact.tip) for each, verdict in failures.items()}
        first_hand = (kinds[each] for each in kinds if failures[each].fact != NEVER_SOLVES)
        kind = max(counts := Counter([*first_hand] or kinds.values()), key=counts.__getitem__)
        alike, lines = [each for each in kinds if kinds[each] == kind], [sentences(*kind)]
    easiest = min(alike, key=_difficulty)
    start = f"Start with `{easiest.maze_label or easiest.label}`"
    start += ", the smallest maze that fails." if len(alike) == len(failures) > 1 else "."
    yield from [*lines, start] if lines[1:] else [f"{lines[0]} {start}"]


def _difficulty(result: Result) -> tuple[int, int]:
    """The maze's cells and, between mazes of one size, how soon the walk goes wrong."""
    maze, step = result.run.maze, result.verdict and result.verdict.step
    return maze.size if isinstance(maze, Maze) else len(result.run.maze_text) or 1 << 30, step or 0


def _in_two_folders(results: Sequence[Result]) -> str:
    """The name of a maze that has outputs in two of a team's folders, or "" if none has."""
    places = {(each.column, each.run.name.rpartition("/")[0]) for each in results}
    return next((maze for maze, n in sorted(Counter(m for m, _ in places).items()) if n > 1), "")


def _are_alike(one: Result, other: Result) -> bool:
    ours, theirs = one.verdict, other.verdict
    return bool(ours and theirs and (ours.fact, ours.trail) == (theirs.fact, theirs.trail))


def _parting(one: Result, other: Result) -> str:
    """Whether and where two outputs part, or nothing if they are not for one maze."""
    ours, theirs = one.verdict, other.verdict
    if not (ours and theirs and ours.maze and ours.maze == theirs.maze):
        return ""
    if ours.trail is None or theirs.trail is None:
        return ""
    if ours.trail == theirs.trail:
        if (one.passed and other.passed) or _are_alike(one, other):
            return "Both outputs go the same way." if ours.trail else "Neither output shows a path."
        return "Both outputs mark the same cells, but they differ in another way."
    at = x_y if ours.facing is not None or theirs.facing is not None else row_column
    pairs = zip(ours.trail, theirs.trail, strict=False)
    agreed = len([*takewhile(lambda pair: pair[0] == pair[1], pairs)])
    ways = (
        f"`{result.label}` " + (f"goes to {at(rest[0])}" if rest else "marks no more")
        for result, rest in ((one, ours.trail[agreed:]), (other, theirs.trail[agreed:]))
    )
    last = at(ours.trail[agreed - 1]) if agreed else "the start"
    return f"Both outputs are the same up to {last}. Then {listed(ways)}."
