"""Several outputs at once, and outputs that are posted beside their mazes."""

import json
from io import BytesIO

import discord
import pytest

import solver
from solver.words import listed
from tests import handout
from tests.dot_program import Program
from tests.mazes import CORRIDOR, SEALED, SOLVED
from tests.replies import block, buttons, choices, file_in, file_names, unzipped, zipped
from tests.teams import (
    EAST_FIRST,
    SOURCE,
    corridor_record,
    corridor_run,
    dot_record,
    dot_run,
    results_zip,
)

SHORTEST = handout.drawing(handout.search(solver.parse(CORRIDOR), "v><^"))
NO_PATH = b"No path found.\n"


async def choose(user, reply, label):
    [verdict] = (await user.select(reply, [choices(reply)[label]])).followups
    return verdict


async def test_a_zip_gets_one_private_summary_whose_verdicts_open_after_a_restart(server):
    files = corridor_run(**EAST_FIRST) | {"Solver.java": SOURCE, "code.out": SOURCE}
    del files["corridor-no-end.txt.out"]
    result = await server.student.slash(server.channel, "check", output=("a.zip", zipped(files)))
    reply = result.response
    assert (reply.ephemeral, result.followups) == (True, [])
    different = "Your path reaches the end, but it isn't the one the assignment asks for"
    failed = ("every-order", "loops", "south-first", "south-inside")
    assert reply.content.splitlines() == [
        "**❌ 15 of 20 pass, 1 not judged, 1 missing**",
        "💡 Likely cause: your search tries north, east, south, west, instead of north, south, "
        "east, west. Start with `corridor-south-first.txt`, the smallest maze that fails.",
        "❔ `code.out`: Not judged. This is source code. Run it, and send what it prints or the "
        "file that it writes.",
        f"❌ {listed(f'`corridor-{name}.txt.solved`' for name in failed)}: {different}.",
        "⬜ I found no output for `corridor-no-end.txt`. "
        "Run your program on each, and send what it prints.",
    ]
    plan, carried = await file_in(reply, "testing.txt"), unzipped(await file_in(reply, ".zip"))
    assert files["corridor-wide.txt.solved"].encode() in plan
    assert "secret" not in plan.decode() + "".join(carried.values())

    await server.restart()
    verdict = await choose(server.student, reply, "❌ corridor-south-first.txt.solved")
    assert (
        "Checked `corridor-south-first.txt.solved` against the kit's `corridor-south-first.txt`"
        in verdict.content
    )
    assert ("Expected" in verdict.content, file_names(verdict)) == (True, ["routes.png"])
    assert "source code" in (await choose(server.student, reply, "❔ code.out")).content


async def test_a_verdict_opens_with_the_options_and_the_maze_that_its_run_had(server):
    files = {"m.txt": CORRIDOR.replace("#", "W"), "m.solved": SHORTEST, "b.solved": NO_PATH}
    reply = await server.slash(
        "check", output=("a.zip", zipped(files)), accept="shortest", wall="W"
    )
    assert (await choose(server.student, reply, "✅ m.solved")).content.startswith(
        "**✅ Your path is correct.**\n**This check has its own rules.** Any shortest path passes. "
        "The maze is read with `wall: W`.\nIt takes 12 moves, and no path is shorter.\n"
        "-# Checked `m.solved` against `m.txt`."
    )


async def test_a_class_gets_totals_a_spreadsheet_and_a_way_to_find_any_verdict(server):
    slipped = dot_run(program=Program("west/left", "missing"))
    runs = {f"team{n:02}": slipped if n % 2 else dot_run() for n in range(8)}
    files = {f"{team}/{name}": text for team, run in runs.items() for name, text in run.items()}
    reply = await server.slash("check", output=("class.zip", zipped(files)))
    assert reply.content.startswith("**❌ 16 of 32 pass**\n`team01`: 0 of 4 pass\n")
    assert reply.content.count("of 4 pass") == 8
    assert (await file_in(reply, "marks.csv")).count(b"\n") == 9
    assert (await file_in(reply, "results.csv")).count(b"\n") == 33
    for typed, words in [
        ("team06 west", "✅"),
        ("west", "8 outputs have"),
        ("x y z", "No output"),
    ]:
        form = await server.student.click(reply, label="Find another verdict")
        assert words in (await server.student.submit_modal(form, {"name": typed})).response.content


