"""Still pictures: a route, why there is none, and two routes compared."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from solver.drawing.canvas import Canvas, Ink, as_png, with_legend
from solver.maze import Cell, Mask, Maze, Route
from solver.search import Solution
from solver.search.board import reachable
from solver.search.right_hand import Walk, island


@dataclass(frozen=True, eq=False)
class Comparison:
    """The route expected, the cells that a program marked, and where the two part."""

    maze: Maze
    expected: Route
    marked: Mask
    place: Cell


def png(result: Solution | Walk | Comparison) -> bytes:
    """A picture of the route, of the reason that there is none, or of the difference."""
    canvas = Canvas(result.maze)
    if isinstance(result, Comparison):
        return as_png(_compared(canvas, result))
    walk, route = (
        (result, result.route()) if isinstance(result, Walk) else (result.walk, result.route)
    )
    if route is not None:
        return as_png(_solved(canvas, route))
    if walk is not None and walk.solvable:
        return as_png(_separate_walls(canvas, walk))
    return as_png(_sealed(canvas))


def _solved(canvas: Canvas, route: Route) -> Image.Image:
    image = canvas.paint()
    canvas.line(image, route, Ink.ROUTE, share=0.25)
    canvas.arrows(image, route)
    canvas.ends(image)
    return image


def _sealed(canvas: Canvas) -> Image.Image:
    inks = canvas.maze.walls.astype(np.uint8)
    inks[reachable(canvas.maze)] = Ink.TRAIL
    image = canvas.paint(inks)
    canvas.ends(image)
    return with_legend(image, {Ink.TRAIL: "Reachable from the start"})


def _separate_walls(canvas: Canvas, walk: Walk) -> Image.Image:
    inks = canvas.maze.walls * np.uint8(Ink.FAINT)
    inks[island(canvas.maze)] = Ink.ISLAND
    inks[walk.followed_wall()] = Ink.ARROW
    image = canvas.paint(inks)
    canvas.dots(image, walk.trail().cells, Ink.ROUTE)
    canvas.ends(image)
    legend = {Ink.ARROW: "The wall being followed", Ink.ROUTE: "Dots: the walk"}
    if (inks == Ink.ISLAND).any():
        legend[Ink.ISLAND] = "The end's island"
    return with_legend(image, legend)


def _compared(canvas: Canvas, comparison: Comparison) -> Image.Image:
    image = canvas.paint()
    canvas.line(image, comparison.expected, Ink.TRAIL, share=0.7)
    canvas.dots(image, comparison.marked.nonzero(), Ink.ACCENT)
    canvas.ends(image)
    radius = canvas.badge_radius + 4
    ImageDraw.Draw(image).circle(
        canvas.centre(comparison.place), radius, outline=Ink.ISLAND, width=max(3, radius // 5)
    )
    legend = {
        Ink.TRAIL: "Band: the handout's route",
        Ink.ACCENT: "Dots: your route",
        Ink.ISLAND: "Ring: the first difference",
    }
    return with_legend(image, legend)
