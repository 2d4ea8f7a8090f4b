"""The testing plan that the corridor handout asks for: each maze, with its input and output."""

import re

from solver.judging.attempt import turns_about
from solver.judging.findings import OLD_FILE
from solver.judging.verdict import Verdict
from solver.outputs.transcript import without_source
from solver.runs.pairing import Pair
from solver.runs.report import Report
from solver.runs.results import Result, attempt_in
from solver.search.recursive import depth_first
from solver.words import counted, listed, sentences, size_of

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_QUOTE = 60_000
"""A longer text is cut. This holds a correct trace of any of the kit's mazes."""


def testing_plan(report: Report) -> str:
    """The text of `testing.txt`. It quotes the student's own outputs, and never a correct one."""
    missing = [name for names in report.missing.values() for name in names]
    opening = sentences(
        f"{report.summary}.", f"No output for {listed(missing, most=99)}." if missing else ""
    )
    tests = (_test(number, result) for number, result in enumerate(report.results, 1))
    return "\n\n".join([f"Testing plan\n============\n\n{opening}", *tests]) + "\n"


def _test(number: int, result: Result) -> str:
    pair, verdict = result.pair, result.verdict
    title = f"Test {number}: {(pair.maze or pair.output).label}"
    parts = [f"{title}\n{'-' * len(title)}"]
    if verdict is None:  # Then the files could hold anything, even source code.
        return "\n\n".join([*parts, f"Verdict: {result.summary}"])
    parts.append(f"What it tests: {_purpose(result)}")
    parts.append(_input(pair))
    attempt = attempt_in(pair)
    is_recorded = attempt.record is not None
    if attempt.console:  # Only this maze's part of it, without the crash at the end of piped input.
        turns = [] if is_recorded else turns_about(attempt, is_good=result.trail is not None)
        text = (
            turns[0].printed.text + turns[0].next_prompt
            if len(turns) == 1
            else attempt.console.text
        )
        name = "console" if is_recorded else (pair.console or pair.output).label
        parts.append(f"Output ({name}):\n{_quoted(text)}")
    if attempt.file and OLD_FILE not in verdict.notes:
        name = "the .solved file" if is_recorded else pair.output.label
        parts.append(f"Output ({name}):\n{_quoted(attempt.file.text)}")
    return "\n\n".join([*parts, f"Verdict: {_as_line(verdict)}"])


def _input(pair: Pair) -> str:
    if pair.maze is None:
        return "Input: the maze in the output."
    return f"Input:\n{_quoted(pair.maze.read() or '(no such file)')}"


def _purpose(result: Result) -> str:
    """The kit's own line or, for a student's maze, what can be said of it."""
    if result.pair.kit_maze:
        return result.pair.kit_maze.purpose
    if result.trail is None:
        return "(Describe this maze here.)"
    maze = result.trail.problem.maze
    path = "a path" if depth_first(maze) else "no path"
    return f"A maze of {size_of(maze)}, with {path} from the start to the end."


def _quoted(data: bytes | str) -> str:
    text = _CONTROL_CHARACTER.sub("\ufffd", without_source(data)).strip("\n") or "(empty)"
    if len(text) <= _LONGEST_QUOTE:
        return text
    kept = text[:_LONGEST_QUOTE].rpartition("\n")[0]
    left_out = text.count("\n", len(kept))
    return f"{kept}\n({counted(left_out, 'more line')})"


def _as_line(verdict: Verdict) -> str:
    return sentences("Pass." if verdict.passed else "Fail.", verdict.summary, verdict.message)
