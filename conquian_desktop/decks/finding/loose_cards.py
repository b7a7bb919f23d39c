"""Cards that lie apart, as in a photo or a scan: which of the candidates they are."""

import numpy as np

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.candidates import candidates
from conquian_desktop.decks.finding.evidence import Evidence, evidence_for
from conquian_desktop.decks.finding.pixels import Array, light_of

_ASPECTS = 0.5, 0.86  # a card's shorter side over its longer
_SLANTED_ASPECTS = 0.36, 1  # the same from a low camera, where all else speaks for a card
_SIZE_SPREAD = 2.6  # how many times larger or smaller than usual a near or far card may look
_FRAMED = 1.15, 2.2  # a card's area over that of the frame printed on it


def loose_cards(pixels: Array) -> list[Evidence]:
    light = light_of(pixels)
    shapes_seen = [examined(corners, pixels, light) for corners in candidates(light)]
    likely = [each for each in shapes_seen if each.is_paper or each.is_outlined]
    cards = _unnested(_one_for_each_card([each for each in likely if is_card_shaped(each)]))
    if not any(card.is_printed for card in cards):
        return []
    usual = _usual_card(cards)
    cards = [card for card in cards if _belongs(card, usual)]
    # Among its like, and of their size, a card needs no more than an edge.
    for shape in sorted(shapes_seen, key=lambda each: -each.merit) if len(cards) > 2 else ():
        sized = np.allclose(_sides(shape), _sides(usual), rtol=0.18)
        if sized and shape.edged > 0.7 and shape.ink > 0.02:
            parts = [each for each in cards if _overlap(shape, each)]
            if all(each.area < 0.7 * min(shape.area, usual.area) for each in parts):
                cards = [each for each in cards if not _overlap(shape, each)] + [shape]
    for block in sorted(likely, key=lambda each: -each.merit):  # cards that touch
        columns, rows = _cards_in(block, usual)
        for corners in shapes.divided(block.corners, columns, rows) if columns * rows > 1 else ():
            reach = min(shapes.sides_of(corners)) / 11
            card = evidence_for(shapes.snapped(corners, pixels, reach, block.is_paper), light)
            if card.is_printed and not any(_overlap(card, other) for other in cards):
                cards.append(card)
    return cards


def examined(corners: Array, pixels: Array, light: Array) -> Evidence:
    """The evidence for a shape, once its sides are moved onto the edges that they are near."""
    reach = min(max(2, min(shapes.sides_of(corners)) / 40), 5)
    paper = evidence_for(shapes.snapped(corners, pixels, reach, on_dark=True), light)
    if paper.is_paper:
        return paper
    return evidence_for(shapes.snapped(corners, pixels, reach, on_dark=False), light)


def is_card_shaped(shape: Evidence) -> bool:
    least, most = _SLANTED_ASPECTS if shape.is_surely_paper else _ASPECTS
    return least < shape.aspect < most


def _sides(shape: Evidence) -> list[float]:
    return sorted(shapes.sides_of(shape.corners))


def _overlap(one: Evidence, other: Evidence) -> bool:
    return shapes.holds(one.corners, other.middle) or shapes.holds(other.corners, one.middle)


def _one_for_each_card(likely: list[Evidence]) -> list[Evidence]:
    """The best of those that are in the same place, and of about the same size."""
    kept: list[Evidence] = []
    for shape in sorted(likely, key=lambda each: (each.is_paper, each.merit), reverse=True):
        alike = (each for each in kept if abs(np.log(each.area / shape.area)) < np.log(_FRAMED[0]))
        if not any(_overlap(shape, each) for each in alike):
            kept.append(shape)
    return kept


def _unnested(likely: list[Evidence]) -> list[Evidence]:
    """Of shapes within shapes, the cards: not what is printed on them, nor what they lie on."""
    kept: list[Evidence] = []
    for shape in sorted(likely, key=lambda each: each.area):
        inner = [each for each in kept if _overlap(shape, each)]
        if not _lie_on(inner, shape):
            kept = [each for each in kept if not _overlap(shape, each)] + [shape]
    return kept


def _lie_on(inner: list[Evidence], outer: Evidence) -> bool:
    """Whether the inner shapes are cards on the outer one, rather than a part of its design."""
    printed = [each for each in inner if each.is_printed]
    if not printed:
        return False
    largest = max(printed, key=lambda each: each.area)
    ratio = outer.area / largest.area
    alike = [each for each in printed if each.area > 0.6 * largest.area]
    as_good = [each for each in alike if each.merit > 0.93 * outer.merit]
    if len(as_good) > 1 and sum(each.area for each in as_good) > 0.62 * outer.area:
        return True  # the outer one is several cards side by side
    if not largest.is_paper:
        return len(alike) > 10
    if largest.is_surely_paper and not outer.is_surely_paper and outer.is_paper and ratio < 6:
        return True  # the outer one takes in a neighbour, or a reflection
    if outer.is_paper and outer.margin > largest.margin - 0.12:
        return (
            len(as_good) > 2
            or len(alike) > 4
            or (ratio < _FRAMED[1] and outer.merit < 0.85 * largest.merit)
        )
    off_centre = np.linalg.norm(outer.middle - largest.middle) / np.sqrt(outer.area)
    framed = ratio < _FRAMED[1] and off_centre < 0.03 and outer.smooth > 0.7
    return not (framed and outer.contrast > 0.25)  # a dark card, and its pale panel


def _usual_card(cards: list[Evidence]) -> Evidence:
    """One of the size that has the most cards and the largest, with paper counting most."""
    printed = [card for card in cards if card.is_printed]
    areas = np.array([card.area for card in printed])
    weights = np.array([(1 + 3 * card.is_paper) * card.merit**2 for card in printed]) * areas**0.6
    alike = np.abs(np.log(areas[:, None] / areas)) < 0.35
    group = np.flatnonzero(alike[(alike @ weights).argmax()])
    return printed[int(group[np.argsort(areas[group])[len(group) // 2]])]


def _belongs(card: Evidence, usual: Evidence) -> bool:
    spread = _SIZE_SPREAD if card.is_paper and card.is_printed else 1.4
    spread *= 1.6 if card.is_surely_paper else 1
    columns, rows = _cards_in(card, usual)
    return bool(abs(np.log(card.area / usual.area)) < np.log(spread)) and columns * rows < 2


def _cards_in(block: Evidence, usual: Evidence) -> tuple[int, int]:
    """Columns and rows, or none if whole cards don't fill it."""
    counts = np.divide(shapes.sides_of(block.corners), shapes.sides_of(usual.corners))
    whole = np.maximum(np.round(counts), 1)
    fills = (abs(counts - whole) < 0.08 + 0.05 * whole).all() and whole.prod() < 15
    return (int(whole[0]), int(whole[1])) if fills else (0, 0)
