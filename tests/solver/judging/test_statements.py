"""What a corridor program says: `No path found.`, the error line, a crash, and console text."""

import pytest

import solver
from tests.mazes import (
    CORRIDOR,
    COUNT_ERROR,
    SEALED,
    SOLVED,
    STACK_OVERFLOW,
    TWO_STARTS,
    corridor_file,
)
from tests.verdicts import outcome, refusal, text_of

PROMPT = "Enter maze file name: "
OUT_OF_BOUNDS = 'Exception in thread "main" java.lang.StringIndexOutOfBoundsException: 0\n'
NO_PATH = "No path leads from the start to the end."
BAD_FILE = "This maze file must be refused."
WORDS = "The handout wants these exact words:"


@pytest.mark.parametrize(
    ("output", "maze", "expected", "text"),
    [
        (
            f"{PROMPT}No path found",
            SEALED,
            ("match", True, None),
            f"Right: this maze has no path.\n{NO_PATH} Your program says so.",
        ),
        (
            "no path found!",
            SEALED,
            ("match", False, None),
            "This maze has no path, but the handout says so differently.\n"
            f"{NO_PATH} {WORDS} `No path found.`",
        ),
        (
            "No path found.\n" * 4,
            SEALED,
            ("match", False, None),
            "This maze has no path, but the handout says so differently.\n"
            f"{NO_PATH} Your program says so 4 times, and should say so once.",
        ),
        (
            "No path found.",
            CORRIDOR,
            ("wrong", False, "false-no-path"),
            "This maze does have a path.\nYour program says that there is no path, but one takes "
            "24 moves. Likely cause: your first call to `solve` is on `S` itself, so it stops at "
            "once. Another possible cause: your program ignores what a recursive call returns.",
        ),
        (
            "\n",
            CORRIDOR,
            ("wrong", False, "empty-output"),
            "The output is empty.\nIn a `.solved` file that is often a writer that was never "
            "closed. If you copied the text, check the file itself.",
        ),
        (
            f"{PROMPT}{COUNT_ERROR[:-1]}\n{PROMPT}"
            'Exception in thread "main" java.util.NoSuchElementException: No line found',
            TWO_STARTS,
            ("match", True, None),
            f"The error line is right.\n{BAD_FILE} Your program says so.",
        ),
        (
            COUNT_ERROR.replace("1 ends", "1 end"),
            TWO_STARTS,
            ("match", False, None),
            f"The counts are right, but not the error line's words.\n{BAD_FILE} {WORDS} "
            f"`{COUNT_ERROR}`",
        ),
        (
            COUNT_ERROR.replace("2 starts", "12 starts"),
            TWO_STARTS,
            ("wrong", False, None),
            f"The output does not have the right error line.\n{BAD_FILE} {WORDS} `{COUNT_ERROR}`",
        ),
        (
            COUNT_ERROR,
            CORRIDOR,
            ("wrong", False, None),
            "This maze file should not be refused.\n"
            "This file has one start and one end, but your program reports an error.",
        ),
        (
            STACK_OVERFLOW,
            CORRIDOR,
            ("wrong", False, None),
            "The program crashed.\nThe program ends in a stack overflow. "
            "The stack trace points to `makeMove`.",
        ),
        (
            OUT_OF_BOUNDS,
            CORRIDOR,
            ("wrong", False, None),
            "The program crashed.\nThe program ends in an index out of bounds. If that is while it "
            "loads the maze, the usual slips are the newline left after reading a number, and an "
            "array that is not 2n+1 cells each way.",
        ),
    ],
)
def test_output_with_no_drawing(output, maze, expected, text):
    verdict = solver.check(output, maze)
    assert (outcome(verdict), text_of(verdict)) == (expected, text)
    assert "`maze`" in refusal(output)


