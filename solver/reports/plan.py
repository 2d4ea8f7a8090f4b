"""The testing plan that the corridor handout asks for: each maze, with its input and output."""

import re

from solver.output.crashes import STACK_TRACE_BEGINS
from solver.output.printed import without_source
from solver.reports.report import Report
from solver.reports.result import Result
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
    run, verdict = result.run, result.verdict
    title = f"Test {number}: {result.maze_label or result.label}"
    parts = [f"{title}\n{'-' * len(title)}"]
    if verdict is None:  # Then the files could hold anything, even source code.
        return "\n\n".join([*parts, f"Verdict: {result.summary}"])
    purpose = "(Describe this maze here.)"
    if maze := verdict.maze:
        path = "a path" if depth_first(maze) else "no path"
        purpose = f"A maze of {size_of(maze)}, with {path} from the start to the end."
    parts.append(f"What it tests: {result.purpose or purpose}")
    given = f"\n{_quoted(run.maze_text or '(no such file)')}"
    parts.append(f"Input:{given if run.maze else ' the maze in the output.'}")
    if run.console is not None:
        # A trace that is no crash of the program's comes of piped input that has run out.
        console = (
            run.console if run.crash or run.ending else STACK_TRACE_BEGINS.split(run.console)[0]
        )
        parts.append(f"Output (console):\n{_quoted(console)}")
    if run.solved is not None and (verdict.maze or run.ending):
        parts.append(f"Output (the .solved file):\n{_quoted(run.solved)}")
    outcome = sentences("Pass." if verdict.passed else "Fail.", verdict.summary, verdict.message)
    return "\n\n".join([*parts, f"Verdict: {outcome}"])


def _quoted(output: str) -> str:
    text = _CONTROL_CHARACTER.sub("\ufffd", without_source(output)).strip("\n") or "(empty)"
    if len(text) <= _LONGEST_QUOTE:
        return text
    kept = text[:_LONGEST_QUOTE].rpartition("\n")[0]
    left_out = text.count("\n", len(kept))
    return f"{kept}\n({counted(left_out, 'more line')})"
