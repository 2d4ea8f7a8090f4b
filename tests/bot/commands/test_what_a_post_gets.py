"""Each kind of post gets the answer that its author wanted."""

import json

import pytest

import solver
from tests.java_programs import JAVA
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED
from tests.replies import block, file_names, zipped
from tests.teams import EAST_FIRST, SOURCE, corridor_record, results_zip

COURSE = {"course": {"wall": "0", "start": "A", "end": "B", "accept": "shortest"}}
COURSE_MAZE = "0000000\n0A11110\n0100010\n01B1110\n0000000\n"
RIGHT, WRONG = "south, south, east", "south, east, south"
DRAWING = SOLVED.splitlines()


async def in_reply(server, above, content):
    """The bot's replies to a student's reply to a teammate's message."""
    quoted = await server.teammate.send(server.channel, above)
    post = await server.student.send(server.channel, content, reply_to=quoted)
    return [reply.content for reply in server.channel.history() if reply.id > post.id]


async def test_a_damaged_drawing_is_never_solved_as_a_new_maze(server):
    one_corridor = ["+---+---+---+", "| S > > > E |"]
    for rows in (
        DRAWING[:-1],
        DRAWING[:4] + DRAWING[5:],
        [row[:-2] for row in DRAWING],
        [row.replace("E", "v") for row in DRAWING],
        one_corridor,
    ):
        [reply] = await server.post(block("\n".join(rows)))
        assert reply.content.startswith("**❌") or "Put the maze in the same" in reply.content
        assert file_names(reply) == []


@pytest.mark.parametrize("at", range(1, len(DRAWING) - 1))
async def test_a_drawing_that_has_lost_an_inner_row_or_column_is_asked_for_its_maze(server, at):
    no_row = DRAWING[:at] + DRAWING[at + 1 :]
    no_column = [row[: 2 * at] + row[2 * at + 2 :] for row in DRAWING]
    for rows in (no_row, no_column):
        [reply] = await server.post(block("\n".join(rows)))
        assert reply.content.endswith("Put the maze in the same message, and I can check it.")


async def test_the_testers_record_gets_its_verdicts_unasked(server):
    record = corridor_record(**EAST_FIRST)
    for name, data in {
        "results.zip": results_zip(record),
        "Results (1).zip": results_zip(record),
        "maze-tester.json": json.dumps(record).encode(),
    }.items():
        [reply] = await server.post("why?", (name, data))
        assert reply.content.startswith("**❌ 16 of 20 pass**"), name


async def test_no_other_zip_is_answered_unasked(server):
    record = results_zip(corridor_record())
    for name, data in {
        "maze-project.zip": zipped({"Solver.java": SOURCE, "a.txt.solved": SOLVED}),
        "class-results.zip": zipped({"one/results.zip": record, "two/results.zip": record}),
        "survey-results.zip": b"not a zip",
    }.items():
        assert await server.post("", (name, data)) == [], name


@pytest.mark.parametrize("settings", [{"features": {"share": False}}])
async def test_with_sharing_off_only_its_author_sees_the_verdicts_on_a_record(server):
    [offer] = await server.post("", ("results.zip", results_zip(corridor_record())))
    assert (offer.content, file_names(offer)) == ("Answers are private here.", [])
    own = (await server.student.click(offer, label="Show my verdict")).response
    assert own.ephemeral
    assert own.content.startswith("**✅ 20 of 20 pass**")
    other = (await server.teammate.click(offer, label="Show my verdict")).response
    assert "only the person who posted" in other.content


@pytest.mark.parametrize("output", [SOLVED, "No path found."])
async def test_a_new_maze_in_reply_to_an_output_is_only_solved(server, output):
    mention = server.env.bot.user.mention
    [reply] = await in_reply(server, block(output), mention + block(DOT))
    assert reply.startswith("**12×12 cells · recursive")


@pytest.mark.parametrize("settings", [COURSE])
@pytest.mark.parametrize(("moves", "sign"), [(RIGHT, "**✅"), (WRONG, "**❌")])
async def test_a_list_of_moves_gets_a_verdict_wherever_its_maze_is(server, moves, sign):
    mention, maze = server.env.bot.user.mention, block(COURSE_MAZE)
    for content in (f"{mention} {moves}", f"{mention} My path is {moves}", moves, block(moves)):
        [verdict] = await in_reply(server, maze, content)
        assert verdict.startswith(sign), content
    solution, verdict = await server.post(f"{mention} {moves}\n{maze}")
    assert "3 moves" in solution.content
    assert verdict.content.startswith(sign)


