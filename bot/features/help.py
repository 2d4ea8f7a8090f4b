"""`/help`: what the bot does, as this host has set it up. What is off is not mentioned."""

from dataclasses import dataclass

import solver
from bot.access import Feature
from bot.config import Config
from bot.reply import Reply, code_block, paragraphs
from bot.request import Request, Task
from solver.adopting import example_for

_LONGEST_EXAMPLE = 700
_BY = {
    "recursive": "recursion",
    "shortest": "the shortest path",
    "right-hand": "the right-hand rule",
}
_OTHER_CHARACTERS = "If your maze uses other characters, set the options `wall`, `start` and `end`."


@dataclass(frozen=True)
class Help(Task):
    ways_to_post: str

    @classmethod
    def of(cls, config: Config, reads_messages: bool) -> "Help":
        channel = "in a channel" if config.watch == "all" else "in a watched channel"
        way = channel if reads_messages and config.watch else "with a mention of me"
        return cls(way if config.course.servers else f"{way} or in a DM")

    def run(self, request: Request) -> list[Reply]:
        course, limits, access = request.course, request.limits, request.access
        solves = access.features.solve
        opening, lead = "", "A maze looks like this:"
        if solves:
            opening, lead = (
                f"**Post a maze {self.ways_to_post}, and I'll solve it.**",
                "Try this one:",
            )
        elif access.features.check:
            opening = f"**Post your program's output {self.ways_to_post}, and I'll check it.**"
        example = example_for(course)
        shown = code_block(example) if 0 < len(example) <= _LONGEST_EXAMPLE else ""
        reads_mazes = access.has("solve") or access.has("check")
        text = paragraphs(
            f"{opening} {lead if shown else ''}".strip(),
            shown,
            course.legend,
            course.rule,
            *(f"- {line}" for line, feature in _commands(course).items() if access.has(feature)),
            _OTHER_CHARACTERS if reads_mazes and not course.legend else "",
            notes=[
                f"Limits: {limits.largest_file_mib:g} MiB a file, "
                f"{solver.counted(limits.cells, 'cell')} a maze, "
                f"{solver.counted(limits.mazes_per_message, 'maze')} a message, "
                f"{solver.counted(limits.requests_per_minute, 'request')} a minute."
            ],
        )
        return [Reply(text)]


def _commands(course: solver.Course) -> dict[str, Feature | None]:
    """The line on each command, and the feature that must be on for it to be shown."""
    uses = f"It uses {_BY[course.algorithm]} unless you pick another algorithm."
    kit = "this course's mazes" if course.mazes else "mazes"
    return {
        f"`/solve` takes a maze file. {uses}": "solve",
        "`/trace` shows every step.": "solve",
        "`/check` finds where your program's output goes wrong.": "check",
        f"`/testkit` has {kit} to test your program on.": "kit",
        "`/generate` makes a new maze.": None,
    }
