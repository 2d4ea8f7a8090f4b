"""What the bot does, as this host has set it up. Nothing that is turned off is mentioned."""

import solver
from bot.access import Access, Feature
from bot.config import Limits
from bot.replies.reply import Reply, code_block, paragraphs
from solver.assignments import ASSIGNMENTS

_LONGEST_EXAMPLE = 700
_BY = {"recursive": "recursion", "shortest": "a shortest route", "right-hand": "the right hand"}
_TRACED = {"recursive": "the recursion, call by call", "right-hand": "the right-hand walk"}


def help_reply(course: solver.Course, limits: Limits, access: Access, ways_to_post: str) -> Reply:
    example, solves = course.example(), access.features.solve
    shown = code_block(example) if 0 < len(example) <= _LONGEST_EXAMPLE else ""
    opening = f"**Post a maze {ways_to_post}, and I solve it.**" if solves else ""
    if not solves and access.features.check:
        opening = f"**Post your program's output {ways_to_post}, and I check it.**"
    lead = "Try this one:" if solves else "A maze looks like this:"
    is_either = not (course.assignment or course.mazes or course.has_own_characters)
    reads_mazes = access.has("solve") or access.has("check")
    text = paragraphs(
        f"{opening} {lead if shown else ''}".strip(),
        shown,
        *_kinds_of_maze(course),
        course.rule,
        f"Unless you choose, I solve either by {_BY[course.algorithm]}." * (is_either and solves),
        *(f"- {line}" for line, feature in _commands(course).items() if access.has(feature)),
        "Many other forms work too. If I cannot tell what is what, a command's `wall`, `start` "
        "and `end` settle it." * reads_mazes,
        notes=[
            f"Limits: {limits.largest_file_mib:g} MiB a file, "
            f"{solver.counted(limits.cells, 'cell')} a maze, "
            f"{solver.counted(limits.mazes_per_message, 'maze')} a message, "
            f"{solver.counted(limits.requests_per_minute, 'request')} a minute."
        ],
    )
    return Reply(text)


def _kinds_of_maze(course: solver.Course) -> list[str]:
    if course.has_own_characters or (course.mazes and not course.assignment):
        return [course.legend]
    return [each.introduction for each in ASSIGNMENTS.values() if course.handout in (each, None)]


def _commands(course: solver.Course) -> dict[str, Feature | None]:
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
