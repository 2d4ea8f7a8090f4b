"""What a check concludes."""

from dataclasses import dataclass, field, replace

from solver.advice import Place, worded_for
from solver.judging.judgement import Judgement, RouteVerdict, Subject
from solver.maze import Comparison, Direction
from solver.mistakes.evidence import Trail, fingerprint, in_words, places_in
from solver.mistakes.ranking import likely_mistakes, suspects_in
from solver.outputs.answers import Drawing, Trace, drawn_cells
from solver.problem import Problem
from solver.search.recursive import depth_first
from solver.words import sentences


@dataclass(frozen=True)
class Verdict:
    """The result of a check.

    The route and the drawing are judged apart, as the course grades them.
    """

    route: RouteVerdict
    drawing_matches: bool
    """Whether all that is printed, the route aside, follows the rules. That includes the ending."""
    cause: str | None
    """The name of a known mistake, only if simulating it reproduces the whole output."""
    message: str
    """The first difference, and then its likely cause or what to do. It follows `summary`."""
    excerpt: str = ""
    """Expected beside actual, cropped around the first difference."""
    comparison: Comparison | None = None
    step: int | None = None
    """For a trace, the step of the right-hand walk at which it most likely goes wrong."""
    facing: Direction | None = None
    """For a trace, the way that the walk faces at the start."""
    notes: tuple[str, ...] = ()
    summary: str = ""
    """A headline: what happened, in one sentence."""
    causes: tuple[str, ...] = ()
    """Every known mistake that reproduces the output. `cause` is the first."""
    suspects: tuple[str, ...] = ()
    """The branches or calls that may be at fault, such as `west/left`, likeliest first."""
    _trail: Trail | None = field(default=None, kw_only=True, repr=False, compare=False)
    """What the output showed, for `solver.runs` to compare with the other outputs."""

    def __post_init__(self) -> None:
        if not self.summary:  # Other programs make verdicts of their own, and give no headline.
            headline = "Your output is correct." if self.passed else "Your output isn't correct."
            object.__setattr__(self, "summary", headline)

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches


def verdict_of(
    judgement: Judgement, maze_notes: tuple[str, ...], place: Place, reveals: bool
) -> Verdict:
    """A judgement as the student reads it.

    Unless it `reveals`, it speaks only of what the student's own output holds. Otherwise a student
    could learn the route by checking an unsolved maze a few times.
    """
    reveals = reveals or judgement.route == "match"  # Then the output has the answer already.
    if not reveals:
        judgement = replace(judgement, excerpt="", comparison=None, step=None)
    trail = _trail_of(judgement)
    mistakes = likely_mistakes([trail]) if trail else []
    causes = tuple(each.cause for each in mistakes if each.cause)
    step = judgement.step and next((each.step for each in mistakes if each.step), judgement.step)
    fact = judgement.fact
    what_next = in_words(mistakes, most=2, with_steps=bool(step)) or fact.tip
    return Verdict(
        route=judgement.route,
        drawing_matches=judgement.drawing_matches,
        cause=next(iter(causes), None),
        message=worded_for(place, sentences(fact.text if reveals else fact.discreet, what_next)),
        excerpt=judgement.excerpt,
        comparison=judgement.comparison,
        step=step,
        facing=judgement.facing,
        notes=(*filter(None, judgement.notes), *maze_notes),
        summary=fact.headline,
        causes=causes,
        suspects=suspects_in(mistakes),
        _trail=trail,
    )


def _trail_of(judgement: Judgement) -> Trail | None:
    """What a judged output showed. It is None for a maze that must be refused."""
    problem, answer, shown = judgement.problem, judgement.answer, judgement.shown
    if problem is None:
        return None
    trail = Trail(problem, judgement.passed, judgement.evident)
    if judgement.subject is Subject.OTHER_MAZE:
        return trail
    places, in_order = places_in(answer, shown, problem.maze)
    timeline = answer.timeline if isinstance(answer, Trace) else None
    trail = replace(trail, places=places, in_order=in_order, timeline=timeline)
    if judgement.ends_badly:  # No simulated mistake has a crash or a false claim as well.
        return trail
    return replace(trail, shown=shown, drawn=_fingerprint_of(judgement, problem))


def _fingerprint_of(judgement: Judgement, problem: Problem) -> int | None:
    """The fingerprint of the answer as the handout would draw it, whatever its own layout."""
    answer, shown = judgement.answer, judgement.shown
    if judgement.subject is Subject.NO_PATH:
        return fingerprint(None)
    if isinstance(answer, Drawing) and answer.cells is not None:
        return fingerprint(answer.cells)
    route = shown.route if shown and not shown.spare_marks else None
    if judgement.route == "match" and problem.goal == "exact":
        route = depth_first(problem.maze, problem.order)
    return fingerprint(drawn_cells(problem.maze, route)) if route else None
