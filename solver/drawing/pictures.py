"""Still pictures: a route, why there is none, and two routes compared."""

import numpy as np

from solver.drawing import sprites
from solver.drawing.canvas import Canvas
from solver.drawing.inks import Ink, as_png
from solver.drawing.strips import ROWS_AND_COLUMNS, X_AND_Y
from solver.maze import Comparison, Route
from solver.search.board import reachable
from solver.search.right_hand import Walk, island
from solver.search.solving import Solution


def png(result: Solution | Walk | Comparison) -> bytes:
    """A picture of the route, of the reason that there is none, or of the difference."""
    if isinstance(result, Comparison):
        axes = X_AND_Y if result.is_walk else ROWS_AND_COLUMNS
        return _compared(Canvas(result.maze, axes=axes), result)
    canvas = Canvas(result.maze)
    walk, route = (
        (result, result.route()) if isinstance(result, Walk) else (result.walk, result.route)
    )
    if route is not None:
        return _solved(canvas, route)
    return _separate_walls(canvas, walk) if walk is not None and walk.solvable else _sealed(canvas)


def _solved(canvas: Canvas, route: Route) -> bytes:
    pixels = canvas.paint()
    canvas.line(pixels, route, Ink.ROUTE, share=0.22)
    canvas.arrows(pixels, route)
    canvas.ends(pixels)
    return as_png(canvas.strips.laid_out(pixels))


def _sealed(canvas: Canvas) -> bytes:
    pixels = canvas.paint(canvas.maze.walls + reachable(canvas.maze) * np.uint8(Ink.TRAIL))
    canvas.ends(pixels)
    return as_png(canvas.strips.laid_out(pixels), {Ink.TRAIL: "Where you can get to from S"})


def _separate_walls(canvas: Canvas, walk: Walk) -> bytes:
    inks = canvas.maze.walls * np.uint8(Ink.FAINT)
    inks[island(canvas.maze)] = Ink.ISLAND
    inks[walk.followed_wall()] = Ink.ARROW
    pixels = canvas.paint(inks)
    canvas.dots(pixels, walk.visited(), Ink.ROUTE)
    canvas.ends(pixels)
    legend = {Ink.ARROW: "The wall being followed", Ink.ROUTE: "Dots: the walk"}
    if (inks == Ink.ISLAND).any():
        legend[Ink.ISLAND] = "The walls around the end"
    return as_png(canvas.strips.laid_out(pixels), legend)


def _compared(canvas: Canvas, comparison: Comparison) -> bytes:
    pixels = canvas.paint()
    canvas.line(pixels, comparison.expected, Ink.TRAIL, share=0.6)
    canvas.dots(pixels, comparison.marked, Ink.ACCENT)
    canvas.ends(pixels)
    canvas.stamp(pixels, comparison.place, sprites.ring(canvas.margin))
    legend = {
        Ink.TRAIL: "Band: the correct path",
        Ink.ACCENT: "Dots: your path",
        Ink.ISLAND: "Ring: the first difference",
    }
    return as_png(canvas.strips.laid_out(pixels), legend)
