"""Explain a program's failures, once for all of its runs.

A mistake is named only if a correct program with that one change prints everything that is known,
passing and failing. `corridor` and `dot` have those changes, and `calls` reads the tester's probes.
"""
