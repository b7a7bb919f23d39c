"""The outline of the card that the player points at.

There is surely a card there, so far less evidence will do than in a search of the whole picture.
"""

from itertools import product
from statistics import median

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.candidates import candidates
from conquian_desktop.decks.finding.evidence import Evidence, evidence_for
from conquian_desktop.decks.finding.loose_cards import examined, is_card_shaped
from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    largest,
    light_of,
    paleness,
    pixels_of,
    sampled,
)
from conquian_desktop.decks.finding.turning import standing
from conquian_desktop.decks.importing.scans import Outline, Point, Scan, size_of

_SIDE = 800  # pixels of the picture that is searched
_STEPS = 36  # across a card's longer side, in the search for a box
_ASPECTS = 0.63, 0.72  # of Spanish and French cards


def card_at(image: QImage, scan: Scan, point: Point) -> Outline:
    """`image` is turned as the scan is. The cards already in `scan` tell the size to look for."""
    keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
    pixels = pixels_of(image.scaled(_SIDE, _SIDE, keep, smooth))
    light, size = light_of(pixels), np.array(pixels.shape[1::-1])
    at = np.array(point) * size
    known = [sorted(size_of(card, *size)) for card in scan.outlines]
    if known:
        short, long = (median(sides) for sides in zip(*known, strict=True))
        sizes = [(long * scale, short / long) for scale in (0.88, 1, 1.13)]
    else:
        sizes = list(product(np.geomspace(0.12, 0.9, 15) * _SIDE, _ASPECTS))
    regions = [
        examined(corners, pixels, light)
        for corners in candidates(light)
        if shapes.holds(corners, at)
        if not known or abs(np.log(shapes.area_of(corners) / (short * long))) < 0.6
    ]
    likely = [each for each in regions if is_card_shaped(each) and each.is_printed]
    if not any(each.is_surely_paper for each in likely):
        soft = blurred(light)
        for _, box in sorted((_box_at(soft, at, *each) for each in sizes), key=lambda b: -b[0])[:8]:
            reach = min(shapes.sides_of(box)) / 14
            likely += [
                evidence_for(shapes.snapped(box, pixels, reach, on_dark), light)
                for on_dark in (True, False)
            ]
    whole = [each for each in likely if (np.abs(each.corners / size - 0.5) < 0.53).all()]
    corners = shapes.from_top_left(max(whole or likely, key=_promise).corners)
    outline = tuple((x, y) for x, y in (corners / size).tolist())
    lying = [np.divide(*size_of(card, *size)) > 1 for card in scan.outlines]
    return outline if lying and all(lying) else standing(outline, scan)


def _promise(shape: Evidence) -> float:
    """Of a card and the frame printed on it, the larger wins."""
    sides = shape.paler + 1.5 * shape.edged + shape.smooth - min(max(shape.dimmed, 0), 1)
    return float(sides + 0.5 * shape.is_printed + 0.12 * np.log(shape.area))


def _box_at(light: Array, at: Array, long: float, aspect: float) -> tuple[float, Array]:
    """The most edge that a box of that size around the point has along its sides, and that box."""
    step = long / _STEPS
    offsets = np.arange(-_STEPS, _STEPS + 1) * step
    narrow = round(_STEPS * aspect)
    best = -1.0, np.empty(0)
    for angle in np.radians(np.arange(-45, 45, 5)):
        axes = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
        patch = sampled(light, at + np.stack(np.meshgrid(offsets, offsets), axis=-1) @ axes)
        for width, height in ((narrow, _STEPS), (_STEPS, narrow)):
            sides = np.array([*_sides(patch, width, height)])
            sides = np.concatenate(
                [sides, _sides(patch.swapaxes(0, 1), height, width).swapaxes(1, 2)]
            )
            scores = sides.mean(axis=0) + sides.min(axis=0)
            y, x = np.unravel_index(scores.argmax(), scores.shape)
            if scores[y, x] > best[0]:
                left, top = x - width + 0.5, y - height + 0.5
                box = np.array([(0, 0), (width, 0), (width, height), (0, height)]) + np.array(
                    [left, top]
                )
                best = float(scores[y, x]), at + box * step @ axes
    return best


def _sides(patch: Array, width: int, height: int) -> Array:
    """The edge along the left and the right side of each box that holds the patch's middle."""
    change = np.diff(patch, axis=1)
    paler = np.diff(paleness(patch), axis=1)
    any_edge = np.minimum(largest(change), 0.1)
    sides = []
    for sign, first in ((1, _STEPS - width), (-1, _STEPS)):
        sums = (any_edge + np.clip(sign * paler, -0.05, 0.15)).cumsum(axis=0)[
            :, first : first + width
        ]
        sides.append((sums[_STEPS : _STEPS + height] - sums[_STEPS - height : _STEPS]) / height)
    return np.array(sides)
