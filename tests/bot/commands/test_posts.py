import re

import discord
import pytest

import solver
from tests.chatter import CHATTER
from tests.mazes import CORRIDOR, COUNT_ERROR, DOT, SOLVED, TWO_STARTS, corridor_file
from tests.replies import block, buttons, file_names

ROWS = CORRIDOR.splitlines()[2:]
STARS = CORRIDOR.replace("#", "*")
POSTS = {
    "block": f"why is mine wrong? {block(CORRIDOR)} thanks",
    "first line on the fence": f"```{CORRIDOR}```",
    "language": f"```java\n{CORRIDOR}```",
    "unclosed": f"```\n{CORRIDOR}",
    "plain": CORRIDOR,
    "plain among chat": f"**help** pls 😭 <:cry:12345>\n{CORRIDOR}any ideas? 🙏",
    "emoji beside": f"🙂 {CORRIDOR[4:-1]} 🙃",
    "stars": STARS,
    "escaped stars": STARS.replace("*", "\\*"),
    "escaped hashes": "\n".join(f"\\{row}" for row in ROWS),
    "quoted": "\n".join(f"> {row}" for row in ROWS),
    "long quote": f">>> {CORRIDOR}",
    "quoted block": "\n".join(f"> {line}" for line in block(CORRIDOR).splitlines()),
    "inline code": "\n".join(f"`{row}`" for row in ROWS),
    "spoiler": f"||{CORRIDOR.strip()}||",
    "bold": f"**{CORRIDOR.strip()}**",
    "bold among chat": f"**help** please\n**{CORRIDOR[4:-1]}**",
    "stars in bold": f"**{STARS[4:-1]}**",
    "each row of stars in bold": "\n".join(f"**{row}**" for row in STARS.splitlines()[2:]),
    "tildes": CORRIDOR.replace("#", "~"),
    "underscores for floor": CORRIDOR.replace(" ", "_"),
    "a row of x on the fence": f"```{CORRIDOR[4:].replace('#', 'x')}```",
    "apostrophes": f"'''{CORRIDOR[4:-1]}'''",
    "accents": f"\u00b4\u00b4\u00b4\n{CORRIDOR}\u00b4\u00b4\u00b4",
    "emoji and commas": "\n".join(map(", ".join, ROWS)).translate(str.maketrans("#SE", "🧱🚩🏁")),
    "a phone's long dashes": re.sub("[<>^v]", " ", SOLVED).replace("--", "\u2014"),
}


async def test_however_it_is_posted_the_solution_is_the_same(server):
    for form, content in POSTS.items():
        assert [block(SOLVED) in reply.content for reply in await server.post(content)] == [True], (
            form
        )


async def test_the_bot_is_silent_on_everything_else(server):
    for name, text in CHATTER.items():
        assert await server.post(text) == [], name
        assert await server.post(block(text), ("notes.txt", text.encode())) == [], name
    assert await server.post("", ("maze.png", b"\x89PNG"), ("Maze.java", CORRIDOR.encode())) == []


@pytest.mark.parametrize(
    "code",
    [
        f'String maze = """\n{CORRIDOR[4:]}""";',
        f"maze = '''\n{DOT}'''",
        f"maze = {[list(row) for row in ROWS]}",
    ],
)
async def test_a_maze_in_source_code_is_solved_only_when_asked(server, code):
    assert await server.post(block(code)) == []
    [reply] = await server.post(f"{server.env.bot.user.mention} {block(code)}")
    assert ("moves**" in reply.content, "maze =" in reply.content) == (True, False)


@pytest.mark.parametrize(
    ("maze", "words"),
    [
        ("#######\n#S S E#\n#######", "2 starts and 1 ends"),
        ("#######\n#S    #\n#  ?  #\n#    E#\n#######", "Line 3, column 4"),
        ("%%%%%%%\n%P   %\n% %%% %\n%    G%\n%%%%%%%", "Line 2, column 7"),
        ("*******\n....*.*\n*.*.*.*\n*.*...*\n*.***F*\n*******", "8 moves"),
        ("WWWWWWW\nWSPPWFW\nWPWPWPW\nWPWPPPW\nWWWWWWW", "moves"),
    ],
)
async def test_small_mazes_and_other_dialects_are_answered_unasked(server, maze, words):
    [reply] = await server.post(block(f"{maze}\n"))
    assert words in reply.content


