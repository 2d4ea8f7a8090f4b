"""Find the one mistake that would explain a whole run of a program.

A `Trail` is what one attempt showed. An `Explanation` is a correct program with one edit, and it
fits if simulating it reproduces every trail, passing and failing. `corridor` and `dot` have the
edits of each handout's program, and `explaining` ranks those that fit.
"""
