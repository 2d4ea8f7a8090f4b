from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image, ImageColor, ImageSequence

import solver
from solver.maze import Comparison
from tests import handout
from tests.mazes import CORRIDOR, DOT, SEALED, any_mazes

ROUTE, REACHED, FOLLOWED, ISLAND = "#3d9be9", "#b5dcfa", "#0a3880", "#ffab1f"
DOTS = "#b83a00"


def colours(image):
    return {"#{:02x}{:02x}{:02x}".format(*rgb): n for n, rgb in image.convert("RGB").getcolors()}


def picture(result):
    return Image.open(BytesIO(solver.png(result)))


def test_an_even_sized_maze_gets_walls_that_join():
    maze = solver.parse("######\n...#F#\n#....#\n######")
    assert solver.pretty(solver.solve(maze, "shortest")).splitlines()[::3] == [
        "------+---+",
        "+---------+",
    ]


def test_a_big_drawing_has_no_seams():
    maze = solver.generate((400, 300))
    grid, route = handout.grid_of(maze), solver.solve(maze).route
    for move in range(1, len(route)):
        grid[route.cell(move)[0]][route.cell(move)[1]] = handout.CLOCKWISE[route.headings[move]]
    pieces = list(solver.pretty_pieces(solver.solve(maze)))
    assert len(pieces) > 1
    assert "".join(pieces).splitlines() == handout.drawing(grid).splitlines()


@given(any_mazes())
def test_what_is_written_reads_back_exactly(maze):
    assert solver.from_plain(solver.maze_file(maze)) == maze
    solution = solver.solve(maze)
    assume(solution.moves)
    assert solver.from_pretty(solver.pretty(solution)) == maze


def test_a_damaged_drawing_is_not_read_back():
    with pytest.raises(solver.MazeError):
        solver.from_pretty("+---+\n| S\n")


def test_each_picture_shows_its_subject():
    corridor = solver.parse(CORRIDOR)
    assert colours(picture(solver.solve(corridor)))[ROUTE] > 5000
    assert colours(picture(solver.solve(solver.parse(SEALED))))[REACHED] > 5000
    walls = colours(picture(solver.solve(corridor, "right-hand")))
    assert walls[FOLLOWED] > walls[ISLAND] > 2000


def test_pictures_are_opaque_and_their_colours_differ_in_grey():
    image = picture(solver.solve(solver.parse(CORRIDOR)))
    assert not image.has_transparency_data
    floor, route, arrow = (
        Image.new("RGB", (1, 1), c).convert("L").getpixel((0, 0))
        for c in ("white", ROUTE, FOLLOWED)
    )
    assert {"#ffffff", ROUTE, FOLLOWED} <= colours(image).keys()
    assert floor - route > 60 < route - arrow


@given(any_mazes(), st.sampled_from(solver.ALGORITHMS))
def test_any_result_can_be_pictured(maze, algorithm):
    assert picture(solver.solve(maze, algorithm)).format == "PNG"


@pytest.mark.parametrize("shape", [(3, 200_001), (200_001, 3), (1201, 1201)])
def test_pictures_stay_a_sane_size(shape):
    maze = solver.Maze(np.zeros(shape, bool), (0, 0), (shape[0] - 1, shape[1] - 1))
    assert max(picture(solver.solve(maze, "shortest")).size) < 2600
    assert max(Image.open(BytesIO(solver.gif(solver.walk(maze)))).size) < 1200


