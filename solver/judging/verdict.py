"""What a check concludes."""

from dataclasses import dataclass, field, replace

from solver.advice import Place
from solver.judging.judgement import Judgement, RouteVerdict, Subject
from solver.maze import HANDOUT_ORDER, Comparison, Direction
from solver.mistakes.mistake import in_words
from solver.mistakes.ranking import likely_mistakes, suspects_in
from solver.mistakes.trail import Trail, fingerprint, places_in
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
    """The first difference: where, what was expected, what was found, and the rule."""
    excerpt: str = ""
    """Expected beside actual, cropped around the first difference."""
    comparison: Comparison | None = None
    step: int | None = None
    """For a trace, the step of the right-hand walk at which it most likely goes wrong."""
    facing: Direction | None = None
    """For a trace, the way that the walk faces at the start."""
    notes: tuple[str, ...] = ()
    summary: str = ""
    """A headline: what was judged, and how it fared."""
    causes: tuple[str, ...] = ()
    """Every known mistake that reproduces the output. `cause` is the first."""
    suspects: tuple[str, ...] = ()
    """The branches or calls that may be at fault, such as `west/left`, likeliest first."""
    _trail: Trail | None = field(default=None, kw_only=True, repr=False, compare=False)
    """What the output showed, for `solver.runs` to compare with the other outputs."""

    def __post_init__(self) -> None:
        if not self.summary:  # Other programs make verdicts of their own, and give no headline.
            object.__setattr__(self, "summary", _drawing_headline(self.route, self.drawing_matches))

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
    facts = (fact.said(place, reveals) for fact in judgement.facts)
    notes = (note.said(place, reveals) for note in judgement.notes)
    return Verdict(
        route=judgement.route,
        drawing_matches=judgement.drawing_matches,
        cause=next(iter(causes), None),
        message=sentences(*facts, in_words(mistakes, most=2, with_steps=bool(step))),
        excerpt=judgement.excerpt,
        comparison=judgement.comparison,
        step=step,
        facing=judgement.facing,
        notes=(*filter(None, notes), *maze_notes),
        summary=_headline(judgement),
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


def _headline(judgement: Judgement) -> str:
    problem, subject = judgement.problem, judgement.subject
    route, tidy = judgement.route, judgement.drawing_matches
    if isinstance(subject.value, tuple):
        merit = 0 if route != "match" else 2 if tidy else 1
        return str(subject.value[: merit + 1][-1])
    assert problem is not None
    in_own_order = problem.goal == "exact" and problem.order != HANDOUT_ORDER
    goals = {"any": "legal", "shortest": "a shortest one"}
    goal = "the first in this order" if in_own_order else goals.get(problem.goal, "")
    if subject is Subject.DRAWING:
        return _drawing_headline(route, tidy, goal)
    if subject is Subject.WALK:
        outcome = "goes wrong" if route == "wrong" else _outcome(route)
        form = "" if tidy else "The frames do not follow the rules."
        return sentences(f"The walk {outcome}.", form)
    form = "" if tidy or route == "wrong" else "The output does not follow the rules."
    return sentences(f"The route {_outcome(route, goal)}.", form)


def _drawing_headline(route: RouteVerdict, drawing_matches: bool, goal: str = "") -> str:
    follows = "follows" if drawing_matches else "does not follow"
    return f"The route {_outcome(route, goal)}. The drawing {follows} the rules."


def _outcome(route: RouteVerdict, goal: str = "") -> str:
    """The words that follow "The route". `goal` is the route wanted, if not the handout's."""
    return {
        "match": f"is {goal}" if goal else "matches the handout's",
        "different": "reaches the end, but is not " + (goal or "the handout's"),
        "wrong": "is wrong",
    }[route]
