"""Verdicts for a course that does not want its solutions revealed.

Such a verdict speaks only of what the student's own output holds. Otherwise a student could learn
the route by checking an unsolved maze a few times.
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
    """The finding without what would have been right, or None if that leaves nothing to say."""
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
