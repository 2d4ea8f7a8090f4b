"""Judge what a program does with a file that the corridor handout tells it to refuse."""

import re

from solver.checking import doubts, findings
from solver.checking.answers.statement import count_errors
from solver.checking.attempt import NoSuchFileError, Turn
from solver.checking.claims import same_words
from solver.checking.judgement import Fact, Judgement, Subject, UnjudgedError
from solver.checking.transcript import Transcript
from solver.reading.ends import EndCountError

_COUNTS = re.compile(r"(\d+) starts? and (\d+) ends?")


def judge_refusal(
    turn: Turn, file: Transcript | None, due: EndCountError | NoSuchFileError
) -> Judgement:
    """It must print the sentence that is `due`, solve nothing, and ask for another file."""
    printed, crash = turn.printed, turn.printed.crash
    subject = Subject.MISSING_FILE if isinstance(due, NoSuchFileError) else Subject.ERROR_LINE
    if isinstance(due, NoSuchFileError):
        why, said, has_the_gist = findings.FILE_IS_MISSING, printed.last_words, turn.finds_no_file
    elif turn.finds_no_file:
        raise UnjudgedError(doubts.MAZE_NOT_FOUND)
    else:
        why, said = findings.MAZE_IS_BAD, [*count_errors(printed)]
        counts = [tuple(map(int, pair)) for line in said for pair in _COUNTS.findall(line)[-1:]]
        has_the_gist = due.counts in counts
    if crash or not any(same_words(line, due.sentence) for line in said):
        facts = [why, findings.wrong_words(due.sentence), crash and findings.crashed(crash)]
        subject = Subject.CRASH if crash else subject
        return Judgement(
            subject, "match" if has_the_gist else "wrong", False, (*filter(None, facts),)
        )
    if faults := _faults_after_error(turn, file, due.sentence):
        return Judgement(Subject.AFTER_ERROR, "match", False, (why, *faults))
    right = Judgement(subject, "match", True, (why, findings.SAYS_SO))
    return right.noting(findings.OLD_FILE) if file else right


def _faults_after_error(turn: Turn, file: Transcript | None, sentence: str) -> list[Fact]:
    """What is wrong with what follows the right error line. That line alone passes."""
    printed, wrote = turn.printed, file is not None and not file.is_empty
    if "+-" in printed.text.partition(sentence[:-1])[2] or printed.no_path:
        return [findings.SOLVES_ANYWAY]
    if turn.asks_again:
        return []
    if not printed.has_prompt and wrote:
        raise UnjudgedError(doubts.FILE_OF_UNKNOWN_AGE)
    if not printed.has_prompt:
        return []
    if turn.file_name and not (wrote or printed.shows_the_exit):
        raise UnjudgedError(doubts.MAY_BE_COPIED_SHORT)
    return [findings.NEVER_ASKS_AGAIN, *([findings.WROTE_A_FILE] if wrote else [])]
