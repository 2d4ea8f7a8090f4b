"""Forms: what opens when a command is given nothing to work on, and what is read back from it."""

from typing import Any

import discord
from cachetools import TTLCache
from discord import ui

from bot.commands.sources import given
from bot.controls import LONGEST_ID, Command, Control, FindButton, GoToButton
from bot.errors import RefusalError
from bot.request import Purpose, Source

TEXT_BOX_LIMIT = 4000
_TITLES = {"solve": "Solve maze", "trace": "Trace maze", "check": "Check solution"}

_mazes_attached: TTLCache[int, discord.Attachment] = TTLCache(1000, ttl=600)
"""Links to the mazes that were attached to `/check` with no output. An id has no room for one."""


def remember(maze: discord.Attachment) -> int:
    """Keep the link to a maze until its form comes back. Return its `Command.maze_file`."""
    _mazes_attached[maze.id] = maze
    return maze.id


def paste_or_upload(command: Command) -> ui.Modal:
    """A text box and a file picker for each thing that the command reads."""
    if len(command.id) > LONGEST_ID:
        raise RefusalError("Those options are too long for a form. Attach the file to the command.")
    fields: dict[str, ui.Item[ui.Modal]] = {}
    for purpose in _purposes(command):
        fields[f"Paste the {purpose}"] = ui.TextInput(
            custom_id=f"{purpose}-text", style=discord.TextStyle.paragraph, required=False
        )
        fields[f"Or upload the {purpose}"] = ui.FileUpload(
            custom_id=f"{purpose}-file",
            required=False,
            max_values=10 if command.name == "check" else 1,
        )
    return _form(_TITLES[command.name], command, fields)


def sources(interaction: discord.Interaction, command: Command) -> list[Source]:
    """What was put in a `paste_or_upload` form."""
    found: list[Source] = []
    for purpose in _purposes(command):
        text = typed_in(interaction, f"{purpose}-text")
        # A text box drops the end of a longer paste without a word, and then trims what is left.
        if len(text) > TEXT_BOX_LIMIT - 4:
            raise RefusalError(
                f"Your paste was cut at the form's {TEXT_BOX_LIMIT:,} characters. "
                "Save all of it to a file, and upload that."
            )
        found += given(purpose, *_files(interaction, f"{purpose}-file"), text)
    if command.name == "check" and not any(source.sent_as == "output" for source in found):
        raise RefusalError("The form had no output. Paste it or upload a file.")
    if command.maze_file and not any(source.sent_as == "maze" for source in found):
        if command.maze_file not in _mazes_attached:
            raise RefusalError("I no longer have the maze that you attached. Please start again.")
        found += given("maze", _mazes_attached[command.maze_file])
    if not found:
        raise RefusalError("The form was empty. Paste a maze or upload a file.")
    return found


def go_to_step(button: GoToButton) -> ui.Modal:
    number = ui.TextInput[ui.Modal](custom_id="step", max_length=12)
    return _form("Go to a step", button, {"Step number": number})


def find_verdict() -> ui.Modal:
    name = ui.TextInput[ui.Modal](custom_id="name", placeholder="team07 loops", max_length=200)
    return _form("Find a verdict", FindButton(), {"Words from its folder and its file": name})


def typed_in(interaction: discord.Interaction, box: str) -> str:
    """What was typed in the text box with this id."""
    return _field(interaction, box).get("value") or ""


def _purposes(command: Command) -> list[Purpose]:
    return ["output", "maze"] if command.name == "check" else ["maze"]


def _form(title: str, control: Control, fields: dict[str, ui.Item[ui.Modal]]) -> ui.Modal:
    form = ui.Modal(title=title, custom_id=control.id)
    for label, field in fields.items():
        form.add_item(ui.Label(text=label, component=field))
    form.stop()  # Its answer is routed by id, and discord.py does not store a finished form.
    return form


def _field(interaction: discord.Interaction, id: str) -> dict[str, Any]:
    data: Any = interaction.data
    fields = (label.get("component", {}) for label in data["components"])
    return next((field for field in fields if field.get("custom_id") == id), {})


def _files(interaction: discord.Interaction, id: str) -> list[discord.Attachment]:
    data: Any = interaction.data
    # discord.py builds these itself only for a form that it has stored.
    return [
        discord.Attachment(data=data["resolved"]["attachments"][file], state=interaction._state)
        for file in _field(interaction, id).get("values") or ()
    ]
