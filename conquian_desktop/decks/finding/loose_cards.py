"""Cards that lie apart on a plain ground, as in a photo or a scan.

No one threshold suits every cloth and every light. So the picture is split into ground and not
ground in several ways, and the card-shaped regions of all of them are gathered.
"""

from collections.abc import Iterator
from statistics import median

import numpy as np

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    edges,
    largest,
    regions,
    rim,
    sampled,
    without_holes,
)

_SMALLEST = 1 / 500  # of the picture's area
_ASPECTS = 0.45, 0.95  # a card's shorter side over its longer, with room for a slanting camera
_WELL_FITTED = 0.8  # of a region's border lies on its four sides
_SIZE_SPREAD = 2.0  # how many times larger or smaller than usual a near or far card may look


def loose_cards(pixels: Array) -> list[Array]:
    """Each card's corners, in pixels."""
    least = _SMALLEST * pixels.shape[0] * pixels.shape[1]
    fitted = [
        fit
        for mask in _masks(pixels)
        for runs in regions(mask, least)
        if (fit := shapes.corners_of(runs)) and fit[1] > _WELL_FITTED
        if shapes.area_of(fit[0]) > least and _inside(fit[0], pixels)
    ]
    boxes = [corners for corners, _ in sorted(fitted, key=lambda fit: -fit[1])]
    shaped = [corners for corners in boxes if _card_shaped(corners)]
    if not shaped:
        return []
    usual = _usual_card(shaped)
    area = shapes.area_of(usual)
    cards = _outermost(
        [each for each in shaped if 1 / _SIZE_SPREAD < shapes.area_of(each) / area < _SIZE_SPREAD]
    )
    cards = [each for each in cards if _lies_as(each, usual) or _cards_in(each, usual) == (1, 1)]
    margins = np.array([0.95 * card + 0.05 * np.roll(card, 2, 0) for card in cards])
    on_dark = bool(np.median(sampled(pixels, margins)) > 1.35 * np.median(rim(pixels, 2)))
    width = min(shapes.sides_of(usual))
    cards = [shapes.snapped(card, pixels, min(max(1.5, width / 40), 4), on_dark) for card in cards]
    for block in boxes:  # cards that touch
        columns, rows = _cards_in(block, usual)
        for card in shapes.divided(block, columns, rows) if 1 < columns * rows < 15 else ():
            if _is_free(card, cards):
                cards.append(shapes.snapped(card, pixels, width / 11, on_dark))
    return cards


def _masks(pixels: Array) -> Iterator[Array]:
    # In logarithms, dim light takes the same from a card as from the cloth beside it.
    light = np.log(blurred(pixels) + 12)
    off = light - _ground(light)
    brighter = off.mean(axis=2, dtype=np.float32)
    tinted = largest(off - brighter[..., None])
    # A shadow is darker than the cloth but of its colour, so the first of these ignores it.
    for unlike in (np.maximum(brighter, 2 * tinted), largest(off)):
        noise = float(np.quantile(rim(unlike, 6), 0.8))
        strong = float(np.quantile(unlike[::4, ::4], 0.95))
        for part in (0.12, 0.35, 0.65):
            yield unlike > max(1.8 * noise, 0.025, part * strong)
        solid = without_holes(unlike > max(2.2 * noise, 0.035, 0.2 * strong))
        yield blurred(solid, 2) > 0.99  # without the threads that join cards at their corners
    # White cards on a white ground show only by their edges.
    sharp = edges(light)
    for times in (2.2, 4):
        lines = sharp > max(times * float(np.median(rim(sharp, 6))), 0.008 * times)
        yield blurred(without_holes(lines), 2) > 0.99


