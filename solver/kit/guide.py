"""The kit's `README.txt`."""

from collections.abc import Collection

from solver.maze import Format

_FILES = """\
NAME.solved is the file that a correct program writes, NAME.error is the line that it
prints, and NAME.trace is the frames that it prints.
"""
_APART = "Those are in the folder called expected. Your own go beside the mazes.\n"
_HOW_TO_RUN: dict[Format, str] = {
    "corridor": """\
Run your program on each corridor maze, in this folder. Use your own command for java.
The loop clears old results first. It types a second name, for a program that asks again.

bash:
  rm -f corridor-*.solved corridor-*.out
  for f in corridor-*.txt corridor-missing.txt; do
    printf '%s\\n' $f corridor-smallest.txt | java maze.Solver > $f.out 2>&1
  done

PowerShell:
  rm corridor-*.solved, corridor-*.out
  foreach ($f in (dir corridor-*.txt -Name) + "corridor-missing.txt") {
    $f, "corridor-smallest.txt" | java maze.Solver *> "$f.out"
  }

In an editor, type each name at the prompt. A bad maze gets no .solved file, so save what the
console says of it, with the next prompt, as in corridor-no-end.txt.out.
""",
    "dot": """\
Run your program on each dot-main maze, in this folder. Use your own command for java.
They start at x=0, y=2, as the handout's does, so there is nothing to edit.

bash:
  rm -f dot-main-*.out
  for f in dot-main-*.txt; do cp $f maze.txt; java Main > $f.out 2>&1; done

PowerShell:
  rm dot-main-*.out
  foreach ($f in dir dot-main-*.txt -Name) { cp $f maze.txt; java Main *> "$f.out" }

The other dot mazes are extras. Each needs its own start values, which are listed below.
""",
}
_SENDING = """\
Then zip this whole folder and give it to /check in Discord, or run: maze check .
Source code and the expected folder are passed over.
"""


def guide(assignments: Collection[Format], maze_lines: list[str], apart: bool) -> str:
    """Only a kit whose expected outputs are `apart` can safely be run where it stands."""
    running = [text for name, text in _HOW_TO_RUN.items() if name in assignments]
    parts = [_FILES + _APART, *running, _SENDING] if apart else [_FILES]
    return "\n".join([*parts, *maze_lines]) + "\n"
