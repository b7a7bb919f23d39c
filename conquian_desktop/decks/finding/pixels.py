"""Pictures as arrays, and the few operations on them that finding cards needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QColor, QImage, QPainter

Array = NDArray[Any]


def pixels_of(image: QImage, behind: str = "#3a7d5c") -> Array:
    """Rows of red, green and blue, from 0 to 255. `behind` shows where it is transparent."""
    flat = QImage(image.size(), QImage.Format.Format_RGBX8888)
    flat.fill(QColor(behind))
    with QPainter(flat) as painter:
        painter.drawImage(0, 0, image)
    rows = np.frombuffer(flat.constBits(), np.uint8).reshape(flat.height(), flat.width(), 4)
    return rows[..., :3].astype(np.float32, order="C")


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
    return np.ascontiguousarray(values)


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
    flat, width = pixels.reshape(-1, 3), pixels.shape[1]
    first = y * width + x
    upper, lower = (
        flat.take(row, axis=0) * (1 - right) + flat.take(row + 1, axis=0) * right
        for row in (first, first + width)
    )
    colours: Array = upper * (1 - down) + lower * down
    return colours


def regions(mask: Array, least: float) -> list[Array]:
    """The connected parts with at least that many pixels, each as runs of (y, start, end)."""
    padded = np.pad(mask, ((0, 0), (1, 1)))
    width = padded.shape[1]
    flat = padded.ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    starts, ends = changes[::2], changes[1::2]
    # With the rows laid end to end, the runs that touch one from above are found by bisection.
    firsts = np.searchsorted(ends, starts - width, "right")
    counts = np.maximum(np.searchsorted(starts, ends - width, "left") - firsts, 0)
    lower = np.repeat(np.arange(len(starts)), counts)
    upper = np.arange(len(lower)) + np.repeat(firsts - np.cumsum(counts) + counts, counts)
    roots = _roots(len(starts), lower, upper)
    kept = np.flatnonzero(np.bincount(roots, ends - starts)[roots] >= least)
    kept = kept[np.argsort(roots[kept], kind="stable")]
    runs = np.stack([starts // width, starts % width, ends % width], axis=1)[kept]
    return np.split(runs, np.flatnonzero(np.diff(roots[kept])) + 1) if len(kept) else []


def _roots(count: int, these: Array, those: Array) -> Array:
    """For each of `count` things, the first one that a chain of those pairs joins it to."""
    roots = np.arange(count)
    while len(these):
        roots[np.maximum(these, those)] = np.minimum(these, those)
        while ((further := roots[roots]) != roots).any():
            roots = further
        apart = roots[these] != roots[those]
        these, those = roots[these[apart]], roots[those[apart]]
    return roots


def patch_of(runs: Array) -> Array:
    """A region as a mask of just its own size."""
    rows, starts, ends = (runs - (runs[0, 0], *[runs[:, 1].min()] * 2)).T
    steps = np.zeros((rows[-1] + 1, ends.max() + 1), np.int8)
    steps[rows, starts], steps[rows, ends] = 1, -1
    return steps.cumsum(axis=1, dtype=np.int8)[:, :-1].view(bool)


def light_of(pixels: Array) -> Array:
    """In logarithms, where dim light takes the same from a card as from the cloth beside it."""
    light: Array = np.log(pixels + 12)
    return light


def paleness(colours: Array) -> Array:
    """The weakest channel, which is high only in white."""
    least: Array = np.minimum(np.minimum(colours[..., 0], colours[..., 1]), colours[..., 2])
    return least
