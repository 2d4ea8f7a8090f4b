"""Verdicts for a course that keeps its solutions back.

Such a verdict speaks only of what the student's own output holds. Otherwise a few checks of the
bare walls would spell out the route.
"""

from dataclasses import replace

from solver.checking import findings as found
from solver.checking.findings import Fact, Finding, Judgement


def without_the_answer(judgement: Judgement) -> Judgement:
    """The same judgement, less whatever shows where the correct route or walk goes."""
    if judgement.route == "match":  # The output has the answer already.
        return judgement
    is_legal = judgement.route == "different"
    findings = (_without_spoilers(finding, is_legal) for finding in judgement.findings)
    return replace(
        judgement,
        findings=tuple(finding for finding in findings if finding is not None),
        excerpt="",
        comparison=None,
        step=None,
    )


def _without_spoilers(finding: Finding, is_legal: bool) -> Finding | None:
    match finding:
        case found.WrongMark(cell) | found.WrongTurn(cell):
            return found.LeavesTheRoute(cell) if is_legal else Fact.NOT_A_ROUTE
        case found.StrayMark(frame, cell):
            return found.UnexpectedMark(frame, cell)
        case found.Suspects(suspects):
            return found.SuspectBranches(suspects)
        case found.CorrectStep() | found.WrongCharacter():
            return None
    return finding
