"""The `mazebot` command."""

import asyncio
import logging
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import discord
import typer

from bot.config import load_config
from bot.errors import StartupError
from bot.hosting import serve

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def run(
    context: typer.Context,
    config: Annotated[
        Path | None,
        typer.Option(envvar="MAZEBOT_CONFIG", help="By default config.toml, if there is one."),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Run the maze bot on Discord."""
    if version:
        print("mazebot", metadata.version("mazebot"))
        raise typer.Exit
    # The bot has no use for voice, so a warning about its libraries would only worry the host.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if context.invoked_subcommand:
        context.obj = config
        return
    # discord.py logs whole messages at DEBUG, which is why the level is not a setting.
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    try:
        asyncio.run(serve(load_config(config)))
    except StartupError as error:
        raise SystemExit(str(error)) from None


@app.command()
def demo(
    context: typer.Context,
    port: Annotated[int | None, typer.Option(help="By default, any free one.")] = None,
    serve: Annotated[bool, typer.Option(help="Serve the page after printing the samples.")] = True,
) -> None:
    """Try the bot on a simulated server. It needs no token, and follows your settings."""
    if not find_spec("simcord"):
        raise SystemExit('The demo needs its extra: in the project, run pip install ".[demo]".')
    from bot.demo import run_demo

    try:
        asyncio.run(run_demo(load_config(context.obj), port, serve=serve))
    except StartupError as error:
        raise SystemExit(str(error)) from None
