"""Pictures and animations. Pillow is slow to load, so that waits until one is asked for."""

from solver.maze import Comparison
from solver.search.calls import Recursion
from solver.search.right_hand import Walk
from solver.search.solving import Solution


def png(result: Solution | Walk | Comparison) -> bytes:
    """A picture of the route, of the reason that there is none, or of the difference."""
    from solver.drawing import pictures

    return pictures.png(result)


def gif(walk: Walk | Recursion) -> bytes:
    """An animation of a right-hand walk, or of the recursive search."""
    from solver.drawing import animation

    return animation.walk_gif(walk) if isinstance(walk, Walk) else animation.recursion_gif(walk)
