"""The real bot on SimCord's simulated server: samples in the terminal, then a page to try it in."""

import logging
import sys
from contextlib import AsyncExitStack
from functools import partial
from io import TextIOWrapper

import discord
import simcord

import solver
from bot.client import create_bot
from bot.errors import StartupError
from bot.hosting import stop_signal
from bot.jobs.turns import Quota
from bot.reply import code_block
from solver.adopting import file_for, generate_for
from solver.assignments import ASSIGNMENTS, DOT
from solver.generating import Kind
from solver.settings.model import Config
from solver.words import listed

say = partial(print, flush=True)
_STAFF_ROLE = "Staff"
_KINDS: tuple[Kind, ...] = ("unsolvable", "loops")


async def run_demo(config: Config, port: int | None, *, serve: bool) -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # Windows would write a file or a pipe in cp1252.
        sys.stdout.reconfigure(encoding="utf-8")
    say("Starting the bot on a simulated Discord server...")
    logging.getLogger("bot.client").setLevel(logging.ERROR)  # Its warnings are about real servers.
    bot = create_bot(_for_the_simulator(config))
    bot.intake.quota = Quota(sys.maxsize)  # SimCord's clock stands still, so no minute would end.
    async with simcord.run(bot, settle_timeout=120) as env, AsyncExitStack() as stack:
        guild = env.create_guild("Class server")
        channel = guild.create_text_channel("mazes")
        people = [guild.add_member(env.create_user(name)) for name in ("student", "teammate")]
        staff_role = guild.create_role(_STAFF_ROLE)
        people.append(guild.add_member(env.create_user("staff"), roles=[staff_role]))
        await _show_samples(people[0], channel, config)
        if not serve:
            return
        await bot.get_partial_messageable(channel.id).send(_greeting(config))
        stop = stop_signal()
        preview = env.preview(channel, viewers=people, layout="channel", port=port)
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError):
            raise StartupError(
                f"I cannot use port {port}. Choose another, or leave it out."
            ) from None
        say(f"\nTry it yourself in a browser, and press Ctrl+C here to stop:\n{page.url}")
        await stop.wait()


def _greeting(config: Config) -> str:
    features = config.features
    commands = {"help": True, "generate": True, "testkit": features.kit, "check": features.check}
    names = listed((f"`/{name}`" for name, is_on in commands.items() if is_on), "or")
    posting = ", or post a maze" if features.solve else ""
    return (
        f"**Your turn.** Type `/` below: try {names}{posting}. Then scroll down to my reply, as "
        "this page may not. Press any button above. To see what a teammate or the staff see, "
        "change the viewer."
    )


def _for_the_simulator(config: Config) -> Config:
    """The host's settings, less those that name real servers, channels, roles and shards."""
    staff_roles = (_STAFF_ROLE,) if config.course.staff_roles else ()
    return config.model_copy(
        update={
            "watch": "all",
            "shard_count": None,
            "shard_ids": None,
            "course": config.course.model_copy(update={"servers": (), "staff_roles": staff_roles}),
        }
    )


async def _show_samples(
    student: simcord.MemberActor, channel: simcord.ChannelHandle, config: Config
) -> None:
    course = config.course.value
    posts = _sample_posts(course)
    for what, text in posts.items():
        post = await student.send(channel, code_block(text))
        reply = channel.last_message
        _print(
            f"The student posts {what}:\n{text}", reply if reply and reply.id > post.id else None
        )
    if config.features.solve and posts:
        last = [*posts.values()][-1]
        traced = await student.slash(channel, "trace", file=("maze.txt", last.encode()))
        _print(
            "The student runs /trace on it.\n", traced.response.message if traced.response else None
        )


def _sample_posts(course: solver.Course) -> dict[str, str]:
    """What a student of this course might post, by what each is. The last is a good maze."""
    assignment = ASSIGNMENTS[course.format]
    last = assignment if course.assignment or course.has_own_characters else DOT
    size = (3, 4) if assignment.counts_corridors else (7, 9)
    try:
        sealed, loops = (generate_for(course, size, 2, assignment.name, kind) for kind in _KINDS)
        another = generate_for(course, None, 3, last.name, "perfect")
    except solver.MazeError:  # The course's ends lie outside mazes of this size.
        return {}
    example = "".join(file_for(course, loops, assignment))
    if assignment.walks:
        output = "".join(solver.trace(solver.walk(solver.parse(DOT.example)))).strip()
    else:
        output = solver.pretty(solver.solve(loops, "shortest"))
    before, floor, after = example.rpartition(course.alphabet(assignment).floor)
    return {
        "a maze": example,
        "a maze with a typo": f"{before}{'?' * len(floor)}{after}",
        "an unsolvable maze": "".join(file_for(course, sealed, assignment)),
        "a program's output": output,
        "another maze": "".join(file_for(course, another, last)),
    }


def _print(action: str, reply: discord.Message | None) -> None:
    answer = f"The bot replies:\n{reply.content}" if reply else "The bot says nothing."
    say(f"\n{'-' * 60}\n{action}\n{answer}")
    for file in reply.attachments if reply else ():
        say(f"[attached: {file.filename}]")