@pytest.mark.parametrize(
    ("crash", "side"), [(STACK_OVERFLOW, 150), ("Traceback\nRecursionError: maximum depth\n", 40)]
)
def test_an_overflow_that_a_correct_program_would_have_too_is_not_held_against_it(crash, side):
    assert "can overflow its stack too" in refusal(crash, corridor_file((side, side)))
    assert solver.check(crash, corridor_file((10, 10))).summary == "The program crashed."


def test_a_console_that_kept_only_a_stack_trace():
    assert "cut off" in refusal("\tat maze.Solver.solve(Solver.java:88)\n" * 50, CORRIDOR)


@pytest.mark.parametrize(
    ("after", "problem"),
    [
        (SOLVED, "Another solved drawing follows it, and there should be only one."),
        ("No path found\n\nProcess finished with exit code 0", "it found no way to the end."),
        ("The maze could not be solved.", "it found no way to the end."),
        (STACK_OVERFLOW, "in a stack overflow. The stack trace points to `makeMove`."),
        ("Traceback (most recent call last):\nIndexError: list", "in an index out of bounds."),
        ("Segmentation fault (core dumped)", "The program ends in a segmentation fault."),
    ],
)
def test_the_right_drawing_with_a_bad_ending(after, problem):
    verdict = solver.check(SOLVED + after, CORRIDOR)
    assert outcome(verdict) == ("match", False, None)
    assert verdict.summary == "The answer is right, but the output does not end as it should."
    assert verdict.message.endswith(problem)


def test_a_cause_must_explain_the_ending_too():
    assert solver.check(SOLVED.replace("S", "v") + STACK_OVERFLOW).cause is None


@pytest.mark.parametrize(
    ("output", "maze"), [(SOLVED, CORRIDOR), ("No path found.", SEALED), (COUNT_ERROR, TWO_STARTS)]
)
def test_swapped_files_are_worked_out(output, maze):
    verdict = solver.check(maze, output)
    assert verdict.passed
    assert "swapped" in verdict.notes[0]


def test_wrong_files_are_named():
    assert "looks like a maze" in refusal(CORRIDOR)
    assert "looks like a maze" in refusal(CORRIDOR, CORRIDOR)
    code = 'class Solver {\n  void go() {\n    out.println("No path found.");\n'
    assert "source code" in refusal(code, SEALED)


def test_a_bad_maze_must_be_refused_in_the_handouts_words_and_not_solved():
    assert COUNT_ERROR in solver.check("Bad maze!", TWO_STARTS).message
    assert "goes on to solve it" in solver.check(f"{COUNT_ERROR}\n{SOLVED}", TWO_STARTS).message


def test_console_text_asks_for_the_solved_file():
    assert "`.solved` file" in refusal(f"{PROMPT}a.txt\n", CORRIDOR)
    session = f"{PROMPT}a\n{COUNT_ERROR}\n{PROMPT}b\n"
    assert "`.solved` file" in refusal(session, CORRIDOR)
    assert solver.check(session, TWO_STARTS).passed
    assert solver.check(f"{session}No path found.\n", SEALED).passed
    assert solver.check(session + SOLVED, CORRIDOR).passed


def test_a_crash_in_printing_gets_no_advice_on_loading():
    crash = OUT_OF_BOUNDS + "\tat java.base/java.lang.String.charAt(String.java:1517)\n"
    in_printing, in_loading = (
        solver.check(f"{crash}\tat maze.Solver.{method}(Solver.java:9)", CORRIDOR).message
        for method in ("printMaze", "loadMaze")
    )
    assert in_printing.endswith("The stack trace points to `printMaze`.")
    assert "`loadMaze`. If that is while it loads the maze" in in_loading


@pytest.mark.parametrize(
    ("console", "reason"),
    [
        ("Error: Could not find or load main class Solver", "your program never ran"),
        (f"{PROMPT}File not found.\n{PROMPT}", "did not find the maze file"),
    ],
)
def test_a_program_that_never_met_the_maze_is_not_judged(console, reason):
    assert reason in refusal(console, CORRIDOR)
