"""What the bot does, as this host has set it up."""

import solver
from bot.access import Access, Feature
from bot.config import Config
from bot.memory import largest_file_mib
from bot.replies.reply import Reply, code_block, paragraphs

EXAMPLE = """\
3
4
#########
#S    # #
# ### # #
#   #   #
### ### #
#     #E#
#########
"""
DOT_EXAMPLE = """\
#######
#...#F#
..#.#.#
#.#...#
#######
"""
_INTRODUCTIONS: dict[solver.Format, str] = {
    "corridor": "A **corridor** maze has its size on top, then `#`, spaces, `S` and `E`. "
    "Its handout solves it by recursion.",
    "dot": "A **dot** maze has `#`, `.` and `F`, and starts at the gap in its border. "
    "Its handout walks it with the right hand on the wall.",
}
_BY = {"recursive": "recursion", "shortest": "a shortest route", "right-hand": "the right hand"}


def help_reply(config: Config, access: Access, *, reads_messages: bool) -> Reply:
    assignment, limits = config.course.assignment, config.limits
    ways = "by mentioning me" if config.course.servers else "by mentioning me or in a DM"
    if reads_messages and config.watch:
        ways = f"in {'a' if config.watch == 'all' else 'a watched'} channel, or {ways}"
    traced = {
        "corridor": "the recursion, call by call",
        "dot": "the right-hand walk",
        None: "the right-hand walk or the recursion",
    }
    commands: dict[str, Feature | None] = {
        f"`/solve` takes a file or text. It is {config.course.algorithm} unless you say.": "solve",
        f"`/trace` steps through {traced[assignment]}.": "solve",
        "`/check` finds where your program's output first goes wrong, privately. "
        "It takes a zip of them too.": "check",
        "`/generate` makes a maze from a seed.": None,
        "`/testkit` has test mazes with their expected outputs.": "kit",
    }
    text = paragraphs(
        f"**Post a maze {ways}, and I solve it.** Try this one:"
        if access.features.solve
        else "**Solving is turned off here.** A maze looks like this:",
        code_block(DOT_EXAMPLE if assignment == "dot" else EXAMPLE),
        *(words for name, words in _INTRODUCTIONS.items() if assignment in (name, None)),
        ""
        if assignment
        else f"Unless you choose, I solve either by {_BY[config.course.algorithm]}.",
        *(f"- {line}" for line, feature in commands.items() if access.has(feature)),
        "Many other forms work too. If I cannot tell what is what, a command's `wall`, `start` "
        "and `end` settle it.",
        notes=[
            f"Limits: {largest_file_mib(limits):g} MiB a file, "
            f"{solver.counted(limits.cells, 'cell')} a maze, "
            f"{solver.counted(limits.mazes_per_message, 'maze')} a message, "
            f"{solver.counted(limits.requests_per_minute, 'request')} a minute."
        ],
    )
    return Reply(text)