async def test_a_trace_with_blank_lines_between_its_frames_is_one_output(server):
    maze = solver.parse("#####\n...F#\n#.###\n#####")
    [reply] = await server.post("".join(solver.trace(solver.walk(maze))))
    assert reply.content.startswith("**✅ Your walk is correct")


async def test_where_there_is_no_path_a_guess_comes_first(server):
    [reply] = await server.post(server.env.bot.user.mention + block("#####\n#S#Z#\n#####\n"))
    assert reply.content.splitlines()[1:] == [
        "**I had to guess.** I read `Z` as end. If that is right:",
        "No path found.",
    ]
    traced = await server.slash("trace", text="#####\n#S#Z#\n#####")
    assert "```\n**I had to guess.** I read `Z` as end.\n" in traced.content


async def test_other_bots_are_ignored(server):
    other = server.guild.add_member(server.env.create_user("helper", bot=True))
    post = await other.send(server.channel, CORRIDOR)
    assert server.channel.last_message.id == post.id


async def test_several_mazes_each_get_a_reply(server):
    replies = await server.post(
        f"{block(DOT)}\n{CORRIDOR}\n{CORRIDOR}", ("bad.txt", TWO_STARTS.encode())
    )
    assert replies[0].content == f"`bad.txt`: {COUNT_ERROR}"
    assert [reply.content[2:7] for reply in replies[1:]] == ["12×12", "4×5 c", "4×5 c"]


async def test_a_forward(server):
    elsewhere = server.guild.create_text_channel("general")
    original = await server.teammate.send(
        elsewhere, block(DOT), attachments=[("a", CORRIDOR.encode())]
    )
    await server.student.forward(original, server.channel)
    assert [reply.content[2:7] for reply in server.channel.history()[1:]] == ["4×5 c", "12×12"]


@pytest.mark.parametrize("settings", [{"watch": ["#Mazes"]}])
async def test_only_watched_channels_and_their_threads_are_answered_unasked(server):
    general = server.guild.create_text_channel("general")
    assert await server.post(CORRIDOR, where=general) == []
    assert len(await server.post(f"{server.env.bot.user.mention} {CORRIDOR}", where=general)) == 1
    channel = server.env.bot.get_channel(server.channel.id)
    await channel.create_thread(name="team", type=discord.ChannelType.public_thread)
    await server.env.settle()
    assert len(await server.post(CORRIDOR, where=server.channel.threads[0])) == 1


@pytest.mark.parametrize("settings", [{"watch": []}])
async def test_a_mention_in_reply_to_a_maze(server):
    post = await server.teammate.send(server.channel, CORRIDOR)
    await server.student.send(
        server.channel, f"{server.env.bot.user.mention} solve it", reply_to=post
    )
    assert block(SOLVED) in server.channel.last_message.content


@pytest.mark.parametrize(
    ("content", "expected"), [(CORRIDOR, "24 moves"), ("S.#\n..E", "3 moves"), ("hello", "`/help`")]
)
async def test_a_dm_always_gets_an_answer(server, content, expected):
    await server.student.send_dm(content)
    assert expected in server.student.user.dm_channel.last_message.content


async def test_a_mention_with_the_wrong_file_is_told_so(server):
    [reply] = await server.post(server.env.bot.user.mention, ("maze.png", b"\x89PNG"))
    assert "This is an image" in reply.content


async def test_fixing_a_typo_turns_the_error_into_a_solution(server):
    post = await server.student.send(server.channel, TWO_STARTS)
    error = server.channel.last_message
    assert error.content == COUNT_ERROR
    await server.student.edit(post, CORRIDOR)
    [_, reply] = server.channel.history()
    assert (reply.id, file_names(reply)) == (error.id, ["maze.txt.solved"])
    assert block(SOLVED) in reply.content


