"""What a right answer does not show: whether a program recurses, and with which arguments."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from solver.judges.run import Record
from solver.marking.sources import code_in
from solver.reading.text import label_of

# A name after a dot is another object's, as in `System.out.print`, unless a class or `this` has it.
_TOKEN = re.compile(r"(?:(?<![\w.])(?:this\.|[A-Z]\w*\.)?(\w+)\s*)?\(|[){},]")
_BODY = re.compile(r"\s*(throws[\w\s,.]*)?\{")
_STATEMENTS = {"if", "for", "while", "switch", "catch", "try", "synchronized"}
_FOUR_INTS = re.compile(r"((final )?int \w+ ?(, ?|$)){4}")

Signature = tuple[str, int]
"""A method's name, and how many arguments it takes."""


@dataclass
class _Bracket:
    """One that is still open, with the method whose body it is in."""

    method: Signature | None
    name: str = ""
    start: int = 0
    commas: int = 0


def notes_on(sources: Iterable[str], record: Record) -> Iterator[str]:
    """What the marker should know of a program's methods, which no points are taken for."""
    declared, calls = _methods_in("\n".join(map(code_in, sources)))
    tries = [each for probe in record.probes for each in probe.tries]
    if not (any(each.calls for each in tries) if tries else _has_a_cycle(calls)):
        yield "The program was not seen to recurse."
    moves = [
        (name, parameters)
        for name, parameters in declared
        if name == record.method or name.replace("_", "").lower() == "makemove"
    ]
    if record.assignment == "dot" and not any(_FOUR_INTS.fullmatch(each) for _, each in moves):
        has = f"has `{label_of('{}({})'.format(*moves[0]))}`" if moves else "has no `makeMove`"
        yield f"The program {has}, and the handout's method takes just four `int`s."


def _methods_in(code: str) -> tuple[list[tuple[str, str]], dict[Signature | None, set[Signature]]]:
    """Each method's name and parameters, and what each method calls.

    >>> declared, calls = _methods_in("void go(int n) { if (n > 0) { go(n, out.go(1)); } }")
    >>> declared, calls["go", 1] - {("if", 1)}
    ([('go', 'int n')], {('go', 2)})
    """
    declared, calls, begun = [], defaultdict(set), None
    brackets = [_Bracket(None)]
    for token in _TOKEN.finditer(code):
        if token[0] == ",":
            brackets[-1].commas += 1
        elif token[0][-1] in "({":
            brackets.append(_Bracket(begun or brackets[-1].method, token[1] or "", token.end()))
            begun = None
        elif brackets[1:] and (closed := brackets.pop()).name:
            inside = code[closed.start : token.start()].strip()
            signature = (closed.name, closed.commas + bool(inside))
            if closed.name in _STATEMENTS or not _BODY.match(code, token.end()):
                calls[closed.method].add(signature)
            else:
                begun = signature
                declared.append((closed.name, " ".join(inside.split())))
    return declared, calls


def _has_a_cycle(calls: dict[Signature | None, set[Signature]]) -> bool:
    try:
        TopologicalSorter(calls).prepare()
    except CycleError:
        return True
    return False
