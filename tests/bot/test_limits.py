"""The host's settings, and the guards on what users send."""

import re

import pytest

import solver
from bot import Config, create_bot
from tests.mazes import CORRIDOR, DOT, SOLVED
from tests.replies import block, buttons, file_names


def configured(**settings):
    return pytest.mark.parametrize("settings", [settings])


@configured(limits={"file_mib": 2, "cells": 5000, "requests_per_minute": 30})
async def test_help_has_a_maze_that_works_and_the_limits_as_configured(server):
    text = (await server.slash("help")).content
    assert "2 MiB a file, 5,000 cells a maze, 5 mazes a message, 30 requests a minute" in text
    [reply] = await server.post(re.search("```.*```", text, re.DOTALL)[0])
    assert "10 moves" in reply.content


@configured(limits={"file_mib": 0.001, "cells": 100})
async def test_size_limits(server):
    big = b"#" * 2000
    assert "over the limit of 0.001 MiB" in (await server.slash("solve", file=("a", big))).content
    assert "over the limit of 100 cells" in (await server.slash("solve", text=DOT)).content
    assert await server.post("", ("lecture.txt", big)) == []
    assert "too big" in (await server.post("", ("maze9.txt", big)))[0].content
    assert "too big" in (await server.post(DOT))[0].content


@configured(limits={"mazes_per_message": 2})
async def test_mazes_a_message(server):
    replies = await server.post(block(DOT) * 4)
    assert [reply.content[:20] for reply in replies] == ["**12×12 cells · recu"] * 2 + [
        "I answer 2 mazes a m"
    ]


@configured(limits={"requests_per_minute": 2})
async def test_requests_a_minute(server):
    for chat in ("chat", "is", "not", "counted"):
        await server.post(chat)
    solution = await server.slash("solve", text=DOT)
    await server.post(DOT)
    refusal = (await server.student.click(solution, label="Shortest")).response
    assert (refusal.ephemeral, "2 requests a minute" in refusal.content) == (True, True)
    assert "moves" in (await server.teammate.click(solution, label="Shortest")).response.content
    await server.env.advance_time(61)
    assert "moves" in (await server.slash("solve", text=DOT)).content


@configured(private=True)
async def test_replies_can_be_private_by_default(server):
    assert (await server.slash("solve", text=DOT)).ephemeral
    assert not (await server.slash("solve", text=DOT, private=False)).ephemeral


@configured(features={"solve": False})
async def test_with_solving_off_nothing_gives_a_solution_away(server):
    assert set(server.student.available_commands(server.channel)) == {
        "check",
        "generate",
        "testkit",
        "help",
    }
    assert await server.post(CORRIDOR) == []
    assert "turned off" in (await server.post(f"{server.env.bot.user.mention}\n{DOT}"))[0].content
    assert buttons(await server.slash("generate")) == {}
    assert (
        file_names(await server.slash("check", output=("a", SOLVED.replace("v", "^").encode())))
        == []
    )
    assert "/solve" not in (await server.slash("help")).content


@configured(features={"check": False, "kit": False})
async def test_checking_and_the_kit_can_be_off(server):
    assert set(server.student.available_commands(server.channel)) == {
        "solve",
        "trace",
        "generate",
        "help",
    }
    assert await server.post(block(SOLVED)) == []


async def test_old_buttons_obey_a_feature_that_was_since_turned_off(server):
    reply = await server.slash("solve", text=DOT)
    await server.env.restart_bot(create_bot(Config(features={"solve": False})))
    assert "turned off" in (await server.student.click(reply, label="Trace")).response.content


@configured(shard_count=2)
async def test_sharded(server):
    assert server.env.bot.shard_count == 2
    assert "24 moves" in (await server.post(CORRIDOR))[0].content


@pytest.mark.parametrize(
    "hostile",
    [
        "@everyone",
        "<@&12>",
        "`",
        "``",
        "`\u200b``@here",
        "**x**",
        "||x||",
        "[x](y)",
        "\u202e",
        "\x1b[2J",
        "\\",
    ],
)
async def test_hostile_text_stays_text(server, hostile):
    in_row = CORRIDOR.replace("#S" + " " * len(hostile), "#S" + hostile)
    replies = [
        await server.slash("solve", file=(f"{hostile}.txt", CORRIDOR.encode())),
        await server.slash("solve", file=(f"{hostile}.txt", b"?"), text=DOT),
        await server.slash("solve", text=in_row),
        await server.slash("solve", text=f"{hostile}\n{in_row}", wall="#"),
        await server.slash("trace", text=DOT, wall=hostile),
        await server.slash("trace", text=DOT, start=hostile),
        await server.slash("generate", size=hostile),
        await server.slash("check", output=("a", SOLVED.replace(">", hostile, 1).encode())),
        await server.slash("check", output=("a", SOLVED.replace(">", hostile[0], 1).encode())),
    ]
    for reply in replies:
        outside = re.sub(r"```\n[^`]*\n```|`[^`\n]+`", "", reply.content)
        assert hostile not in outside
        assert "`" not in outside
        assert reply.content.replace("\n", "").isprintable()
        assert all(re.fullmatch(r"[\w.-]+", name) for name in file_names(reply))
    edits = [request.json for request in server.env.http_requests if request.method == "PATCH"]
    assert [edit["allowed_mentions"]["parse"] for edit in edits] == [[]] * len(replies)


@configured(limits={"requests_per_minute": 3})
async def test_each_reply_counts_and_a_refused_edit_leaves_the_good_reply(server):
    post = await server.student.send(server.channel, CORRIDOR)
    replies = await server.post(block(DOT) * 4)
    assert [reply.content[:7] for reply in replies] == ["**12×12", "**12×12", "That is"]
    assert await server.post(DOT) == []
    await server.student.edit(post, DOT)
    assert block(SOLVED) in server.channel.history()[1].content
    await server.env.advance_time(61)
    assert len(await server.post(DOT)) == 1


async def test_a_long_file_is_judged_by_its_beginning(server):
    marks = b"".join(b"student%d,%d.5\n" % (number, number % 97) for number in range(9000))
    assert await server.post("", ("marks.csv", marks + CORRIDOR.encode())) == []
    [reply] = await server.post(server.env.bot.user.mention, ("marks.csv", marks))
    assert reply.content.startswith("This file does not begin like a maze")
    big = solver.maze_file(solver.generate((301, 301), 1, "dot"), "dot")
    for text in (big, big.replace("#", "# ").replace(".", ". ").replace("F", "F ")):
        [reply] = await server.post("", ("big.txt", text.encode("utf-16")))
        assert reply.content.startswith("**301×301")


@configured(limits={"file_mib": 0.0003})
async def test_one_messages_files_have_a_limit_together(server):
    replies = await server.post("", *((f"maze{n}.txt", DOT.encode()) for n in range(5)))
    assert ["moves" in reply.content for reply in replies] == [True] * 4 + [False]
    assert replies[-1].content.endswith("in all. Please send this one by itself.")


async def test_short_rows_that_pad_to_a_big_maze_are_solved_by_every_way_in(server):
    maze = "#" * 300 + "\n#S E\n" + "#\n" * 300 + "#" * 300
    [posted] = await server.post(server.env.bot.user.mention, ("a.txt", maze.encode()))
    for reply in (posted, await server.slash("solve", text=maze)):
        assert reply.content.startswith("**303×300 cells · recursive")


async def test_generate_refuses_what_could_not_be_read_back(server):
    assert "limit is 500,000 lines" in (await server.slash("generate", size="1999999x1")).content