async def test_breaking_a_maze_takes_away_its_files_and_buttons(server):
    post = await server.student.send(server.channel, CORRIDOR)
    await server.student.edit(post, TWO_STARTS)
    reply = server.channel.last_message
    assert (reply.content, file_names(reply), buttons(reply)) == (COUNT_ERROR, [], {})


async def test_edits_add_and_remove_replies(server):
    post = await server.student.send(server.channel, "one moment")
    for content, replies in [(block(DOT) * 2, 2), (block(DOT), 1), ("never mind", 0)]:
        await server.student.edit(post, content)
        assert len(server.channel.history()) == 1 + replies


async def test_deleting_the_post_deletes_its_replies(server):
    post = await server.student.send(server.channel, block(DOT) * 2)
    await server.student.delete(post)
    assert server.channel.history() == []


async def test_an_edit_after_the_reply_was_deleted_gets_a_new_one(server):
    post = await server.student.send(server.channel, DOT)
    await server.channel.last_message.delete()
    await server.student.edit(post, CORRIDOR)
    assert block(SOLVED) in server.channel.last_message.content


async def test_pinning_is_not_an_edit(server):
    pins = server.guild.create_role("ta", permissions=discord.Permissions(administrator=True))
    assistant = server.guild.add_member(server.env.create_user("assistant"), roles=[pins])
    post = await server.student.send(server.channel, DOT)
    await server.restart()
    await assistant.set_pinned(post, True)
    assert sum(message.author.bot for message in server.channel.history()) == 1


async def test_posted_output_gets_a_short_verdict_and_no_solution(server):
    [right] = await server.post(block(SOLVED))
    assert "✅ Your path and your drawing are both correct" in right.content
    [wrong] = await server.post("", ("a.txt.solved", SOLVED.replace("S", "v").encode()))
    assert "your search starts on `S`" in wrong.content
    assert ("```" in wrong.content, file_names(wrong)) == (False, [])


async def test_without_attach_files_the_text_and_its_buttons_still_work(server):
    no_files = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = server.guild.create_text_channel("plain", overwrites=no_files)
    [reply] = await server.post(CORRIDOR, where=channel)
    assert (block(SOLVED) in reply.content, file_names(reply)) == (True, [])
    assert "12 moves" in (await server.student.click(reply, label="Shortest")).response.content
    [long] = await server.post(corridor_file((16, 16)), where=channel)
    assert ("could not attach" in long.content, buttons(long)) == (True, {})


@pytest.mark.parametrize("words", ["help", "Help!", "/help"])
async def test_help_in_a_dm_or_a_mention_gets_the_help(server, words):
    await server.student.send_dm(words)
    [mentioned] = await server.post(f"{server.env.bot.user.mention} {words}")
    expected = (await server.slash("help")).content
    assert [server.student.user.dm_channel.last_message.content, mentioned.content] == [
        expected
    ] * 2
    assert "`/check` finds where your output goes wrong." in expected


async def test_a_post_is_told_what_a_post_can_do(server):
    [typo] = await server.post(block(CORRIDOR.replace("#S ", "#S?")))
    assert (
        "If your maze uses other characters, use `/solve` and set `wall`, `start` or `end`."
        in typo.content
    )
    [words] = await server.post(server.env.bot.user.mention + block("No path found."))
    assert words.content.endswith("Put the maze in the same message, and I can check it.")


@pytest.mark.parametrize(
    ("output", "headline"),
    [
        ("#######\n#S~~# #\n# #~# #\n# #~~E#\n#######\n", "**✅ Your path is correct."),
        ("#######\n#S**# #\n# #*# #\n# #  E#\n#######\n", "**❌ Your path doesn't get"),
        (
            SOLVED.replace("+   +\n", "+ +\n").replace("> > ^", ">> ^"),
            "The rows of your drawing don't line up.",
        ),
    ],
)
async def test_a_marked_grid_or_a_misaligned_drawing_gets_a_verdict(server, output, headline):
    [reply] = await server.post(block(output))
    assert reply.content.startswith(headline)
