"""Buttons and submitted forms. Each is routed by its id, so none has to be remembered."""

import discord
from discord.ext import commands

from bot import delivery
from bot.commands import forms
from bot.commands.interactions import Interactions
from bot.controls import (
    Command,
    GoToButton,
    Recipe,
    ShareButton,
    SolveButton,
    StepButton,
    TraceButton,
    decode,
)
from bot.errors import RefusalError
from bot.replies.reply import Button, Reply, paragraphs
from bot.replies.trace import footer_of
from bot.sources import carried_maze, given
from bot.tasks.checking import Share
from bot.tasks.practice import SolveGenerated
from bot.tasks.solving import Solve, Trace
from bot.tasks.stepping import ShowStep

_PRESS, _FORM = discord.InteractionType.component, discord.InteractionType.modal_submit


class Presses(Interactions, commands.Cog):
    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (_PRESS, _FORM):
            async with delivery.reporting(interaction):
                await self._route(interaction)

    async def _route(self, interaction: discord.Interaction) -> None:
        control = decode(str(dict(interaction.data or {}).get("custom_id")))
        match control, interaction.message:
            case Command() as command, _:
                await self.run_command(interaction, command, forms.sources(interaction, command))
            case SolveButton(algorithm), discord.Message() as message:
                await self.ask(interaction, Solve(algorithm), [carried_maze(message)], private=True)
            case TraceButton(), discord.Message() as message:
                await self.ask(interaction, Trace(), [carried_maze(message)], private=True)
            case Recipe(format, kind, rows, columns, seed), _:
                task = SolveGenerated(format, kind, f"{rows}x{columns}", seed)
                await self.ask(interaction, task, private=True)
            case StepButton() as button, discord.Message() as message:
                await self._step(interaction, message, button, str(button.number))
            case GoToButton() as button, _ if interaction.type is _PRESS:
                self.intake.admit(self.access(interaction), ShowStep.needs)
                await interaction.response.send_modal(forms.go_to_step(button))
            case GoToButton() as button, discord.Message() as message:
                await self._step(interaction, message, button, forms.step_number(interaction))
            case ShareButton(), discord.Message() as message:
                await self._share(interaction, message)
            case _:
                raise RefusalError("That is from another version of me. Please start again.")

    async def _step(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        button: StepButton | GoToButton,
        number: str,
    ) -> None:
        maze, is_owner = carried_maze(message), interaction.user.id == button.owner
        key = message.id if isinstance(maze.content, str) else maze.content.id, button.facing
        task = ShowStep(button.facing, number, footer_of(message.content) if is_owner else "", key)
        walk = self.intake.budget.cached_walk(key)
        if walk and is_owner and isinstance(button, StepButton):
            # A step of a known walk takes less time than deferring the response would.
            self.intake.admit(self.access(interaction), task.needs)
            await delivery.update(interaction, task.reply(walk, button.owner))
        else:
            await self.ask(interaction, task, [maze], private=True, in_place=is_owner)

    async def _share(self, interaction: discord.Interaction, message: discord.Message) -> None:
        text = paragraphs(message.content, notes=[f"Shared by {interaction.user.mention}"])
        buttons = tuple(button for button in _buttons(message) if button.control != ShareButton())
        files = given("own", *message.attachments)
        await self.ask(interaction, Share(Reply(text, buttons=buttons)), files, private=False)


def _buttons(message: discord.Message) -> list[Button]:
    return [
        Button(button.label, control, not button.disabled)
        for row in message.components
        if isinstance(row, discord.ActionRow)
        for button in row.children
        if isinstance(button, discord.Button) and button.label
        if (control := decode(button.custom_id or ""))
    ]
