"""The `mazebot` command."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import click
import discord

from bot.errors import StartupError
from bot.hosting import serve
from bot.loading import load_config
from solver.settings.model import Config

_config_option = partial(
    click.option,
    "--config",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="By default config.toml, if there is one.",
)


@click.group(invoke_without_command=True)
@click.version_option(package_name="mazebot", message="mazebot %(version)s")
@_config_option(envvar="MAZEBOT_CONFIG")
@click.pass_context
def app(context: click.Context, /, config: Path | None) -> None:
    """Run the maze bot on Discord."""
    # The bot has no use for voice, so a warning about its libraries would only worry the host.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if context.invoked_subcommand:
        context.obj = config
        return
    # discord.py logs whole messages at DEBUG, which is why the level is not a setting.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    _run(serve, config)


@app.command()
@_config_option()
@click.option("--port", type=int, help="By default, any free one.")
@click.option("--serve/--no-serve", default=True, help="Serve the page after printing the samples.")
@click.pass_obj
def demo(earlier: Path | None, /, config: Path | None, port: int | None, serve: bool) -> None:
    """Try the bot on a simulated server. It needs no token, and follows your settings."""
    if not find_spec("simcord"):
        raise SystemExit('The demo needs its extra: in the project, run pip install ".[demo]".')
    from bot.demo import run_demo

    _run(partial(run_demo, port=port, serve=serve), config or earlier)


def _run(main: Callable[[Config], Coroutine[None, None, None]], path: Path | None) -> None:
    try:
        asyncio.run(main(load_config(path)))
    except StartupError as error:
        raise SystemExit(str(error)) from None
