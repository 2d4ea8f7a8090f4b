"""Check a whole run at once: a team's outputs for the kit, two teammates', or a class's.

`files` lists the files, and `sorting` tells mazes from outputs. `teams` says whose each is, and
`pairing` which maze it is for. `results` judges each attempt. The `Report` is then a table of teams
by mazes, and `tables`, `feedback` and `plan` are views of it.
"""