def test_the_animation_has_a_frame_a_step_a_growing_trail_and_a_rest():
    walk = solver.walk(solver.parse(DOT))
    animation = Image.open(BytesIO(solver.gif(walk)))
    frames = [
        (f.info["duration"], colours(f).get(REACHED, 0)) for f in ImageSequence.Iterator(animation)
    ]
    assert len(frames) == len(walk) + 1
    assert min(duration for duration, _ in frames) >= 150
    assert frames[-1][0] >= 3000
    assert frames[0][1] < frames[len(frames) // 2][1] < frames[-1][1]


def test_a_long_walk_takes_several_steps_a_frame():
    walk = solver.walk(solver.generate((40, 40)))
    assert Image.open(BytesIO(solver.gif(walk))).n_frames <= 151 < len(walk)


def mask_of(image, colour):
    return (np.array(image.convert("RGB")) == ImageColor.getrgb(colour)).all(axis=2)


@pytest.mark.parametrize("turns", range(4))
def test_arrowheads_point_along_the_route(turns):
    rows = np.rot90([list("#######"), list("#S   E#"), list("#######")], turns)
    image = picture(solver.solve(solver.parse("\n".join(map("".join, rows)))))
    arrow = np.rot90(mask_of(image, FOLLOWED), -turns)  # Turned back, it should point east.
    heights = [np.ptp(column.nonzero()) for column in arrow.T if column.any()]
    assert heights[2] > 4 * heights[-3]


def test_a_comparison_has_dots_on_the_programs_route_and_a_band_on_the_correct_one():
    ring = "#######\n#S    #\n# ### #\n#    E#\n#######"
    image = picture(solver.check("EEEESS", ring, rules=solver.Rules()).comparison)
    walls = mask_of(image, "#23262d")
    top, left = np.argwhere(np.outer(walls.mean(axis=1) > 0.7, walls.mean(axis=0) > 0.4))[0]
    height, width = walls[top:, left].argmin(), walls[top, left:].argmin()
    upper, lower = (
        image.convert("RGB").getpixel((left + width // 2, top + height * quarter // 4))
        for quarter in (1, 3)
    )
    assert (upper, lower) == (ImageColor.getrgb(DOTS), ImageColor.getrgb(REACHED))


@pytest.mark.parametrize("size", [(40, 40), (3, 20), (100, 100)])
def test_walls_are_thick_enough_to_see_and_no_arrowhead_covers_one(size):
    maze = solver.generate(size, 1)
    walls, bare = (
        mask_of(picture(solver.solve(each)), "#23262d")
        for each in (maze, solver.Maze(maze.walls, maze.start, (1, 3)))
    )
    assert np.count_nonzero(walls.mean(axis=1) > 0.9) >= 2 * 3
    middle = (slice(None), slice(walls.shape[1] // 8, -walls.shape[1] // 8))
    assert np.array_equal(walls[middle], bare[middle])


def test_the_end_of_a_dot_maze_has_its_own_letter():
    dot = solver.parse(DOT)
    assert solver.png(solver.solve(dot)) != solver.png(
        solver.solve(replace(dot, style=solver.parse(CORRIDOR).style))
    )


def as_shown(image, box=360):
    """The picture as a phone shows it."""
    image = image.convert("RGB")
    image.thumbnail((box, box), Image.Resampling.NEAREST)
    return image


@pytest.mark.parametrize("size", [(3, 60), (60, 3), (1, 100)])
@pytest.mark.parametrize("kind", ["perfect", "unsolvable"])
def test_a_long_thin_maze_is_cut_up_so_that_it_can_be_read_on_a_phone(size, kind):
    maze = solver.generate(size, 1, kind=kind)
    for data in (solver.png(solver.solve(maze)), solver.gif(solver.walk(maze))):
        rows, _ = mask_of(as_shown(Image.open(BytesIO(data))), DOTS).nonzero()
        assert np.ptp(rows) >= 8  # The square on the end is about as tall as a corridor.


@pytest.mark.parametrize("turns", [0, 1])
def test_the_parts_of_a_long_maze_are_in_order_and_line_up(turns):
    walls = np.ones((3, 121), bool)
    walls[1, 1:-1] = False
    cells = [(1, 1), (1, 119), (1, 21), (1, 61), (1, 101)]
    start, end, *places = [cell[::-1] for cell in cells] if turns else cells
    maze = solver.Maze(walls.T if turns else walls, start, end)
    route, unmarked = solver.solve(maze).route, np.zeros(maze.shape, bool)
    pictures = (picture(Comparison(maze, route, unmarked, at)) for at in places)
    rings = (mask_of(image, ISLAND) for image in pictures)
    corners = np.array([np.argwhere(ring[:-110]).min(axis=0) for ring in rings])
    between, along = np.diff(corners[:, ::-1] if turns else corners, axis=0).T
    assert between[0] == between[1] > 0
    assert not along.any()
