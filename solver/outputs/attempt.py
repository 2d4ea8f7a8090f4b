"""All that a program left for one maze: the text of its console, its `.solved` file, or both."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import PureWindowsPath

from solver.maze import MazeError
from solver.outputs.endings import STACK_TRACE_BEGINS, CrashKind, read_crash
from solver.outputs.record import Record
from solver.outputs.transcript import PROMPT, Transcript
from solver.reading.text import interned

_MOST_PROMPTS = 100
"""A program that keeps asking at the end of its input is read only this far."""
_LONGEST_QUESTION = 80
_TYPED_NAME = re.compile(r"[\w.][\w./\\:-]{0,200}|.{1,200}\.txt")
_NOT_FOUND = re.compile(
    r"file ?not ?found|no such file|file.{0,80}not (be |been )?(found|exist)"
    r"|(could ?n.t|can ?n?.t|unable to|failed to) (open|find (\w{1,4} )?file)",
    re.IGNORECASE,
)
_ABOUT_ANOTHER_FILE = re.compile(r"output|\.solved|creating|default|config|\blog\b", re.IGNORECASE)
_QUESTION = re.compile(r"[^:?>]{3,80}[:?>]")
_ASKS = re.compile(r"\b(enter|type|name|filename|which|maze|file)\b(?![.\w])", re.IGNORECASE)
_COMPLAINT = re.compile(r"\b(invalid|error|bad|must|wrong|try again)\b", re.IGNORECASE)
_ENDS_IN_A_QUESTION = re.compile(r"([:?>]|\(y/n\)|press enter.{0,40})\s*$", re.IGNORECASE)


class NoSuchFileError(MazeError):
    """What stands for the maze, when a program is tested on a file that is not there."""

    sentence = "File not found."

    def __init__(self) -> None:
        super().__init__(self.sentence)


@dataclass(frozen=True, eq=False)
class Attempt:
    """One attempt gets one verdict. It has a `console`, a `file` or both."""

    console: Transcript | None
    file: Transcript | None = None
    maze_name: str = ""
    """The name of the maze's file, to find its part of a console that tried several."""
    maze_came_first: bool = False
    """Whether the console is named for the maze, so that any other file was tried after it."""
    wrote_no_file: bool = False
    """Whether a `.solved` file would have been sent too, if the program had written one."""
    record: Record | None = None
    """The tester's record, with this run first, if the tester made the attempt."""


@dataclass(frozen=True, eq=False)
class Turn:
    """The part of a console about one file: from the prompt for its name up to the next prompt."""

    printed: Transcript
    next_prompt: str = ""

    @cached_property
    def file_name(self) -> str:
        """The name that was typed. It is empty if the input was piped, which leaves no echo."""
        prompted = (line for line in self.printed.lines if PROMPT.search(line))
        typed = PROMPT.split(next(prompted, ""))[-1].strip()
        is_a_name = _TYPED_NAME.fullmatch(typed) and not _NOT_FOUND.search(typed)
        return PureWindowsPath(typed).name if is_a_name else ""

    def is_about(self, maze_name: str) -> bool:
        typed = self.file_name.casefold()
        return bool(typed) and typed == PureWindowsPath(maze_name).name.casefold()

    @property
    def own_prompt(self) -> str:
        """A prompt that is not in the handout's words, or "" if it has none such.

        Piped input leaves no line break after a prompt, so the reply follows it on the same line.

        >>> [Turn(Transcript([f"{s} File not found."])).own_prompt for s in ("Maze?", "Error:")]
        ['Maze?', '']
        """
        lines = () if self.printed.has_prompt else self.printed.lines[:_MOST_PROMPTS]
        questions = (found[0] for line in lines if (found := _QUESTION.match(line.strip())))
        asking = (each for each in questions if _ASKS.search(each) and not _COMPLAINT.search(each))
        return next(asking, "")

    @property
    def asks_again(self) -> bool:
        """Whether a prompt follows, in the handout's words or in any that end as a question."""
        last_line = "".join(self.printed.last_words[:1])
        return bool(self.next_prompt or _ENDS_IN_A_QUESTION.search(last_line))

    @property
    def finds_no_file(self) -> bool:
        """Whether it says that the maze file is missing. Words above the prompt do not count."""
        said = (PROMPT.split(self.printed.text, maxsplit=1)[-1]).split("\n")
        lines = Transcript(interned(said)).last_words
        return any(
            _NOT_FOUND.search(line) and not _ABOUT_ANOTHER_FILE.search(line) for line in lines
        )

    @property
    def refuses_maze(self) -> bool:
        """Whether it reports a wrong count of ends, or else complains and asks for another file."""
        complains = any(map(_COMPLAINT.search, self.printed.last_words))
        return bool(self.printed.count_errors or (self.next_prompt and complains))


def turns_in(console: Transcript) -> list[Turn]:
    r"""The console, cut at its prompts. A prompt that got no reply begins no turn.

    >>> console = Transcript.read("Enter file name: a.txt\nFile not found.\nEnter file name: ")
    >>> [(turn.file_name, turn.asks_again) for turn in turns_in(console)]
    [('a.txt', True)]
    """
    crash = console.crash
    if not (console.has_prompt or (crash and crash.kind is CrashKind.END_OF_INPUT)):
        return [Turn(console)]
    text = _without_end_of_input(console.text)
    later_prompts = [*islice(PROMPT.finditer(text), 1, _MOST_PROMPTS)]
    cuts = [0, *(prompt.start() for prompt in later_prompts), len(text)]
    turns = [
        Turn(Transcript(interned(text[first:stop].split("\n"))), next_prompt)
        for first, stop, next_prompt in zip(
            cuts, cuts[1:], [*(prompt[0] for prompt in later_prompts), ""], strict=False
        )
    ]
    return turns[:-1] if later_prompts and turns[-1].printed.is_only_a_prompt else turns


def _without_end_of_input(text: str) -> str:
    """The text without the stack trace of a question that met the end of piped input.

    The first prompt always gets a name, so a stack trace right after it comes of reading the maze.
    """
    begins = STACK_TRACE_BEGINS.search(text)
    crash = begins and read_crash("\n" + text[begins.start() :])
    if not (begins and crash and crash.kind is CrashKind.END_OF_INPUT):
        return text
    before = text[: begins.start()]
    after_first_prompt = PROMPT.split(before, maxsplit=1)[-1] if "\n" in before.strip() else ""
    return before if _ENDS_IN_A_QUESTION.search(after_first_prompt[-_LONGEST_QUESTION:]) else text
