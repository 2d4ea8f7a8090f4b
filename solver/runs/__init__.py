"""Check a whole run at once: a team's outputs for the kit, two teammates', or a class's.

Files are sorted into mazes and outputs, and paired into attempts. `report.check_run` judges each.
"""
