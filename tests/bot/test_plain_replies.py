"""Replies are short enough to read on a phone, and lead somewhere."""

import random
from statistics import median

import pytest

import solver
from tests import handout
from tests.dot_program import slipped_runs
from tests.mazes import CORRIDOR, DOT, SEALED, SOLVED, STACK_OVERFLOW, TWO_STARTS
from tests.replies import block, buttons, words_in


def configured(**settings):
    return pytest.mark.parametrize("settings", [settings])


async def test_a_failed_verdict_takes_about_50_words_and_at_most_70(server):
    walks = [(output, maze) for maze, _, output, _ in slipped_runs([DOT], random.Random(2))][::8]
    others = [
        (solver.pretty(solver.solve(solver.parse(CORRIDOR), "shortest")), CORRIDOR),
        (handout.drawing(handout.search(solver.parse(CORRIDOR), "^>v<")), CORRIDOR),
        (SOLVED.replace("+ v +", "+-v +"), CORRIDOR),
        ("No path found.", CORRIDOR),
        (STACK_OVERFLOW, TWO_STARTS),
        (SOLVED, SEALED),
    ]
    counts = []
    for output, maze in walks + others:
        files = {"output": ("out.txt", output.encode()), "maze": ("maze.txt", maze.encode())}
        reply = await server.slash("check", **files)
        counts += [] if "✅" in reply.content else [words_in(reply)]
    assert len(counts) > 15
    assert median(counts) <= 50
    assert max(counts) <= 70


@pytest.mark.parametrize(
    ("command", "options", "most"),
    [
        ("help", {}, 110),
        ("trace", {"text": DOT}, 45),
        ("trace", {"text": CORRIDOR}, 70),
        ("trace", {"text": SEALED}, 70),
    ],
)
async def test_the_other_replies_are_short_too(server, command, options, most):
    assert words_in(await server.slash(command, **options)) <= most


@pytest.mark.parametrize(
    ("settings", "has_steps"),
    [
        ({}, True),
        ({"course": {"wall": "0", "start": "A", "end": "B"}}, False),
        ({"features": {"check": False}}, False),
    ],
)
async def test_help_leads_with_the_testers_steps_where_they_work(server, has_steps):
    first = (await server.slash("help")).content.split("\n- ")[1]
    assert first.startswith("`/testkit` has mazes")
    assert ("run `MazeTester`, and give `results.zip` to `/check`" in first) == has_steps


async def test_a_walk_that_fails_leads_on_to_the_recursion(server):
    walk = await server.slash("trace", text=CORRIDOR)
    assert "Watch the recursion" not in buttons(await server.slash("trace", text=DOT))
    search = (await server.student.click(walk, label="Watch the recursion")).response
    assert "recursive trace" in search.content


@pytest.mark.parametrize("wrap", [str, block])
async def test_a_mention_with_a_stack_trace_is_told_what_the_crash_means(server, wrap):
    [reply] = await server.post(f"{server.env.bot.user.mention} why?\n{wrap(STACK_OVERFLOW)}")
    assert "a stack overflow in `makeMove`" in reply.content
    assert "never stops calling itself" in reply.content
    assert await server.post(wrap(STACK_OVERFLOW)) == []


@configured(course={"accept": "shortest"})
@pytest.mark.parametrize(
    ("post", "headline"),
    [
        ("```\n{}\n```\n```\nSSEEE\n```", "✅"),
        ("```\n{}\n```\nPath: east, east, east, east, south, south, west", "❌"),
        ("```\n{}\n\ndown down right right right\n```", "✅"),
        ("```\n{}\n```\nis it right that there is no path going up or left?", None),
    ],
)
async def test_moves_that_are_posted_beside_their_maze_get_a_verdict(server, post, headline):
    _, *verdicts = await server.post(post.format("#######\n#S    #\n# ### #\n#   E #\n#######"))
    assert [reply.content[2] for reply in verdicts] == ([headline] if headline else [])
