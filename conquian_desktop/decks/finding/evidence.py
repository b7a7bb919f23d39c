"""How much a four-sided shape looks like a card, whatever the light and whatever it lies on."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.pixels import Array, largest, paleness, sampled

# Differences of light, in its logarithms: 0.05 is about 5%.
_EDGE, _SMOOTH, _INK = 0.045, 0.09, 0.25
_INSIDE = np.linspace(0.07, 0.93, 44)


class Evidence(NamedTuple):
    """What the picture shows along a shape's sides and within it. The shares are from 0 to 1."""

    corners: Array
    paler: float  # share of the sides that is paler inside than outside
    edged: float  # share that has an edge of any kind
    smooth: float  # share along which the inside keeps its colour, as a card's margin does
    plain_around: float  # the same for the outside
    contrast: float  # between the inside and the outside
    margin: float  # its paleness
    dimmed: float  # how much darker the margin is than the palest within it
    ink: float  # share of the inside that is unlike the margin
    aspect: float  # the shorter side over the longer, as seen from straight above

    @property
    def area(self) -> float:
        return shapes.area_of(self.corners)

    @property
    def middle(self) -> Array:
        middle: Array = self.corners.mean(axis=0)
        return middle

    @property
    def is_paper(self) -> bool:
        """It has a margin of bare paper, which stands out from the ground."""
        return self.paler > 0.72 and self.smooth > 0.7 and self.dimmed < 0.3 + self.contrast / 10

    @property
    def is_surely_paper(self) -> bool:
        return self.is_paper and min(self.paler, self.smooth) > 0.88 and self.is_printed

    @property
    def is_outlined(self) -> bool:
        """It stands out from a plain ground in some way, as a dark card or a scanned one does."""
        return self.edged > 0.8 and self.plain_around > 0.75

    @property
    def is_printed(self) -> bool:
        return self.ink > 0.002

    @property
    def merit(self) -> float:
        """To choose among outlines of one card."""
        return (self.paler + self.edged + self.smooth) * sqrt(1 + min(self.contrast, 1))


def evidence_for(corners: Array, light: Array) -> Evidence:
    depth = max(1.6, 0.014 * min(shapes.sides_of(corners)))
    depths = depth * np.array([-2.2, -1, -0.4, 0, 0.4, 1])
    across = sampled(light, shapes.across_sides(corners, depths))
    far, outside, inside = across[:, :, 0], across[:, :, 1], across[:, :, -1]
    # Outside a printed frame there is paper again.
    steps = inside[:, :, None] - across[:, :, :2]
    paler = np.maximum(steps.mean(axis=3), paleness(inside)[..., None] - paleness(across[:, :, :2]))
    edged = largest(across[:, :, 1:-1] - inside[:, :, None]).max(axis=2) > _EDGE
    edged |= largest(across[:, :, 2:-1] - outside[:, :, None]).max(axis=2) > 2 * _EDGE
    face = sampled(light, shapes.within(corners, _INSIDE, _INSIDE))
    margin = float(np.quantile(paleness(inside), 0.7))
    # Against its row's and its column's paper, so that shade is not taken for ink.
    pale = paleness(face)
    paper = np.minimum(pale.max(axis=0), pale.max(axis=1)[:, None])
    contrast = float(np.median(largest(inside - outside)))
    return Evidence(
        corners,
        paler=_share(paler.min(axis=2) > _EDGE),
        edged=_share(edged),
        smooth=_share(largest(np.diff(inside, axis=1)) < max(_SMOOTH, 0.15 * contrast)),
        plain_around=float((largest(np.diff(far, axis=1)) < _SMOOTH).mean()),
        contrast=contrast,
        margin=margin,
        dimmed=float(np.quantile(pale, 0.9)) - margin,
        ink=float((paper - pale > _INK).mean()),
        aspect=_aspect(corners, light),
    )


def _share(holds: Array) -> float:
    """Of all four sides, with the worst one counting most: three sides make no card."""
    sides = holds.mean(axis=1)
    return float(0.6 * sides.mean() + 0.4 * sides.min())


def _aspect(corners: Array, light: Array) -> float:
    """A photo may have been cropped, so of the two estimates the more card-like is given."""
    seen = np.divide(*shapes.sides_of(corners))
    estimates = seen, shapes.true_aspect(corners, np.array(light.shape[1::-1]))
    return float(min((min(each, 1 / each) for each in estimates), key=lambda a: abs(a - 0.68)))
