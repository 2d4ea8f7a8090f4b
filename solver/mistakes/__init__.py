"""Find the mistake that would make a program print what it did.

A `Trail` is what one output showed. A `Mistake` is named only if a correct program with that one
change is simulated, and prints every trail of the run, passing and failing. One output is a run of
one. `ranking.likely_mistakes` is the way in, and `searching` and `walking` have the changes for
each handout's program.
"""
