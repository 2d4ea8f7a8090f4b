"""What the bot does, as this host has set it up."""

import solver
from bot.config import Config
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


def help_reply(config: Config, *, reads_messages: bool) -> Reply:
    on, limits = config.features, config.limits
    ways = "by mentioning me or in a DM"
    if reads_messages and config.watch:
        ways = f"in {'a' if config.watch == 'all' else 'a watched'} channel, {ways}"
    commands = {
        "`/solve` takes a file or text, and has three algorithms.": on.solve,
        "`/trace` steps through the right-hand walk.": on.solve,
        "`/check` finds where your program's output first goes wrong, privately.": on.check,
        "`/generate` makes a maze from a seed.": True,
        "`/testkit` has test mazes with their expected outputs.": on.kit,
    }
    text = paragraphs(
        f"**Post a maze {ways}, and I solve it.** Try this one:"
        if on.solve
        else "**Solving is turned off here.** A maze looks like this:",
        code_block(EXAMPLE),
        *(f"- {line}" for line, offered in commands.items() if offered),
        "Dot mazes (`#`, `.`, `F`) and many others work too. If I cannot tell what is what, "
        "set `wall`, `start` or `end`.",
        notes=[
            f"Limits: {limits.file_mib:g} MiB a file, "
            f"{solver.counted(limits.cells, 'cell')} a maze, "
            f"{solver.counted(limits.mazes_per_message, 'maze')} a message, "
            f"{solver.counted(limits.requests_per_minute, 'request')} a minute."
        ],
    )
    return Reply(text)
