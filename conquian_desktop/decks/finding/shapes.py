"""From a patch of pixels to the four corners of a card. Corners are in pixels here."""

import numpy as np

from conquian_desktop.decks.finding.pixels import Array, largest, sampled

_ANGLES = np.radians(np.arange(-45, 45, 1.0))
_STRAIGHT_PART = 0.15, 0.85  # of a side; its ends are rounded, or worn
_FOCAL_LENGTH = 0.75  # of a phone's main camera, in lengths of the photo's longer side


def area_of(corners: Array) -> float:
    (ax, ay), (bx, by) = corners[2] - corners[0], corners[3] - corners[1]
    return float(ax * by - ay * bx) / 2


def sides_of(corners: Array) -> tuple[float, float]:
    """Width and height."""
    top, right, bottom, left = np.linalg.norm(np.roll(corners, -1, 0) - corners, axis=1)
    return float(top + bottom) / 2, float(left + right) / 2


def holds(corners: Array, point: Array) -> bool:
    sides, offsets = np.roll(corners, -1, 0) - corners, point - corners
    return bool((sides[:, 0] * offsets[:, 1] > sides[:, 1] * offsets[:, 0]).all())


def corners_of(runs: Array) -> tuple[Array, float] | None:
    """The four-sided shape that fits a region, and the share of its border that lies on it."""
    border = _border(runs)
    corners = _tightest_box(border)
    for reach in (0.12, 0.04, 0.02):  # of the card's width: coarse, then fine
        lines = []
        for start, end in _sides(corners):
            along, off = _measured(border, start, end)
            low, high = _STRAIGHT_PART
            near = np.abs(off) < reach * min(sides_of(corners)) + 1
            points = border[near & (along > low) & (along < high)]
            if len(points) < 5:
                return None
            lines.append(_line_through(points))
        met = _meetings(lines)
        if met is None:
            return None
        corners = met
    offs = np.min([np.abs(_measured(border, *side)[1]) for side in _sides(corners)], axis=0)
    return corners, float(np.mean(offs < 0.02 * min(sides_of(corners)) + 0.8))


def snapped(corners: Array, pixels: Array, reach: float, on_dark: bool) -> Array:
    """Each side moved, by up to `reach`, to where the colour changes most.

    On a dark ground only a change to paler counts, which tells this card's edge from the next's.
    """
    shifts = np.linspace(-reach, reach, max(11, round(2 * reach) + 1))
    along = np.linspace(*_STRAIGHT_PART, 24)
    pairs = np.stack(np.meshgrid(shifts, shifts), axis=-1).reshape(-1, 2)
    offs = pairs[:, :1] * (1 - along) + pairs[:, 1:] * along
    lines = []
    for start, end in _sides(corners):
        inward = _inward(start, end)
        points = start + along[:, None] * (end - start) + offs[..., None] * inward
        change = sampled(pixels, points + 0.7 * inward) - sampled(pixels, points - 0.7 * inward)
        step = np.maximum(change.mean(axis=1), 0) if on_dark else change.mean(axis=1)
        # A printed frame may be the sharper line, but the card's edge is the outer one.
        outer = np.exp(-(0.6 if on_dark else 1.2) * offs.mean(axis=1) / reach)
        lines.append(_line_through(points[(largest(step) * outer).argmax()]))
    met = _meetings(lines)
    return corners if met is None else met


def divided(corners: Array, columns: int, rows: int) -> list[Array]:
    def at(column: int, row: int) -> Array:
        x, y = column / columns, row / rows
        point: Array = np.array([(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y]) @ corners
        return point

    return [
        np.array([at(x, y), at(x + 1, y), at(x + 1, y + 1), at(x, y + 1)])
        for y in range(rows)
        for x in range(columns)
    ]


def true_aspect(corners: Array, size: Array) -> float:
    """A card's width over its height, although a slanting camera has shortened one of them."""
    rays = np.column_stack([corners - size / 2, np.full(4, _FOCAL_LENGTH * size.max())])
    # The depths at which the four rays meet a parallelogram.
    depths = np.linalg.lstsq(np.stack([rays[1], -rays[2], rays[3]], axis=1), rays[0])[0]
    width, height = (np.linalg.norm(depths[k] * rays[k + 1] - rays[0]) for k in (0, 2))
    return float(width / height)


def _border(runs: Array) -> Array:
    """The outermost points of each row and of each column."""
    top, left = runs[0, 0], runs[:, 1].min()
    patch = np.zeros((runs[-1, 0] + 1 - top, runs[:, 2].max() - left), bool)
    for y, start, end in (runs - (top, left, left)).tolist():
        patch[y, start:end] = True
    height, width = patch.shape
    xs, ys = np.arange(width) + 0.5, np.arange(height) + 0.5
    sides = (
        (xs, patch.argmax(0)),
        (xs, height - patch[::-1].argmax(0)),
        (patch.argmax(1), ys),
        (width - patch[:, ::-1].argmax(1), ys),
    )
    points: Array = np.concatenate([np.column_stack(side) for side in sides])
    points += left, top
    return points


def _tightest_box(points: Array) -> Array:
    cos, sin = np.cos(_ANGLES), np.sin(_ANGLES)
    xs, ys = points @ np.stack([cos, sin]), points @ np.stack([-sin, cos])
    best = (np.ptp(xs, axis=0) * np.ptp(ys, axis=0)).argmin()
    (left, right), (top, bottom) = (np.quantile(each[:, best], (0.02, 0.98)) for each in (xs, ys))
    upright = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
    corners: Array = upright @ np.array([(cos[best], sin[best]), (-sin[best], cos[best])])
    return corners


def _sides(corners: Array) -> list[tuple[Array, Array]]:
    return [(corners[k], corners[(k + 1) % 4]) for k in range(4)]


def _inward(start: Array, end: Array) -> Array:
    x, y = end - start
    normal: Array = np.array([-y, x]) / (np.hypot(x, y) + 1e-9)
    return normal


def _measured(points: Array, start: Array, end: Array) -> tuple[Array, Array]:
    """How far along a side each point is, from 0 to 1, and how many pixels inside it."""
    side = end - start
    return (points - start) @ side / (side @ side + 1e-9), (points - start) @ _inward(start, end)


def _line_through(points: Array) -> Array:
    """(a, b, c) of ax + by + c = 0."""
    centre = points.mean(axis=0)
    normal = np.linalg.eigh((points - centre).T @ (points - centre))[1][:, 0]
    return np.append(normal, -normal @ centre)


def _meetings(lines: list[Array]) -> Array | None:
    """None unless the sides meet at about right angles."""
    met = np.cross(np.roll(lines, 1, 0), lines)
    if np.abs(met[:, 2]).min() < 0.8:
        return None
    corners: Array = met[:, :2] / met[:, 2:]
    return corners
