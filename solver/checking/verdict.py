"""What a check concludes."""

from dataclasses import dataclass, field, replace

from solver.advice import Place
from solver.checking.judgement import Judgement, RouteVerdict, Subject
from solver.drawing.comparison import Comparison
from solver.maze import Direction
from solver.search.recursive import HANDOUT_ORDER
from solver.words import sentences

_SEVERAL_CAUSES = "The output does not show which mistake is yours. These are some that give it."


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
    """For a trace, the branches that may be at fault, such as `west/left`, likeliest first."""
    _judgement: Judgement | None = field(default=None, kw_only=True, repr=False, compare=False)
    """The judgement behind this verdict. `solver.runs` uses it to compare outputs."""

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
    names = tuple(cause.name for cause in judgement.causes)
    hints = [cause.hint for cause in judgement.causes if cause.hint]
    if len(hints) + bool(judgement.suspects) > 1:
        hints.insert(0, _SEVERAL_CAUSES)
    notes = (note.said(place, reveals) for note in judgement.notes)
    return Verdict(
        route=judgement.route,
        drawing_matches=judgement.drawing_matches,
        cause=next(iter(names), None),
        message=sentences(*(fact.said(place, reveals) for fact in judgement.facts), *hints),
        excerpt=judgement.excerpt,
        comparison=judgement.comparison,
        step=judgement.step,
        facing=judgement.facing,
        notes=(*filter(None, notes), *maze_notes),
        summary=_headline(judgement),
        causes=names,
        suspects=judgement.suspects,
        _judgement=judgement,
    )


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
