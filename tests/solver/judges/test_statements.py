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
BADLY_SAID = "Your program is right that there is no path, but it says so in the wrong way.\n"
WORDS = "It should print exactly this:"


@pytest.mark.parametrize(
    ("output", "maze", "expected", "text"),
    [
        (
            f"{PROMPT}No path found",
            SEALED,
            ("match", True, None),
            "Your answer is correct.\nThis maze has no path, and your program says so.",
        ),
        (
            "No path found.",
            CORRIDOR,
            ("wrong", False, None),
            "Your program says that there is no path, but there is one.\nIt takes 24 moves. "
            "Check your four recursive calls, and what you do with the result of each.",
        ),
        (
            "\n",
            CORRIDOR,
            ("wrong", False, "empty-output"),
            "Your output is empty.\n"
            "If your program writes to a file, it must call `close()` on its writer after it "
            "prints. If it already does, check that you sent the right file.",
        ),
        (
            f"{PROMPT}{COUNT_ERROR[:-1]}\n{PROMPT}"
            'Exception in thread "main" java.util.NoSuchElementException: No line found',
            TWO_STARTS,
            ("match", True, None),
            "Your error line is correct.\nYour program refuses this file, as it should.",
        ),
        (
            COUNT_ERROR.replace("1 ends", "1 end"),
            TWO_STARTS,
            ("wrong", False, None),
            "Your program doesn't print the assignment's error line.\n"
            f"{WORDS} `{COUNT_ERROR}` Copy the error line from the assignment, word for word.",
        ),
        (
            COUNT_ERROR.replace("2 starts", "12 starts"),
            TWO_STARTS,
            ("wrong", False, None),
            f"Your program miscounts the starts or the ends.\n{WORDS} `{COUNT_ERROR}` "
            "Check how you count them, and that you print the starts first.",
        ),
        (
            COUNT_ERROR,
            CORRIDOR,
            ("wrong", False, None),
            "Your program refuses a good maze.\nThis file has one start and one end. Check how you "
            "count the starts and the ends.",
        ),
    ],
)
def test_output_with_no_drawing(output, maze, expected, text):
    verdict = solver.check(output, maze)
    assert (outcome(verdict), text_of(verdict)) == (expected, text)
    assert "`maze`" in refusal(output)


@pytest.mark.parametrize(
    ("exception", "meaning"),
    [
        (
            "lang.StackOverflowError",
            "a stack overflow in `go`. A method never stops calling itself",
        ),
        ("lang.ArrayIndexOutOfBoundsException: 9", "in `go`. It used a position outside an array"),
        (
            "lang.NullPointerException",
            "a null pointer in `go`. It used a variable that is still `null`",
        ),
        ("util.InputMismatchException", "Check which lines of the file it reads as numbers"),
        ("lang.Error: Unresolved compilation problem: ", "a compile error in `go`. Fix the errors"),
    ],
)
def test_a_crash_is_explained_with_its_maze_or_without(exception, meaning):
    crash = f'Exception in thread "main" java.{exception}\n\tat maze.Solver.go(Solver.java:9)\n'
    verdict = solver.check(crash, CORRIDOR)
    assert (verdict.summary, outcome(verdict)) == ("Your program crashes.", ("wrong", False, None))
    assert meaning in verdict.message
    assert meaning in refusal(crash)


def test_a_file_that_is_not_found_is_not_blamed_on_the_empty_grid_that_follows():
    crash = 'Exception in thread "main" java.io.FileNotFoundException: maze.txt (No such file)\n'
    assert "couldn't find the maze file" in refusal(crash + "\0 \0 \0\n" * 5, CORRIDOR)


@pytest.mark.parametrize(
    ("console", "passed"),
    [
        ("Which maze? {}\nWhich maze? ", True),
        ("{}\n", True),
        ("File name: {}\n", False),
        ("File name: gone.txt\n{}\n", None),
    ],
)
def test_a_loose_error_line_needs_a_new_prompt_unless_it_is_all_that_was_sent(console, passed):
    run = {"corridor-missing.txt.out": console.format("File not found.")}
    assert solver.check_run(run).results[0].passed is passed


