"""From the files that were sent to a `Report`: one program's verdicts, or a whole class's.

`checking` is the way in. `gathering` makes runs of the `files`, with `teams` to say whose they are
and `mazes` which maze each is for. `remarks`, `tables`, `feedback` and `plan` only read the report.
"""
