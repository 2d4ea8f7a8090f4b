"""The forms that open when a command is given nothing to work on."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord
from discord import ui

from bot.sources import TEXT_BOX_LIMIT, Source, given

_OPEN_FOR = 3600


class PasteOrUpload(ui.Modal):
    """A text box and a file picker for each subject. `submit` gets each subject's sources."""

    def __init__(
        self,
        title: str,
        subjects: list[str],
        submit: Callable[[discord.Interaction, list[list[Source]]], Awaitable[None]],
    ) -> None:
        super().__init__(title=title, timeout=_OPEN_FOR)
        self._submit = submit
        self._fields: list[tuple[ui.TextInput[ui.Modal], ui.FileUpload[ui.Modal]]] = []
        for subject in subjects:
            text: ui.TextInput[ui.Modal] = ui.TextInput(
                custom_id=f"{subject}-text", style=discord.TextStyle.paragraph, required=False
            )
            upload: ui.FileUpload[ui.Modal] = ui.FileUpload(
                custom_id=f"{subject}-file", required=False
            )
            self.add_item(ui.Label(text=f"Paste the {subject}", component=text))
            self.add_item(ui.Label(text=f"Or upload the {subject}", component=upload))
            self._fields.append((text, upload))

    async def on_submit(self, interaction: discord.Interaction) -> None:
        await self._submit(
            interaction,
            [given(*upload.values) + _pasted(text.value) for text, upload in self._fields],
        )


def _pasted(text: str) -> list[Source]:
    """A text box drops the end of a longer paste without a word, and then trims what is left."""
    return [replace(source, cut=len(text) > TEXT_BOX_LIMIT - 4) for source in given(text)]


class GoToStep(ui.Modal):
    def __init__(self, submit: Callable[[discord.Interaction, str], Awaitable[None]]) -> None:
        super().__init__(title="Go to a step", timeout=_OPEN_FOR)
        self._submit = submit
        self._number: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="step", max_length=12)
        self.add_item(ui.Label(text="Step number", component=self._number))

    async def on_submit(self, interaction: discord.Interaction) -> None:
        await self._submit(interaction, self._number.value)
