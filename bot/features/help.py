"""`/help`: what the bot does, as this host has set it up. What is off is not mentioned."""

from dataclasses import dataclass

import solver
from bot.access import Feature
from bot.config import Config
from bot.reply import Reply, code_block, paragraphs
from bot.request import Request, Task
from solver.assignments import ASSIGNMENTS

_LONGEST_EXAMPLE = 700
_BY = {"recursive": "recursion", "shortest": "a shortest route", "right-hand": "the right hand"}
_TRACED = {"recursive": "the recursion, call by call", "right-hand": "the right-hand walk"}
_OTHER_FORMS = (
    "Many other forms work too. If I cannot tell what is what, a command's `wall`, `start` and "
    "`end` settle it."
)


@dataclass(frozen=True)
class Help(Task):
    ways_to_post: str

    @classmethod
    def of(cls, config: Config, reads_messages: bool) -> "Help":
        ways = "by mentioning me" if config.course.servers else "by mentioning me or in a DM"
        channel = "a channel" if config.watch == "all" else "a watched channel"
        return cls(f"in {channel}, or {ways}" if reads_messages and config.watch else ways)

    def run(self, request: Request) -> list[Reply]:
        course, limits, access = request.course, request.limits, request.access
        solves = access.features.solve
        opening, lead = "", "A maze looks like this:"
        if solves:
            opening, lead = f"**Post a maze {self.ways_to_post}, and I solve it.**", "Try this one:"
        elif access.features.check:
            opening = f"**Post your program's output {self.ways_to_post}, and I check it.**"
        example = course.example()
        shown = code_block(example) if 0 < len(example) <= _LONGEST_EXAMPLE else ""
        serves_both = not (course.assignment or course.mazes or course.has_own_characters)
        default = f"Unless you choose, I solve either by {_BY[course.algorithm]}."
        text = paragraphs(
            f"{opening} {lead if shown else ''}".strip(),
            shown,
            *_kinds_of_maze(course),
            course.rule,
            default if serves_both and solves else "",
            *(f"- {line}" for line, feature in _commands(course).items() if access.has(feature)),
            _OTHER_FORMS if access.has("solve") or access.has("check") else "",
            notes=[
                f"Limits: {limits.largest_file_mib:g} MiB a file, "
                f"{solver.counted(limits.cells, 'cell')} a maze, "
                f"{solver.counted(limits.mazes_per_message, 'maze')} a message, "
                f"{solver.counted(limits.requests_per_minute, 'request')} a minute."
            ],
        )
        return [Reply(text)]


def _kinds_of_maze(course: solver.Course) -> list[str]:
    if course.has_own_characters or (course.mazes and not course.assignment):
        return [course.legend]
    return [each.introduction for each in ASSIGNMENTS.values() if course.handout in (each, None)]


def _commands(course: solver.Course) -> dict[str, Feature | None]:
    """The line on each command, and the feature that must be on for it to be shown."""
    traced = _TRACED[course.traced] if course.handout else "the right-hand walk or the recursion"
    by_name = " It finds this course's mazes by name." if course.mazes else ""
    kit = "this course's mazes" if course.mazes else "test mazes"
    return {
        f"`/solve` takes a file or text. It is {course.algorithm} unless you say.": "solve",
        f"`/trace` steps through {traced}.": "solve",
        "`/check` finds where your program's output first goes wrong, privately. "
        f"It takes a zip of them too.{by_name}": "check",
        "`/generate` makes a maze from a seed.": None,
        f"`/testkit` has {kit} with their expected outputs.": "kit",
    }