def _ground(light: Array) -> Array:
    """A smooth surface through the cloth's colour, grown inwards from the picture's rim."""
    height, width, _ = light.shape
    ys = np.linspace(-1, 1, height, dtype=np.float32)
    xs = np.linspace(-1, 1, width, dtype=np.float32)
    y, x = np.meshgrid(ys[::8], xs[::8], indexing="ij")
    powers = [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2)]
    terms = np.stack([x**a * y**b for a, b in powers], axis=-1)
    colours = light[::8, ::8]
    rim_terms, rim_colours = rim(terms, 1), rim(colours, 1)
    weights = np.zeros((len(powers), 3))
    weights[0] = np.median(rim_colours, axis=0)
    for known, seen in [(rim_terms, rim_colours)] * 3 + [(terms, colours)] * 3:
        noise = np.median(largest(rim_colours - rim_terms @ weights))
        cloth = largest(seen - known @ weights) <= 2.5 * noise + 0.004
        a, b = known[cloth], seen[cloth]
        # The rim alone can't tell a dome from a dish, so needless curves are held back.
        weights = np.linalg.solve(a.T @ a + np.diag([1e-6, *[0.05] * 5]), a.T @ b)
    surface = np.zeros_like(light)
    for (a_power, b_power), weight in zip(powers, weights.astype(np.float32), strict=True):
        surface += np.outer(ys**b_power, xs**a_power)[..., None] * weight
    return surface


def _inside(corners: Array, pixels: Array) -> bool:
    """Not the picture's own frame, nor a card that it cuts off."""
    size = np.array(pixels.shape[1::-1])
    on_rim = ((corners < 1.5) | (corners > size - 1.5)).any(axis=1)
    return bool(on_rim.sum() < 4 and (np.abs(corners - size / 2) < 0.52 * size).all())


def _card_shaped(corners: Array) -> bool:
    short, long = sorted(shapes.sides_of(corners))
    return _ASPECTS[0] < short / long < _ASPECTS[1]


def _usual_card(shaped: list[Array]) -> Array:
    """One of the size that covers most ground. Of two such sizes, the one with more cards."""
    areas = np.array([shapes.area_of(corners) for corners in shaped])
    groups = []
    for area in {round(1.15 ** round(np.log(area) / np.log(1.15))) for area in areas}:
        alike = _outermost([shaped[at] for at in np.flatnonzero(abs(np.log(areas / area)) < 0.3)])
        groups.append((sum(map(shapes.area_of, alike)) * len(alike) ** 0.25, area, alike))
    *_, alike = max(groups, key=lambda group: group[:2])
    upright = median(np.divide(*shapes.sides_of(each)) for each in alike) < 1
    most = [each for each in alike if (np.divide(*shapes.sides_of(each)) < 1) == upright]
    return sorted(most, key=shapes.area_of)[len(most) // 2]


def _outermost(candidates: list[Array]) -> list[Array]:
    """One for each place: a card rather than the frame printed on it, or else the best fit."""
    middles = np.array([each.mean(axis=0) for each in candidates])
    areas = np.array([shapes.area_of(each) for each in candidates])
    free, kept = np.ones(len(candidates), bool), []
    for at, candidate in enumerate(candidates):
        if free[at]:
            apart = np.linalg.norm(middles - middles[at], axis=1) / min(shapes.sides_of(candidate))
            same = np.flatnonzero(free & (apart < 0.15))
            kept.append(candidates[same[areas[same] > 0.93 * areas[same].max()][0]])
            free &= apart > 0.7
    return kept


def _lies_as(card: Array, usual: Array) -> bool:
    aspects = [np.divide(*shapes.sides_of(each)) for each in (card, usual)]
    return bool(abs(np.log(aspects[0] / aspects[1])) < 0.3)


def _cards_in(block: Array, usual: Array) -> tuple[int, int]:
    """Columns and rows, or none if whole cards don't fill it."""
    counts = np.divide(shapes.sides_of(block), shapes.sides_of(usual))
    whole = np.maximum(np.round(counts), 1)
    return (int(whole[0]), int(whole[1])) if (abs(counts - whole) < 0.3).all() else (0, 0)


def _is_free(card: Array, cards: list[Array]) -> bool:
    return not any(
        shapes.holds(other, card.mean(axis=0)) or shapes.holds(card, other.mean(axis=0))
        for other in cards
    )