async def test_two_teammates_get_a_verdict_each_and_where_they_part(server):
    files = [("m.solved", SOLVED.encode()), ("m.solved", SHORTEST.encode())]
    [posted] = await server.post("", *files)
    asked = await server.slash("check", output=files[0], output2=files[1])
    form = await server.student.slash(server.channel, "check")
    uploaded = (await server.student.submit_modal(form, {"output-file": files})).response
    for reply in (posted, asked, uploaded):
        _, parting, ours, theirs, alone = reply.content.splitlines()
        assert ours.startswith("✅ `m.solved`: Your path and your drawing")
        assert theirs.startswith("❌ `m.solved (2)`: Your path reaches the end, but")
        assert parting.startswith("💡 Both outputs are the same up to row 7, column 3.")
        assert alone.startswith("-# I found no maze file for `m.solved` or")


async def test_eight_posted_files_get_one_reply(server):
    files = [(n, text.encode()) for n, text in corridor_run().items() if n.endswith(".solved")]
    [reply] = await server.post("", *files[:8])
    assert reply.content.startswith("**⬜ 8 of 8 pass, 11 missing**")
    assert (await choose(server.teammate, reply, f"✅ {files[7][0]}")).ephemeral


@pytest.mark.parametrize(
    ("maze", "output", "headline"),
    [
        (
            CORRIDOR,
            "No path found.",
            "❌ Your program says that there is no path, but there is one.",
        ),
        (SEALED, "No path found.", "✅ Your answer is correct."),
        (SEALED, SOLVED, "❌ This maze has no path, but your program doesn't say so."),
    ],
)
async def test_a_posted_output_is_held_to_the_maze_beside_it(server, maze, output, headline):
    _, verdict = await server.post(f"maze:{block(maze)}i get:{block(output)}")
    assert verdict.content.startswith(f"**{headline}**")
    assert "\n-# Checked against the pasted maze." in verdict.content


async def test_chat_beside_a_maze_is_not_taken_for_its_output(server):
    assert len(await server.post(f"why is there no path found here?{block(CORRIDOR)}")) == 1
    assert await server.post("", ("a.solved", NO_PATH)) == []


async def test_the_menu_pairs_by_name(server):
    files = [("a.txt", CORRIDOR), ("b.txt", SEALED), ("a.solved", SOLVED)]
    files = [(name, text.encode()) for name, text in files] + [("b.solved", NO_PATH)]
    post = await server.student.send(server.channel, "", attachments=files)
    reply = (await server.teammate.context_menu(server.channel, "Check solution", post)).response
    assert reply.content.startswith("**✅ 2 of 2 pass**")


async def test_a_reply_that_mentions_the_bot_has_its_own_file_held_to_the_maze_above(server):
    maze = await server.teammate.send(server.channel, block(CORRIDOR))
    await server.student.send(
        server.channel,
        server.env.bot.user.mention,
        attachments=[("out.txt", NO_PATH)],
        reply_to=maze,
    )
    assert server.channel.last_message.content.startswith("**❌ Your program says that there")


async def test_a_summary_is_shared_once_and_a_teammate_can_open_its_verdicts(server):
    reply = await server.slash("check", output=("a.zip", zipped(corridor_run())))
    [shared] = (await server.student.click(reply, label="Share in channel")).followups
    assert (shared.ephemeral, buttons(reply), buttons(shared)) == (False, {"Shared": False}, {})
    assert "✅" in (await choose(server.teammate, shared, "✅ corridor-wide.txt.solved")).content


async def test_a_name_in_a_zip_stays_text(server):
    files = {"```\n# @everyone [a](b)`.solved": "?", "x" * 500 + ".solved": "?"}
    reply = await server.slash("check", output=("a.zip", zipped(files)))
    assert [line.count("`") % 2 for line in reply.content.splitlines()] == [0, 0]
    assert "```" not in reply.content


