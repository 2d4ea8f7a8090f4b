import logging
from types import SimpleNamespace

import discord
import pytest

from bot import Config, create_bot


@pytest.fixture
def settings():
    """Override with `pytest.mark.parametrize("settings", [...])` to configure the bot."""
    return {}


@pytest.fixture
def simcord_bot(settings):
    return create_bot(Config(**settings))


@pytest.fixture
async def server(simcord_env, settings, caplog):
    """The real bot in a simulated class server. Any logged error fails the test."""
    simcord_env.settle_timeout = 60
    guild = simcord_env.create_guild()
    channel = guild.create_text_channel("mazes")
    student, teammate = (guild.add_member(simcord_env.create_user(name)) for name in ("one", "two"))

    async def post(content="", *attachments, where=channel):
        """Post a message, and return the bot's replies to it."""
        message = await student.send(where, content, attachments=attachments)
        return [reply for reply in where.history() if reply.id > message.id]

    async def slash(name, **options):
        return (await student.slash(channel, name, **options)).response

    async def press_old(id, text="Old", **message):
        """Press a button with this id, on a message that the bot sent before it last started."""
        view = discord.ui.View().add_item(discord.ui.Button(label="Old", custom_id=id))
        view.stop()
        old = await simcord_env.bot.get_channel(channel.id).send(text, view=view, **message)
        return (await student.click(old, label="Old")).response

    async def restart():
        await simcord_env.restart_bot(create_bot(Config(**settings)))

    yield SimpleNamespace(
        env=simcord_env,
        guild=guild,
        channel=channel,
        student=student,
        teammate=teammate,
        post=post,
        slash=slash,
        press_old=press_old,
        restart=restart,
    )
    assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
