"""`/help`: what the bot does, as this host has set it up. What is off is not mentioned."""

from dataclasses import dataclass

import solver
from bot.access import Access, Feature
from bot.reply import Reply, code_block, paragraphs
from bot.request import Request, Task, TaskLimits
from solver.adopting import example_for
from solver.words import counted

_LONGEST_EXAMPLE = 700
_BY = {
    "recursive": "recursion",
    "shortest": "the shortest path",
    "right-hand": "the right-hand rule",
}
_TESTER = "Drag its `maze` folder into `src`, run `MazeTester`, and give `results.zip` to `/check`."
_OTHER_CHARACTERS = "If your maze uses other characters, set the options `wall`, `start` and `end`."


@dataclass(frozen=True)
class Help(Task):
    ways_to_post: str

    def run(self, request: Request) -> list[Reply]:
        course, access = request.course, request.access
        lead = "Try this one:" if access.in_public.has("solve") else "A maze looks like this:"
        example = example_for(course)
        shown = code_block(example) if 0 < len(example) <= _LONGEST_EXAMPLE else ""
        has_options = access.has("solve") or (
            access.has("check") and request.may_check_in_other_characters
        )
        text = paragraphs(
            f"{self._opening(access.in_public)} {lead if shown else ''}".strip(),
            shown,
            course.legend,
            course.rule,
            *(f"- {line}" for line in _commands(course, access)),
            _OTHER_CHARACTERS if has_options and not course.legend else "",
            notes=[_limits(request.limits, access)],
        )
        return [Reply(text)]

    def _opening(self, student: Access) -> str:
        if student.has("solve"):
            return f"**Post a maze {self.ways_to_post}, and I'll solve it.**"
        if student.may_show("check"):
            return f"**Post your program's output {self.ways_to_post}, and I'll check it.**"
        if student.has("check"):
            return "**Give your program's output to `/check`. Only you see my reply.**"
        return ""


def _commands(course: solver.Course, access: Access) -> list[str]:
    """A line on each command that this user may run."""
    uses = f"It uses {_BY[course.algorithm]} unless you pick another algorithm."
    mazes = "this course's mazes" if course.mazes else "mazes"
    kit = f"`/testkit` has {mazes} to test your program on."
    needs: dict[str, Feature | None] = {
        f"{kit} {_TESTER}" if course.has_tester and access.has("check") else kit: "kit",
        "`/check` finds where your output goes wrong.": "check",
        f"`/solve` takes a maze file. {uses}": "solve",
        "`/trace` shows every step.": "solve",
        "`/generate` makes a new maze.": None,
    }
    return [line for line, feature in needs.items() if access.has(feature)]


def _limits(limits: TaskLimits, access: Access) -> str:
    applies = {
        f"{limits.largest_file_mib:g} MiB a file": access.has("solve") or access.has("check"),
        f"{counted(limits.cells, 'cell')} a maze": True,
        f"{counted(limits.mazes_per_message, 'maze')} a message": access.has("solve"),
        f"{counted(limits.requests_per_minute, 'request')} a minute": True,
    }
    return f"Limits: {', '.join(limit for limit in applies if applies[limit])}."