@pytest.mark.parametrize("settings", [{"features": {"plan": False}}])
async def test_the_plan_can_be_turned_off(server):
    reply = await server.slash("check", output=("a.zip", zipped(corridor_run())))
    assert file_names(reply) == ["checked.zip"]


async def test_a_zips_faults_are_named(server):
    assert "damaged" in (await server.slash("check", output=("a.zip", b"PK"))).content
    files = {"a.out": "#.\n" * 3_000_000, "b.out": bytes(11 << 20), "c.solved": SOLVED}
    reply = await server.slash("check", output=("a.zip", zipped(files)))
    assert reply.content.startswith("**❔ 1 of 3 pass, 2 not judged**")
    assert reply.content.count("keep only the first 5,000 lines") == 2


async def test_two_zips_are_two_teams_and_the_maze_option_overrules_their_copies(server):
    ada = ("ada.zip", zipped({"m.txt": CORRIDOR, "m.txt.solved": SOLVED}))
    bo = ("bo.zip", zipped({"m.txt": SEALED, "m.txt.solved": NO_PATH}))
    assert "2 of 2 pass" in (await server.slash("check", output=ada, output2=bo)).content
    reply = await server.slash("check", output=ada, output2=bo, maze=("m.txt", CORRIDOR.encode()))
    assert "❌ `bo.zip/m.txt.solved`: Your program says that there is no path" in reply.content


async def test_no_file_that_was_sent_as_output_is_dropped(server):
    good = ("b.txt.out", SOLVED.encode())
    reply = await server.slash("check", output=good, output2=("testing.txt", SHORTEST.encode()))
    assert "1 of 2 pass" in reply.content
    mazes = [(name, CORRIDOR.encode()) for name in ("a.txt", "b.txt")]
    [posted] = await server.post("", *mazes, ("a.txt.out", b""), good)
    assert "💡 Your output is empty." in posted.content
    assert "❌ That happens in `a.txt.out`." in posted.content


async def test_a_reply_can_bring_the_output_for_the_bots_maze(server):
    generated = (await server.slash("generate", size="3x3", seed=1)).message
    text = server.env.bot.user.mention + block("No path found.")
    await server.student.send(server.channel, text, reply_to=generated)
    assert server.channel.last_message.content.startswith("**❌ Your program says that there")


async def test_pasted_mazes_and_outputs_pair_in_order(server):
    [reply] = await server.post("".join(map(block, [CORRIDOR, SOLVED, SEALED, "No path found."])))
    assert reply.content.startswith("**✅ 2 of 2 pass**")


async def test_the_menu_judges_neither_the_bots_own_message_nor_one_maze_by_another(server):
    post = await server.student.send(server.channel, block(CORRIDOR) + block(SEALED))
    for message, words in [(server.channel.last_message, "my own"), (post, "no path marked on it")]:
        result = await server.student.context_menu(server.channel, "Check solution", message)
        assert words in result.response.content


async def test_the_zip_on_a_summary_from_format_version_2_still_opens(server):
    entry = {"name": "a.solved", "output": "0.txt", "maze_name": "m.txt", "maze": "1.txt"}
    index = {
        "reading": ["W", None, None],
        "rules": ["NSEW", "shortest"],
        "outputs": [entry | {"reason": ""}],
    }
    members = {"index.txt": json.dumps(index), "0.txt": SOLVED, "1.txt": CORRIDOR.replace("#", "W")}
    option = discord.SelectOption(label="a.solved", value="0")
    view = discord.ui.View().add_item(discord.ui.Select(custom_id="verdict", options=[option]))
    view.stop()
    carried = discord.File(BytesIO(zipped(members)), "checked.zip")
    old = await server.env.bot.get_channel(server.channel.id).send("Old", view=view, file=carried)
    assert (await choose(server.student, old, "a.solved")).content.startswith(
        "**❌ Your path reaches the end, but it isn't a shortest one.**"
    )