@pytest.mark.parametrize("settings", [COURSE])
@pytest.mark.parametrize("form", ["```{}``` ```{}```", "{}\n\n{}", "mine: {}\nhers: {}"])
async def test_each_of_two_lists_gets_a_verdict(server, form):
    maze = block(COURSE_MAZE)
    [beside] = await server.post(maze + form.format(RIGHT, WRONG))
    assert [line[0] for line in beside.content.splitlines()[1:3]] == ["✅", "❌"]
    [below] = await in_reply(server, maze, form.format(RIGHT, RIGHT))
    assert below.startswith("**✅ 2 of 2 pass")


@pytest.mark.parametrize("settings", [COURSE])
async def test_a_programs_debug_list_in_chat_gets_no_verdict_of_its_own(server):
    [verdict] = await in_reply(server, block(COURSE_MAZE), f"Tried: {WRONG}\nPath: {RIGHT}")
    assert verdict.startswith("**✅ Your path is correct.")


async def test_a_list_answers_a_maze_that_is_neither_handouts(server):
    [verdict] = await in_reply(server, block("%%%%%\n%P .%\n%%%%%\n"), "east, east")
    assert verdict.startswith("**✅")


async def test_a_maze_is_never_judged_as_its_own_answer(server):
    [reply] = await server.post(block("Is this one impossible?\n%%%%%%%\n%P % .%\n%%%%%%%\n"))
    assert "No path found." in reply.content


async def test_a_list_that_cannot_be_judged_is_told_why_only_if_it_asked(server):
    mention = server.env.bot.user.mention
    [alone] = await server.post(f"{mention} {RIGHT}")
    assert alone.content.endswith("Put the maze in the same message, and I can check it.")
    [for_a_handout] = await in_reply(server, block(CORRIDOR), f"{mention} {RIGHT}")
    assert "send your `.solved` file" in for_a_handout
    assert await server.post(RIGHT) == []
    for above in (CORRIDOR, SOLVED):
        assert await in_reply(server, block(above), RIGHT) == []
    [solution] = await server.post("".join(map(block, [SEALED, RIGHT, WRONG])))
    assert "No path found." in solution.content


@pytest.mark.parametrize("settings", [COURSE])
async def test_chat_about_directions_is_no_list(server):
    for chat in ("right, I give up", "do we try north, south, east, west?", "thanks"):
        assert await in_reply(server, block(COURSE_MAZE), chat) == []
        [solution] = await server.post(f"{chat}\n{block(COURSE_MAZE)}")
        assert "3 moves" in solution.content


async def test_a_slip_in_a_handouts_maze_is_named_unasked(server):
    rows = CORRIDOR.splitlines(keepends=True)
    for maze, words in {
        CORRIDOR.replace("E", "F"): "this file contains 1 starts and 0 ends.",
        "".join(rows[:4] + rows[5:]): "Look for a missing row near line 5.",
        DOT.replace("F", "D"): "I found `D`, but no `F`. If this is the finish, change it to `F`.",
        "E" + DOT[1:]: "Line 1, column 1: I found `E`, but expected `#`, `.` or `F`.",
    }.items():
        [reply] = await server.post(block(maze))
        assert words in reply.content
        assert file_names(reply) == []


@pytest.mark.parametrize("settings", [{"course": {"assignment": "dot"}}])
async def test_in_a_dot_course_another_courses_letter_is_a_slip_for_f(server):
    for letter in "EGP":
        [reply] = await server.post(block(DOT.replace("F", letter)))
        assert f"I found `{letter}`, but no `F`." in reply.content
    [reply] = await server.post(block("#####\n#S.E#\n#####"))
    assert "2 moves" in reply.content


async def test_a_coloured_maze_and_one_of_ones_and_spaces_are_solved(server):
    coloured = CORRIDOR.replace("S", "\x1b[1;32mS\x1b[0m")
    [reply] = await server.post(f"```ansi\n{coloured}```")
    assert block(SOLVED) in reply.content
    ones = "111 111\n1     1\n1 11111\n1   1 1\n11 1111\n"
    [reply] = await server.post(block(ones))
    assert solver.pretty(solver.solve(solver.parse(ones.replace("1", "#")))) in reply.content


async def test_a_program_sent_to_solve_is_called_source_code(server):
    reply = await server.slash("solve", file=("Solver.java", (JAVA / "Solver.java").read_bytes()))
    assert reply.content.startswith("This is source code.")
