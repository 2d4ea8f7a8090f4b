"""The two assignments done as a student would do them: literally, with no help from `solver`."""

from itertools import pairwise

STEPS = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
CLOCKWISE = "^>v<"


def grid_of(maze, floor=" ", start="S", end="E"):
    grid = [["#" if wall else floor for wall in row] for row in maze.walls.tolist()]
    grid[maze.start[0]][maze.start[1]] = start
    grid[maze.end[0]][maze.end[1]] = end
    return grid


def search(maze, order="^v><", *, reset=True, first=None, log=lambda *_: None):
    """The grid with its arrows, or None. It un-marks dead ends, so keep the maze small.

    `first` is the order for the first move, and `log` is a debug line at the top of each call.
    """
    grid = grid_of(maze)

    def solve(row, column):
        log(row, column, grid)
        if not (0 <= row < len(grid) and 0 <= column < len(grid[0])):
            return False
        if grid[row][column] == "E":
            return True
        if grid[row][column] == " ":
            for arrow in order:
                grid[row][column] = arrow
                if solve(row + STEPS[arrow][0], column + STEPS[arrow][1]):
                    return True
            if reset:
                grid[row][column] = " "
        return False

    row, column = maze.start
    found = any(solve(row + STEPS[arrow][0], column + STEPS[arrow][1]) for arrow in first or order)
    return grid if found else None


def drawing(grid):
    if grid is None:
        return "No path found.\n"
    text = ""
    for row, cells in enumerate(grid):
        for column, cell in enumerate(cells):
            if cell != "#":
                text += cell + " "
            elif column == len(cells) - 1:
                text += "|" if row % 2 else "+"
            elif row % 2 == 0 and column % 2 == 0:
                text += "+-" if cells[column + 1] == "#" else "+ "
            else:
                text += "--" if row % 2 == 0 else "| "
        text += "\n"
    return text


def distance(maze):
    """The length of the shortest path, by breadth-first search."""
    frontier, seen, moves = {maze.start}, {maze.start}, 0
    while frontier and maze.end not in frontier:
        around = {(r + dr, c + dc) for r, c in frontier for dr, dc in STEPS.values()}
        frontier = {cell for cell in around - seen if not maze.is_wall(cell)}
        seen |= frontier
        moves += 1
    return moves if frontier else None


def walk(
    maze,
    facing,
    *,
    hand=1,
    ahead_first=False,
    floor=".XF",
    turns_first=False,
    sees_end=True,
    laps=1,
):
    """Each step as (cell, facing, whether it moved, the rows after it), and whether it finished.

    `facing` counts clockwise from north. A `floor` without `F`, and `turns_first`, are other ways
    to read the handout. The other arguments are ways to get it wrong.
    """
    grid, here, steps, states = grid_of(maze, ".", ".", "F"), maze.start, [], []

    def toward(turns):
        down, across = STEPS[CLOCKWISE[(facing + turns) % 4]]
        return here[0] + down, here[1] + across

    def look(turns):
        row, column = toward(turns)
        return grid[row][column] if 0 <= row < len(grid) and 0 <= column < len(grid[0]) else "#"

    seeking = look(hand) != "#"
    while not (sees_end and here == maze.end):
        if not seeking:
            if states.count((here, facing)) == laps:
                return steps, False
            states.append((here, facing))
        grid[here[0]][here[1]] = "X"
        before = (here, facing)
        can_turn = look(hand) in floor and not seeking
        if sees_end and look(0) == "F" and not (turns_first and can_turn):
            here = toward(0)
        elif can_turn and not (ahead_first and look(0) in floor):
            here, facing = toward(hand), (facing + hand) % 4
        elif look(0) in floor:
            here = toward(0)
        else:
            facing, seeking = (facing - hand) % 4, False
        steps.append((*before, here != before[0], ["".join(row) for row in grid]))
    return steps, True


def printed(
    maze,
    steps,
    *,
    spacing="{} ",
    between="\n",
    untouched=True,
    left_turns=True,
    overwrite_end=False,
    opening="",
    debug="",
    closing="Maze solved!\n",
):
    """A walk as one student's program prints it."""
    frames = [grid_of(maze, ".", ".", "F")] * untouched
    frames += [rows for _, _, moved, rows in steps if moved or left_turns]
    frames += [[row.replace("F", "X") for row in steps[-1][-1]]] * overwrite_end
    texts = ("".join("".join(map(spacing.format, row)) + "\n" for row in rows) for rows in frames)
    return opening + "".join(between + debug + text for text in texts) + closing


def breadth_first(maze, order="^v><"):
    """The cells of a shortest route, or None."""
    routes, seen = [[maze.start]], {maze.start}
    for route in routes:
        if route[-1] == maze.end:
            return route
        for arrow in order:
            cell = (route[-1][0] + STEPS[arrow][0], route[-1][1] + STEPS[arrow][1])
            if cell not in seen and not maze.is_wall(cell):
                seen.add(cell)
                routes.append([*route, cell])
    return None


def depth_first(maze, order="^v><"):
    """The cells of the first route found, and every cell that was entered on the way."""
    entered = set()

    def solve(cell):
        if maze.is_wall(cell) or cell in entered:
            return None
        entered.add(cell)
        if cell == maze.end:
            return [cell]
        for arrow in order:
            if rest := solve((cell[0] + STEPS[arrow][0], cell[1] + STEPS[arrow][1])):
                return [cell, *rest]
        return None

    return solve(maze.start), entered


def arrows_along(route):
    """The arrow for each move of a route."""
    arrows = {step: arrow for arrow, step in STEPS.items()}
    return [arrows[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(route)]