async def test_a_console_whose_program_wrote_no_file_fails_in_the_menu_as_in_the_summary(server):
    files = corridor_run()
    files["corridor-wide.txt.out"] += files.pop("corridor-wide.txt.solved")
    reply = await server.slash("check", output=("a.zip", zipped(files)))
    reason = "Your answer is on the console, but not in the `.solved` file."
    assert f"💡 {reason}" in reply.content
    verdict = await choose(server.student, reply, "❌ corridor-wide.txt.out")
    assert verdict.content.startswith(f"**❌ {reason}**")


async def test_a_summary_whose_zip_was_removed_asks_for_the_outputs_again(server):
    reply = await server.slash("check", output=("a.zip", zipped(corridor_run())), private=False)
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.get_partial_message(reply.message.id).edit(attachments=[])
    refusal = await choose(server.student, reply, "✅ corridor-wide.txt.solved")
    assert refusal.content == "This message has lost its outputs. Please check them again."


@pytest.mark.parametrize("assignment", ["corridor", "dot"])
async def test_the_testers_results_get_the_same_verdicts_in_the_menu(server, assignment):
    if assignment == "dot":
        record = dot_record(Program("west/left", "missing"))
    else:
        record = corridor_record(**EAST_FIRST)
        record["runs"][1]["files"] = record["runs"][-1]["files"] = {}
    archive = results_zip(record)
    reply = await server.slash("check", output=("results (1).zip", archive))
    report = solver.check_run(solver.files_in_zip(archive))
    assert reply.content.startswith(f"**❌ {report.summary}**")
    plan = (await file_in(reply, "testing.txt")).decode()
    assert plan.count("Output (console):") == len(record["runs"])
    assert record["runs"][2]["console"].strip() in plan
    await server.restart()
    for result in [result for result in report.results if not result.passed][-4:]:
        verdict = await choose(server.student, reply, f"❌ {result.run.name}")
        assert result.summary in verdict.content
        assert result.verdict.message in verdict.content


async def test_the_zip_on_a_summary_from_format_version_4_still_opens(server):
    """It has a record for each run, with that run first, and finds the kit's mazes by name."""
    record = corridor_record()
    good, bad = record["runs"][0] | {"console": ""}, record["runs"][-1]
    entries = [
        {"name": bad["maze"], "output": "0.txt", "is_recorded": True},
        {"name": "corridor-wide.txt.out", "output": "1.txt", "wrote_no_file": True},
    ]
    index = {"reading": [None] * 3, "rules": None, "assignment": None, "outputs": entries}
    wide = corridor_run()["corridor-wide.txt.solved"]
    members = {"0.txt": json.dumps(record | {"runs": [bad, good]}), "1.txt": wide}
    options = [discord.SelectOption(label=str(n), value=str(n)) for n in (0, 1)]
    view = discord.ui.View().add_item(discord.ui.Select(custom_id="verdict", options=options))
    view.stop()
    carried = discord.File(
        BytesIO(zipped(members | {"index.txt": json.dumps(index)})), "checked.zip"
    )
    old = await server.env.bot.get_channel(server.channel.id).send("Old", view=view, file=carried)
    assert "✅ Your error line is correct." in (await choose(server.student, old, "0")).content
    assert "❌ Your answer is on the console" in (await choose(server.student, old, "1")).content


async def test_two_teammates_results_are_compared_and_failures_of_one_kind_take_one_line(server):
    right, wrong = (("results.zip", results_zip(corridor_record(**m))) for m in ({}, EAST_FIRST))
    reply = await server.slash("check", output=right, output2=wrong)
    assert (
        "`results.zip` is correct there, and `results.zip (2)` isn't."
        in reply.content.splitlines()[1]
    )
    record = corridor_record()
    record["runs"] = [run | {"files": dict.fromkeys(run["files"], "")} for run in record["runs"]]
    reply = await server.slash("check", output=("results.zip", results_zip(record)))
    _, advice, empty, bad_files = reply.content.splitlines()
    assert advice.startswith(
        "💡 Your output is empty. If your program writes to a file, it must call `close()`"
    )
    assert empty.startswith("❌ That happens in `corridor-smallest.txt`, ")
    assert bad_files.endswith("These tests will pass once it can solve a valid maze.")
