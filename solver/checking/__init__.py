"""Decide whether a program's output is right, and if it is not, where and why.

An `Attempt` is all that a program left for one maze, as `Transcript`s of cleaned-up lines.
`answers` finds every drawing, trace, list or statement in it. `judging` makes a `Judgement` of
those, which holds the `Fact`s that it found. `checker` ties it together and gives the `Verdict`.
"""
