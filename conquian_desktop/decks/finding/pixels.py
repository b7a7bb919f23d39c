"""Pictures as arrays, and the few operations on them that finding cards needs."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage, QPainter

Array = NDArray[Any]

_BEHIND = QColor("#3a7d5c")  # shows through where a picture is transparent


def pixels_of(image: QImage) -> Array:
    """Rows of red, green and blue, from 0 to 255."""
    flat = QImage(image.size(), QImage.Format.Format_RGBX8888)
    flat.fill(_BEHIND)
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    rows = np.frombuffer(flat.constBits(), np.uint8).reshape(flat.height(), flat.width(), 4)
    return rows[..., :3].astype(np.float32)


def image_of(pixels: Array) -> QImage:
    height, width, _ = pixels.shape
    data = np.clip(pixels + 0.5, 0, 255).astype(np.uint8).tobytes()
    return QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()


def blurred(values: Array, radius: int = 1) -> Array:
    """The mean of a square around each pixel."""
    for _ in range(2):
        padded = np.pad(values, [(radius, radius)] + [(0, 0)] * (values.ndim - 1), "edge")
        total = np.zeros(values.shape, np.float32)
        for shift in range(2 * radius + 1):
            total += padded[shift : shift + len(values)]
        values = (total / (2 * radius + 1)).swapaxes(0, 1)
    return values


def largest(colours: Array) -> Array:
    """The size of each pixel's largest channel."""
    sizes = np.abs(colours)
    most: Array = np.maximum(np.maximum(sizes[..., 0], sizes[..., 1]), sizes[..., 2])
    return most


def edges(pixels: Array) -> Array:
    """How sharply the colour changes at each pixel."""
    padded = np.pad(pixels, ((1, 1), (1, 1), (0, 0)), "edge")
    across, down = padded[1:-1, 2:] - padded[1:-1, :-2], padded[2:, 1:-1] - padded[:-2, 1:-1]
    sharpness: Array = np.hypot(largest(across), largest(down))
    return sharpness


def rim(values: Array, depth: int) -> Array:
    """The pixels along the four sides, in one list."""
    sides = values[:depth], values[-depth:], values[:, :depth], values[:, -depth:]
    return np.concatenate([side.reshape(-1, *values.shape[2:]) for side in sides])


def sampled(pixels: Array, points: Array) -> Array:
    """The colours at points (x, y) that may lie between pixels, whose middles are at halves."""
    limit = np.array(pixels.shape[1::-1]) - 1.001
    at = np.clip(points - 0.5, 0, limit)
    x, y = at[..., 0].astype(int), at[..., 1].astype(int)
    right, down = (at[..., 0] - x)[..., None], (at[..., 1] - y)[..., None]
    upper = pixels[y, x] * (1 - right) + pixels[y, x + 1] * right
    lower = pixels[y + 1, x] * (1 - right) + pixels[y + 1, x + 1] * right
    colours: Array = upper * (1 - down) + lower * down
    return colours


def regions(mask: Array, least: float) -> list[Array]:
    """The connected parts with at least that many pixels, each as runs of (y, start, end)."""
    steps = np.diff(np.pad(mask, ((0, 0), (1, 1))).astype(np.int8), axis=1)
    (rows, starts), (_, ends) = np.nonzero(steps == 1), np.nonzero(steps == -1)
    # With the rows laid end to end, the runs that touch one from above are found by bisection.
    width = steps.shape[1]
    firsts = np.searchsorted(rows * width + ends, (rows - 1) * width + starts, "right")
    lasts = np.searchsorted(rows * width + starts, (rows - 1) * width + ends, "left")
    parents = list(range(len(rows)))

    def root(run: int) -> int:
        while parents[run] != run:
            parents[run] = run = parents[parents[run]]
        return run

    for run, (first, last) in enumerate(zip(firsts.tolist(), lasts.tolist(), strict=True)):
        for above in range(first, last):
            parents[root(run)] = root(above)
    roots = np.array([root(run) for run in range(len(rows))], int)
    members = defaultdict(list)
    for run in np.flatnonzero(np.bincount(roots, ends - starts)[roots] >= least).tolist():
        members[roots[run]].append(run)
    runs = np.stack([rows, starts, ends], axis=1)
    return [runs[each] for each in members.values()]


def without_holes(mask: Array) -> Array:
    """The mask, and all that it encloses."""
    filled = np.ones(mask.shape, bool)
    height, width = mask.shape
    for runs in regions(~mask, 1):
        if runs[:, :2].min() == 0 or runs[-1, 0] == height - 1 or runs[:, 2].max() == width:
            for y, start, end in runs.tolist():
                filled[y, start:end] = False
    return filled
