"""Buttons, menus and submitted forms. Each is routed by its id, so none has to be remembered."""

from functools import partial
from typing import Any

import discord

from bot import delivery
from bot.commands import forms
from bot.commands.interactions import Interactions
from bot.commands.sources import carried_maze, given, quoted_by, sources_in_post
from bot.controls import (
    AnswerButton,
    Command,
    FindButton,
    GoToButton,
    Recipe,
    ShareButton,
    SolveButton,
    StepButton,
    TraceButton,
    VerdictMenu,
)
from bot.decoding import decode
from bot.errors import RefusalError
from bot.features import carried_run
from bot.features.check import SHARED, OpenVerdict, ShareVerdict
from bot.features.generate import SolveGenerated
from bot.features.post import AnswerPost
from bot.features.solve import Solve
from bot.features.trace import ShowStep, TraceMaze, footer_of
from bot.intake import Intake
from bot.jobs.turns import OnceAMinute
from bot.network import NETWORK_ERRORS, with_retry

_PRESS, _FORM = discord.InteractionType.component, discord.InteractionType.modal_submit


class Presses(Interactions):
    def __init__(self, intake: Intake) -> None:
        super().__init__(intake)
        self._shares = OnceAMinute()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in (_PRESS, _FORM):
            with self.intake.in_flight():
                async with delivery.reporting(interaction):
                    await self._route(interaction)

    async def _route(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        match decode(data["custom_id"]), interaction.message:
            case Command() as command, _:
                await self.run_command(interaction, command, forms.sources(interaction, command))
            case SolveButton(algorithm, format), discord.Message() as message:
                maze = carried_maze(message, format)
                await self.ask(interaction, Solve(algorithm), [maze], private=True)
            case TraceButton(traced, format), discord.Message() as message:
                maze = carried_maze(message, format)
                await self.ask(interaction, TraceMaze(traced), [maze], private=True)
            case Recipe() as recipe, _:
                await self.ask(interaction, SolveGenerated(recipe), private=True)
            case StepButton() as button, discord.Message() as message:
                await self._step(interaction, message, button, str(button.number))
            case GoToButton() as button, _ if interaction.type is _PRESS:
                await self.open_form(interaction, forms.go_to_step(button), ShowStep.needs)
            case GoToButton() as button, discord.Message() as message:
                await self._step(interaction, message, button, forms.typed_in(interaction, "step"))
            case VerdictMenu(), discord.Message() as message:
                # A menu lets the same option be chosen again only once its message is updated.
                await delivery.update(interaction, delivery.reply_in(message))
                await self._open_verdict(interaction, message, int(data["values"][0]))
            case FindButton(), _ if interaction.type is _PRESS:
                await self.open_form(interaction, forms.find_verdict(), OpenVerdict.needs)
            case FindButton(), discord.Message() as message:
                await self._open_verdict(interaction, message, forms.typed_in(interaction, "name"))
            case ShareButton(), discord.Message() as message:
                await self._share(interaction, message)
            case AnswerButton(post), discord.Message() as message:
                await self._answer_post(interaction, message, post)
            case _:
                raise RefusalError(
                    "That button is from another version of me. Please run the command again."
                )

    async def _step(
        self,
        interaction: discord.Interaction,
        message: discord.Message,
        button: StepButton | GoToButton,
        number: str,
    ) -> None:
        access, maze = self.access(interaction), carried_maze(message, button.format)
        # A stepper from before sharing was turned off must not move on in the channel.
        may_move = message.flags.ephemeral or access.may_show(ShowStep.needs)
        in_place = interaction.user.id == button.owner and may_move
        task = ShowStep(button.way, number, footer_of(message.content) if in_place else "")
        await self.ask(interaction, task, [maze], private=True, in_place=in_place)

    async def _open_verdict(
        self, interaction: discord.Interaction, message: discord.Message, wanted: int | str
    ) -> None:
        run = [file for file in message.attachments if file.filename == carried_run.NAME]
        if not run:
            raise RefusalError("This message has lost its outputs. Please check them again.")
        task = OpenVerdict(wanted=wanted, summary=message.content)
        await self.ask(interaction, task, given("run", *run), private=True)

    async def _share(self, interaction: discord.Interaction, message: discord.Message) -> None:
        access = self.access(interaction)
        access.require(ShareVerdict.needs)
        if not access.may_share_verdicts:
            raise RefusalError("Sharing is turned off here. Only you can see this verdict.")
        reply = delivery.reply_in(message)
        # A second click can arrive before the first has turned the button off.
        if SHARED in reply.buttons or not self._shares.allows(message.id):
            raise RefusalError("You have already shared that.")
        descriptions = tuple(file.description for file in message.attachments)
        task = ShareVerdict(reply, interaction.user.mention, descriptions)
        files = given("own", *message.attachments)
        if not await self.ask(
            interaction, task, files, private=False, in_place=True, send=delivery.share
        ):
            self._shares.forget(message.id)

    async def _answer_post(
        self, interaction: discord.Interaction, message: discord.Message, post_id: int
    ) -> None:
        access = self.access(interaction)
        await delivery.acknowledge(interaction, private=True, in_place=False)
        try:
            post = await with_retry(partial(message.channel.fetch_message, post_id))
        except NETWORK_ERRORS:
            raise RefusalError(
                f"I cannot read that post now, and it may have been deleted. {access.use_a_menu}"
            ) from None
        may_judge, quoted = access.may_see_verdict_on, quoted_by(post) or post
        task = AnswerPost(
            asked=True,
            may_judge=may_judge(post.author.id),
            may_judge_quoted=may_judge(quoted.author.id),
        )
        await self.ask(interaction, task, sources_in_post(post, asked=True), private=True)
