"""The real bot on SimCord's simulated server: samples in the terminal, then a page to try it in."""

from contextlib import AsyncExitStack
from functools import partial

import discord
import simcord

import solver
from bot.client import create_bot
from bot.config import Config
from bot.errors import StartupError
from bot.hosting import stop_signal
from bot.replies.help import EXAMPLE
from bot.replies.reply import code_block

say = partial(print, flush=True)
_WHAT_TO_TRY = (
    "**Your turn.** Type `/` below: try `/help`, `/generate` or `/testkit`, or post a maze. "
    "Press any button above. To see what a teammate sees, change the viewer."
)


async def run_demo(config: Config, port: int | None, *, serve: bool) -> None:
    say("Starting the bot on a simulated Discord server...")
    bot = create_bot(_for_the_simulator(config))
    async with simcord.run(bot, settle_timeout=120) as env, AsyncExitStack() as stack:
        guild = env.create_guild("Class server")
        channel = guild.create_text_channel("mazes")
        people = [guild.add_member(env.create_user(name)) for name in ("student", "teammate")]
        await _show_samples(people[0], channel, config)
        if not serve:
            return
        await bot.get_partial_messageable(channel.id).send(_WHAT_TO_TRY)
        stop, preview = (
            stop_signal(),
            env.preview(channel, viewers=people, layout="channel", port=port),
        )
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError):
            raise StartupError(
                f"I cannot use port {port}. Choose another, or leave it out."
            ) from None
        say(f"\nTry it yourself in a browser, and press Ctrl+C here to stop:\n{page.url}")
        await stop.wait()


def _for_the_simulator(config: Config) -> Config:
    """The host's settings, less those that name real servers, channels and shards.

    SimCord's clock stands still, so a limit on requests a minute would be one for good.
    """
    return config.model_copy(
        update={
            "watch": "all",
            "shard_count": None,
            "shard_ids": None,
            "course": config.course.model_copy(update={"servers": ()}),
            "limits": config.limits.model_copy(update={"requests_per_minute": 10**9}),
        }
    )


async def _show_samples(
    student: simcord.MemberActor, channel: simcord.ChannelHandle, config: Config
) -> None:
    dot = solver.maze_file(solver.generate(seed=3, format="dot"), "dot")
    loops = solver.generate((3, 4), seed=2, kind="loops")
    posts = {
        "a corridor maze": EXAMPLE,
        "a maze with a typo": EXAMPLE.replace("#S ", "#S?"),
        "an unsolvable maze": solver.maze_file(
            solver.generate((3, 4), kind="unsolvable"), "corridor"
        ),
        "a program's output": solver.pretty(solver.solve(loops, "shortest")),
        "a dot maze": dot,
    }
    for what, text in posts.items():
        post = await student.send(channel, code_block(text))
        reply = channel.last_message
        _print(
            f"The student posts {what}:\n{text}", reply if reply and reply.id > post.id else None
        )
    if config.features.solve:
        traced = await student.slash(channel, "trace", file=("dot.txt", dot.encode()))
        _print(
            "The student runs /trace on it.\n", traced.response.message if traced.response else None
        )


def _print(action: str, reply: discord.Message | None) -> None:
    answer = f"The bot replies:\n{reply.content}" if reply else "The bot says nothing."
    say(f"\n{'-' * 60}\n{action}\n{answer}")
    for file in reply.attachments if reply else ():
        say(f"[attached: {file.filename}]")
