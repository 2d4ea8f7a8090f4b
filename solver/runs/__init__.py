"""Check a whole run at once: a team's outputs for the kit, two teammates', or a class's.

`building.check_run` is the way in. `sorting` tells mazes from outputs, `teams` says whose each is,
and `pairing` which maze it is for. `results` judges each attempt. The `Report` is then one table of
teams by mazes, which `tables`, `feedback` and `plan` only read.
"""
