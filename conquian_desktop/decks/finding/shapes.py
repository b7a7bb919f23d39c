"""From a patch of pixels to the four corners of a card. Corners are in pixels here."""

import math

import numpy as np

from conquian_desktop.decks.finding.pixels import Array, largest, patch_of, sampled

_ANGLES = np.radians(np.arange(0, 360, 2.0))
_NORMALS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)]).astype(np.float32)
_BINS, _NEAREST = 200, 5  # of the distance between a side and the region's middle
_LEEWAY = 0, 24, 18, 24  # steps of `_ANGLES` by which a slanting camera may turn each side
_WELL_FITTED = 0.62  # of a region's border lies on its four sides
_NEXT = [1, 2, 3, 0]
_ALONG = np.linspace(0.1, 0.9, 24)  # a side's ends are rounded, or worn
_FOCAL_LENGTH = 0.75  # of a phone's main camera, in lengths of the photo's longer side


def area_of(corners: Array) -> float:
    (ax, ay), (bx, by) = corners[2] - corners[0], corners[3] - corners[1]
    return float(ax * by - ay * bx) / 2


def sides_of(corners: Array) -> tuple[float, float]:
    """Width and height."""
    top, right, bottom, left = np.linalg.norm(corners[_NEXT] - corners, axis=1)
    return float(top + bottom) / 2, float(left + right) / 2


def holds(corners: Array, point: Array) -> bool:
    sides, offsets = corners[_NEXT] - corners, point - corners
    return bool((sides[:, 0] * offsets[:, 1] > sides[:, 1] * offsets[:, 0]).all())


