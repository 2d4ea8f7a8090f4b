"""Tell a student which of a dot program's calls are wrong."""

from collections import defaultdict
from collections.abc import Sequence

from solver.hints.calls import Fault, Slip
from solver.judges.run import Arguments, Record
from solver.judges.verdict import Hint
from solver.maze import Direction
from solver.output.crashes import read_crash
from solver.reading.text import label_of
from solver.search.right_hand import Rule
from solver.words import capitalised, counted, listed, sentences

_MOST_SHOWN = 3
_WHEN = {
    Rule.FINISH: "`F` is ahead",
    Rule.RIGHT: "the cell at its right hand is open",
    Rule.AHEAD: "the right is a wall and the cell ahead is open",
    Rule.LEFT: "the right and the cell ahead are both walls",
}


def calls_hint(faults: Sequence[Fault], record: Record, *, reveals: bool) -> Hint:
    """A line for each of the first few faults. Those that several facings share take one."""
    alike: dict[object, list[Fault]] = defaultdict(list)
    for fault in faults:
        kind = (fault.slip, fault.branch.rule)
        is_shared = sum((each.slip, each.branch.rule) == kind for each in faults) == len(Direction)
        alike[
            kind if is_shared or not (fault.line or fault.slip is Slip.ARGUMENT) else fault
        ].append(fault)
    method, groups = label_of(record.method or ""), [*alike.values()]
    lead = f"I found {counted(len(groups), 'mistake')} in `{method}`."
    lines = [lead, *(_in_words(group, method, reveals) for group in groups[:_MOST_SHOWN])]
    if (more := len(groups) - _MOST_SHOWN) > 0:
        lines.append(f"Fix those, and run the tester again to see the other {more:,}.")
    return Hint(tuple(lines), suspects=tuple(str(fault.branch) for fault in faults))


def _in_words(group: list[Fault], method: str, reveals: bool) -> str:
    fault, facings = group[0], [str(each.branch.facing) for each in group]
    facing = (
        "in every facing"
        if len(group) == len(Direction)
        else f"while facing {listed(facings, 'or')}"
    )
    places = listed(
        dict.fromkeys(each.line.place for each in group if each.line and each.line.line > 0)
    )
    subject = ", ".join(filter(None, [places, f"{fault.branch.doing} {facing}"]))
    return f"{capitalised(subject)}: {_what_is_wrong(fault, method, reveals)}"


def _what_is_wrong(fault: Fault, method: str, reveals: bool) -> str:
    def call(arguments: Arguments) -> str:
        return f"`{method}({', '.join(map(str, arguments))})`"

    after, when = f"after {call(fault.tried.arguments)}", _WHEN[fault.branch.rule]
    should = f"It should be {call(fault.due)}." if reveals and fault.due else ""
    match fault.slip:
        case Slip.ARGUMENT:
            made = call(fault.tried.calls[0].arguments)
            is_the_same = made == call(fault.tried.arguments)
            return sentences(
                f"{after} you call {made}{' again' * is_the_same}.",
                should or "Check its four arguments.",
            )
        case Slip.NO_CALL:
            return f"when {when}, your program makes no call, so the walk stops there."
        case Slip.FORGETS_X:
            return "your test accepts `.` but not `X`. A cell that you have visited is still open."
        case Slip.WRONG_TEST:
            return f"when {when}, your program takes another branch. Check your tests."
        case Slip.TWO_CALLS:
            return (
                "your program goes on, and makes another call. An `else` or a `return` is missing."
            )
        case Slip.MISSES_END if fault.tried.calls:
            return f"when {when}, your program walks on. It should say that it is done, and stop."
        case Slip.MISSES_END:
            return f"when {when}, your program stops, but doesn't say that the maze is solved."
        case Slip.CRASH:
            crash = read_crash(fault.tried.crash or "")
            return f"{after}, your program crashes{f' with {crash.words}' if crash else ''}."