@pytest.mark.parametrize("text", ["no path found!", "No path found.\n" * 2, "No path found.\nBye"])
def test_the_file_for_a_maze_with_no_path_holds_only_the_handouts_words(text):
    verdict = solver.check_run({"m.txt": SEALED, "m.txt.solved": text}).results[0].verdict
    assert outcome(verdict) == ("match", False, None)
    assert text_of(verdict) == (
        f"{BADLY_SAID}The file should hold exactly this, and nothing else: `No path found.`"
    )


@pytest.mark.parametrize(
    ("crash", "side"), [(STACK_OVERFLOW, 150), ("Traceback\nRecursionError: maximum depth\n", 40)]
)
def test_an_overflow_that_a_correct_program_would_have_too_is_not_held_against_it(crash, side):
    assert "a correct program's could too" in refusal(crash, corridor_file((side, side)))
    assert solver.check(crash, corridor_file((10, 10))).summary == "Your program crashes."


def test_a_console_that_kept_only_a_stack_trace():
    assert "usually means a stack overflow" in refusal(
        "\tat maze.Solver.solve(Solver.java:88)\n" * 50, CORRIDOR
    )


@pytest.mark.parametrize(
    ("after", "problem"),
    [
        ("No path found\n\nProcess finished with exit code 0", "more than one answer"),
        (
            STACK_OVERFLOW,
            "then your program crashes.\nIt stops with a stack overflow in `makeMove`.",
        ),
        ("Traceback (most recent call last):\nIndexError: list", "with an index out of bounds."),
        ("Segmentation fault (core dumped)", "It stops with a segmentation fault."),
    ],
)
def test_the_right_drawing_with_a_bad_ending(after, problem):
    verdict = solver.check(SOLVED + after, CORRIDOR)
    assert (verdict.passed, verdict.cause) == (False, None)
    assert problem in text_of(verdict)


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
    assert "solves the maze" in solver.check(f"{COUNT_ERROR}\n{SOLVED}", TWO_STARTS).summary


def test_console_text_asks_for_the_solved_file():
    assert "`.solved` file" in refusal(f"{PROMPT}a.txt\n", CORRIDOR)
    session = f"{PROMPT}a\n{COUNT_ERROR}\n{PROMPT}b\n"
    assert "`.solved` file" in refusal(session, CORRIDOR)
    assert solver.check(session, TWO_STARTS).passed
    assert solver.check(f"{session}No path found.\n", SEALED).passed
    assert solver.check(session + SOLVED, CORRIDOR).passed


@pytest.mark.parametrize(
    ("exception", "is_a_missed_next_line"),
    [
        ("StringIndexOutOfBoundsException: String index out of range: 0", True),
        ("StringIndexOutOfBoundsException: Index 0 out of bounds for length 0", True),
        ("StringIndexOutOfBoundsException: index 0, length 0", True),
        ("StringIndexOutOfBoundsException: String index out of range: 10", False),
        ("ArrayIndexOutOfBoundsException: Index 0 out of bounds for length 0", False),
        ("ArrayIndexOutOfBoundsException: Index 5 out of bounds for length 5", False),
    ],
)
def test_only_an_empty_line_gets_the_advice_on_next_line(exception, is_a_missed_next_line):
    crash = f'Exception in thread "main" java.lang.{exception}\n\tat Solver.load(Solver.java:9)'
    assert ("`nextLine()`" in solver.check(crash, CORRIDOR).message) == is_a_missed_next_line


@pytest.mark.parametrize(
    ("console", "reason"),
    [
        ("Error: Could not find or load main class Solver", "Your program never ran"),
        (f"{PROMPT}File not found.\n{PROMPT}", "couldn't find the maze file"),
    ],
)
def test_a_program_that_never_met_the_maze_is_not_judged(console, reason):
    assert reason in refusal(console, CORRIDOR)
