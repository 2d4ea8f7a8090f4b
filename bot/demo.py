"""The real bot on SimCord's simulated server: samples in the terminal, then a page to try it in."""

from functools import partial

import discord
import simcord

import solver
from bot.client import create_bot
from bot.hosting import stop_signal
from bot.replies.help import EXAMPLE
from bot.replies.reply import code_block

say = partial(print, flush=True)


async def run_demo(port: int | None, *, serve: bool) -> None:
    say("Starting the bot on a simulated Discord server...")
    async with simcord.run(create_bot(), settle_timeout=120) as env:
        guild = env.create_guild("Class server")
        channel = guild.create_text_channel("mazes")
        student = guild.add_member(env.create_user("student"))
        await _show_samples(student, channel)
        if not serve:
            return
        stop = stop_signal()
        async with env.preview(channel, viewers=[student], layout="channel", port=port) as page:
            say(f"\nTry it yourself in a browser, and press Ctrl+C here to stop:\n{page.url}")
            await stop.wait()


async def _show_samples(student: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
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
        await student.send(channel, code_block(text))
        _print(f"The student posts {what}:\n{text}", channel.last_message)
    await student.slash(channel, "trace", file=("dot.txt", dot.encode()))
    _print("The student runs /trace on it.\n", channel.last_message)


def _print(action: str, reply: discord.Message | None) -> None:
    assert reply is not None
    say(f"\n{'-' * 60}\n{action}\nThe bot replies:\n{reply.content}")
    for file in reply.attachments:
        say(f"[attached: {file.filename}]")
