"""Text bytes to a shortest path with two other libraries, each behind a strict NumPy reader."""

import numpy as np
import pyastar2d
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order


def read(data):
    body = data.index(b"#")
    stride = data.index(b"\n", body) - body + 1
    grid = np.frombuffer(data, np.uint8, offset=body).reshape(-1, stride)[:, :-1]
    start, end = (divmod(data.index(mark) - body, stride) for mark in (b"S", b"E"))
    return grid == ord("#"), start, end


def with_pyastar2d(data):
    walls, start, end = read(data)
    weights = np.where(walls, np.float32(np.inf), np.float32(1))
    return len(pyastar2d.astar_path(weights, start, end)) - 1


def with_scipy(data):
    walls, start, end = read(data)
    width, floor = walls.shape[1], ~walls.ravel()
    cells = np.flatnonzero(floor).astype(np.int32)
    neighbours = cells[:, None] + np.array([-width, -1, 1, width], np.int32)
    linked = floor[neighbours]
    firsts = np.zeros(floor.size + 1, np.int32)
    firsts[cells + 1] = linked.sum(axis=1)
    targets = neighbours[linked]
    graph = csr_array(
        (np.ones(len(targets)), targets, firsts.cumsum(dtype=np.int32)), (floor.size,) * 2
    )
    origin, here = start[0] * width + start[1], end[0] * width + end[1]
    _, previous = breadth_first_order(graph, origin)
    previous, path = memoryview(previous), []
    while here != origin:
        path.append(here := previous[here])
    return len(path)
