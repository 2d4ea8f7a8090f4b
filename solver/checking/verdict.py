"""What a check concludes."""

from dataclasses import dataclass, field

from solver.checking.findings import Judgement, RouteVerdict
from solver.checking.phrases import plain_summary
from solver.drawing.comparison import Comparison
from solver.maze import Direction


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
            object.__setattr__(self, "summary", plain_summary(self.route, self.drawing_matches))

    @property
    def passed(self) -> bool:
        return self.route == "match" and self.drawing_matches
