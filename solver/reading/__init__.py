"""Turn a file's bytes into a `Maze`. `reader` runs the stages, and each returns a new value.

`block` finds the lines that hold the maze. `layouts` cuts them into cells. `rectangle` makes the
rows equally long. `roles` decides which characters are wall and floor. `header` checks the size
that is written above the maze. `ends` finds the start and the end. A faultless corridor file skips
them all, by way of `clean`.
"""
