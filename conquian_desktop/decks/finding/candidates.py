"""Four-sided shapes that may be cards.

No one threshold suits every cloth and every light. So the picture is split in many ways, and the
four-sided regions of all of them are gathered. Most are no cards; `evidence` tells which are.
"""

from collections.abc import Iterator

import numpy as np

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    edges,
    largest,
    paleness,
    regions,
    rim,
)

_SMALLEST = 1 / 600  # of the picture's area
_LEVELS = 9  # of paleness, between the picture's darkest and its palest


def candidates(light: Array) -> list[Array]:
    """Each one's corners, in pixels. A shape that several splits give is listed once."""
    least = max(_SMALLEST * light.shape[0] * light.shape[1], 600)
    fitted = [
        fit
        for mask in _masks(blurred(light))
        # A court card's paper is only a thin ring.
        for runs in regions(mask, least / 3)
        if (fit := shapes.corners_of(runs, least)) and _inside(fit[0], light)
        if shapes.could_be_rectangle(fit[0], max(light.shape))
    ]
    kept = np.empty((0, 4, 2))
    for corners, _ in sorted(fitted, key=lambda fit: -fit[1]):
        apart = np.abs(kept - corners).max(axis=(1, 2))
        if not (apart < 1 + 0.02 * min(shapes.sides_of(corners))).any():
            kept = np.append(kept, [corners], axis=0)
    return list(kept)


def _masks(light: Array) -> Iterator[Array]:
    # Paper is paler than what it lies on.
    pale = paleness(light)
    dark, bright = np.quantile(pale[::4, ::4], (0.03, 0.998))
    for part in np.linspace(0.1, 0.92, _LEVELS):
        yield pale > dark + (bright - dark) * part**0.6
    # Paper is smooth up to its edge, even where a shadow makes it darker than the cloth elsewhere.
    sharpness = edges(light)
    for step in (0.03, 0.06, 0.12, 0.25):
        yield sharpness < step
    # White cards on a white ground show only by their edges.
    grain = float(np.median(rim(sharpness, 6)))
    for times in (2.2, 4):
        yield sharpness > times * max(grain, 0.008)
    # A card of any colour is unlike a plain cloth.
    off = light - _ground(light)
    brighter = (off[..., 0] + off[..., 1] + off[..., 2]) / 3
    tinted = largest(off - brighter[..., None])
    # A shadow is darker than the cloth but of its colour, so the first of these ignores it.
    for unlike in (np.maximum(brighter, 2 * tinted), largest(off)):
        noise = float(np.quantile(rim(unlike, 6), 0.8))
        strong = float(np.quantile(unlike[::4, ::4], 0.95))
        for level in {max(1.8 * noise, 0.025, part * strong) for part in (0.12, 0.35, 0.65)}:
            yield unlike > level
    # On beige, which is as bright as paper, paper is the bluer.
    blue = light[..., 2] - light[..., 0]
    for step in (0.06, 0.14):
        yield blue > np.median(blue[::4, ::4]) + step


def _ground(light: Array) -> Array:
    """A smooth surface through the cloth's colour, grown inwards from the picture's rim."""
    height, width, _ = light.shape
    ys = np.linspace(-1, 1, height, dtype=np.float32)
    xs = np.linspace(-1, 1, width, dtype=np.float32)
    y, x = np.meshgrid(ys[::12], xs[::12], indexing="ij")
    powers = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)]
    terms = np.stack([x**a * y**b for a, b in powers], axis=-1)
    colours = light[::12, ::12]
    rim_terms, rim_colours = rim(terms, 1), rim(colours, 1)
    weights = np.zeros((len(powers), 3))
    weights[0] = np.median(rim_colours, axis=0)
    for known, seen in [(rim_terms, rim_colours)] * 3 + [(terms, colours)] * 3:
        noise = np.median(largest(rim_colours - rim_terms @ weights))
        cloth = largest(seen - known @ weights) <= 2.5 * noise + 0.004
        a, b = known[cloth], seen[cloth]
        # The rim alone can't tell a dome from a dish, so needless curves are held back.
        weights = np.linalg.solve(a.T @ a + np.diag([1e-6, *[0.05] * 5]), a.T @ b)
    down = np.stack([ys**b for _, b in powers], axis=1)
    across = np.stack([xs**a for a, _ in powers])[..., None] * weights.astype(np.float32)[:, None]
    surface: Array = (down @ across.reshape(len(powers), -1)).reshape(light.shape)
    return surface


def _inside(corners: Array, light: Array) -> bool:
    """Not the picture's own frame, nor a card that it cuts off by more than a corner."""
    size = np.array(light.shape[1::-1])
    middles = (corners + np.roll(corners, 1, 0)) / 2
    clear = ((middles > 1.5) & (middles < size - 1.5)).all()
    return bool(clear and (np.abs(corners - size / 2) < 0.54 * size).all())
