"""The notes on a program that does not recurse, or that changed its method's arguments."""

import pytest

from solver.judges.run import Record
from solver.marking.methods import notes_on
from tests.java_programs import program

NO_RECURSION = "The program was not seen to recurse."


def notes(sources, assignment="corridor"):
    return [*notes_on(sources, Record(str, assignment))]


@pytest.mark.parametrize("assignment", ["corridor", "dot"])
def test_a_program_that_follows_its_handout_has_none(assignment):
    assert notes(program(assignment, {}).values(), assignment) == []


@pytest.mark.parametrize(
    ("members", "recurses"),
    [
        (
            "void a(int n) throws E { b(new int[] {1, 2}); } void b(int[] n) { this.a(f(1, 2)); }",
            True,
        ),
        ("static void a(int n) { for (;;) { if (n > 0) { S.a(n - 1); } } }", True),
        (
            "void solve() { solve(1, 2); } void solve(int r, int c) { while (r > 0) { r--; } }",
            False,
        ),
        ("void print(String s) { System.out.print(s); }", False),
        ('void a() { /* a(); */ say("a()"); }', False),
        ("} ) , {", False),
    ],
)
def test_only_a_method_that_comes_back_to_itself_recurses(members, recurses):
    assert notes([f"class S {{ {members} }}"]) == ([] if recurses else [NO_RECURSION])


@pytest.mark.parametrize(
    ("method", "has"),
    [
        ("make_move(int x,\n  int y, char way)", "`make_move(int x, int y, char way)`"),
        ("makeMove(char[][] m, int a, int b, int c, int d)", None),
        ("walk(int x, int y)", "no `makeMove`"),
    ],
)
def test_changed_arguments_are_quoted(method, has):
    note = notes([f"class S {{ void {method} {{}} }}"], "dot")[-1]
    has = has or f"`{method}`"
    assert note == f"The program has {has}, and the handout's method takes just four `int`s."