def corners_of(runs: Array, least: float) -> tuple[Array, float] | None:
    """The four-sided shape that fits a region, and the share of its border that lies on it.

    Each side is the line that most of the border votes for, so it holds where a shadow has bitten
    a piece out of a card, or something pale touches it. `least` is the smallest area of interest.
    """
    width, height = runs[:, 2].max() - runs[:, 1].min(), runs[-1, 0] + 1 - runs[0, 0]
    if width * height < least or min(width, height) < 18:
        return None
    border = _border(runs)
    border = border[:: 1 + len(border) // 300]
    centre, near = border.mean(axis=0), 0.7 + 0.008 * min(width, height)
    offs = (border - centre).astype(np.float32) @ _NORMALS
    bins = np.maximum(offs / near + 1, 0).astype(np.int32) + np.arange(len(_ANGLES)) * _BINS
    bins = np.minimum(bins, np.arange(1, len(_ANGLES) + 1) * _BINS - 1)
    votes = np.bincount(bins.ravel(), minlength=len(_ANGLES) * _BINS).reshape(-1, _BINS)
    votes = (votes[:, :-1] + votes[:, 1:])[:, _NEAREST:-1]
    most = votes.max(axis=1)
    first = int(most.argmax())
    lines, on_any = [], np.zeros(len(border), bool)
    for quarter, leeway in enumerate(_LEEWAY):
        angles = (first + quarter * len(_ANGLES) // 4 + np.arange(-leeway, leeway + 1)) % len(most)
        angle = angles[most[angles].argmax()]
        on = np.abs(offs[:, angle] - (votes[angle].argmax() + _NEAREST) * near) < 1.3 * near
        if on.mean() < 0.06:
            return None
        lines.append(on)
        on_any |= on
    if on_any.mean() < _WELL_FITTED:
        return None
    corners = _meetings([_line_through(border[on]) for on in lines])
    if corners is None or area_of(corners) < least:
        return None
    return from_top_left(corners), float(on_any.mean())


def could_be_rectangle(corners: Array, longest: float) -> bool:
    """In a photo whose longer side is `longest`. Only what is large can look much askew."""
    sides = corners[_NEXT] - corners
    lengths = np.hypot(*sides.T)
    size = lengths.max() / longest
    across, down = sides[0] - sides[2], sides[1] - sides[3]
    shear = abs(across @ down) / (np.hypot(*across) * np.hypot(*down))
    taper = np.hypot(*(sides[0] + sides[2])) / lengths.mean()
    return bool(taper < 0.12 + 1.4 * size and shear < min(0.2 + 2.8 * size, 0.75))


def from_top_left(corners: Array) -> Array:
    """The same corners, starting with the side that runs most nearly to the right."""
    sides = corners[_NEXT] - corners
    rightwards = sides - sides[[2, 3, 0, 1]]
    return np.roll(corners, -int((rightwards[:, 0] / np.hypot(*rightwards.T)).argmax()), 0)


def across_sides(corners: Array, depths: Array) -> Array:
    """Points by side, by place along it, and by depth: that many pixels inside the side."""
    sides = corners[_NEXT] - corners
    inward = sides[:, ::-1] * (-1, 1) / (np.hypot(*sides.T)[:, None] + 1e-9)
    on_sides = corners[:, None] + _ALONG[:, None] * sides[:, None]
    points: Array = on_sides[:, :, None] + depths[:, None] * inward[:, None, None]
    return points


def within(corners: Array, xs: Array, ys: Array) -> Array:
    """Points by row and column, at those parts of the shape's width and height."""
    x, y = np.meshgrid(xs, ys)
    points: Array = np.stack([(1 - x) * (1 - y), x * (1 - y), x * y, (1 - x) * y], -1) @ corners
    return points


def snapped(corners: Array, pixels: Array, reach: float, on_dark: bool) -> Array:
    """Each side moved, by up to `reach`, to where the colour changes most.

    On a dark ground only a change to paler counts, which tells this card's edge from the next's.
    """
    depths = np.linspace(-reach, reach, max(11, round(2 * reach) + 1))
    change = sampled(pixels, across_sides(corners, depths + 0.7))
    change -= sampled(pixels, across_sides(corners, depths - 0.7))
    # Every line from a depth at one end of a side to a depth at the other.
    starts, ends = np.indices((len(depths),) * 2).reshape(2, -1, 1)
    places, along = np.arange(len(_ALONG)), np.linspace(0, 1, len(_ALONG))
    lines = np.round(starts + (ends - starts) * along).astype(int)
    steps = change[:, places, lines].mean(axis=2)
    steps = np.maximum(steps, 0) if on_dark else steps
    # A printed frame may be the sharper line, but the card's edge is the outer one.
    outer = np.exp(-(0.3 if on_dark else 1.2) * depths[lines].mean(axis=1) / reach)
    best = lines[(largest(steps) * outer).argmax(axis=1)]
    points = across_sides(corners, depths)
    met = _meetings([_line_through(points[side, places, best[side]]) for side in range(4)])
    return corners if met is None else met


def divided(corners: Array, columns: int, rows: int) -> list[Array]:
    at = within(corners, np.linspace(0, 1, columns + 1), np.linspace(0, 1, rows + 1))
    return [
        np.array([at[y, x], at[y, x + 1], at[y + 1, x + 1], at[y + 1, x]])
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
    patch = patch_of(runs)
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


def _line_through(points: Array) -> Array:
    """(a, b, c) of ax + by + c = 0."""
    centre = points.mean(axis=0)
    (xx, xy), (_, yy) = (points - centre).T @ (points - centre)
    angle = math.atan2(2 * xy, xx - yy) / 2
    a, b = -math.sin(angle), math.cos(angle)
    return np.array([a, b, -a * centre[0] - b * centre[1]])


def _meetings(lines: list[Array]) -> Array | None:
    """None unless the sides make a convex shape, with no very sharp corner."""
    met = np.cross(np.roll(lines, 1, 0), lines)
    if np.abs(met[:, 2]).min() < 0.55:
        return None
    corners: Array = met[:, :2] / met[:, 2:]
    return corners if holds(corners, corners.mean(axis=0)) else None
