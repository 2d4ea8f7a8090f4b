"""What a program printed, as values. Nothing here says whether it is right.

A `Transcript` is one text, and `endings` reads its crash and its claims. An `Attempt` is the
console and the file for one maze. `locating` and `own_maze` find the maze in a transcript, and
`readers` finds the `answers` there: drawings, frames, lists and statements.
"""
