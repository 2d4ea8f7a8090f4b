"""The answers that other courses ask for: marked grids, matrices, moves and coordinates.

`judge.judge_route` is the way in. Neither handout's judge calls on this room.
"""
