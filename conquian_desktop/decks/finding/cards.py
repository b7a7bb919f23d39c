"""Where the cards are in a picture: a sheet, a scan or a photo."""

from statistics import median

import numpy as np
from PySide6.QtGui import QImage

from conquian_desktop.decks.finding.evidence import Evidence
from conquian_desktop.decks.finding.grids import even_grid
from conquian_desktop.decks.finding.loose_cards import loose_cards
from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    edges,
    largest,
    light_of,
    paleness,
    pixels_of,
    rim,
)
from conquian_desktop.decks.finding.turning import aspect_of, set_upright
from conquian_desktop.decks.importing.scans import (
    Outline,
    Scan,
    is_card_shaped,
    is_convex,
    size_of,
)

_STRAIGHT = 0.008  # the slope of a card's side, in a drawing
_PHOTO = 640  # pixels; no camera takes smaller
_FILLS = 0.6  # of a card's own picture is within its printed frame, or more


def find_cards(image: QImage, file: str) -> Scan:
    pixels = pixels_of(image)
    scan = Scan(file, image.width() / image.height())
    if min(pixels.shape[:2]) < 40:
        return scan
    cards = _cards_on_a_ground(pixels)
    loose = _scan_of(cards, pixels, scan)
    if not _laid_by_hand(cards, pixels) and (grid := even_grid(pixels)):
        gridded = scan._replace(grid=grid)
        if not _belie(_outlines(cards, pixels), gridded):
            return gridded
    return loose


def find_lone_cards(image: QImage, file: str) -> Scan | None:
    """For a picture that should show one card. None if it plainly is that card, and no more."""
    pixels = pixels_of(image)
    scan = Scan(file, image.width() / image.height())
    if min(pixels.shape[:2]) < 40 or np.ptp(pixels[::4, ::4], axis=(0, 1)).max() < 9:
        return None
    small = scan.shape < 0.8 and image.height() < _PHOTO
    if (is_card_shaped(scan.shape) or small) and _is_filled_paper(pixels):
        return None
    cards = _cards_on_a_ground(pixels)
    if cards and _covered(cards, pixels) > (_FILLS if _is_drawn(cards, pixels) else 0.93):
        return None
    return _scan_of(cards, pixels, scan)


def aspect_of_cards(scans: list[Scan]) -> float:
    """Width over height."""
    aspects = [aspect_of(card, scan) for scan in scans for card in scan.cards()]
    return round(min(max(median(aspects or [1]), 0.3), 3), 3)


def _scan_of(cards: list[Evidence], pixels: Array, empty: Scan) -> Scan:
    scan = empty._replace(outlines=_outlines(cards, pixels), photo=not _is_drawn(cards, pixels))
    scan = set_upright(scan, pixels) if scan.photo else scan
    return scan._replace(outlines=tuple(scan.cards()))


def _cards_on_a_ground(pixels: Array) -> list[Evidence]:
    """Not the frames and panels in a picture that is itself one card."""
    cards = loose_cards(pixels)
    covered = _covered(cards, pixels)
    if not cards or (len(cards) > 2 and covered > 0.12):
        return cards
    paper = [card for card in cards if card.is_paper]
    if is_card_shaped(pixels.shape[1] / pixels.shape[0]) or _is_drawn(cards, pixels):
        paper = [card for card in paper if _stands_out(card, pixels) and not _framed(card, pixels)]
    if paper and (covered > 0.02 or any(card.is_surely_paper for card in paper)):
        return cards
    return cards if covered > 0.02 and _alone(cards, pixels) else []


def _outlines(cards: list[Evidence], pixels: Array) -> tuple[Outline, ...]:
    size = pixels.shape[1::-1]
    outlines = (tuple((x, y) for x, y in (card.corners / size).tolist()) for card in cards)
    return tuple(filter(is_convex, outlines))


def _covered(cards: list[Evidence], pixels: Array) -> float:
    return float(sum(card.area for card in cards) / (pixels.shape[0] * pixels.shape[1]))


def _stands_out(card: Evidence, pixels: Array) -> bool:
    """Whether its paper is paler than the picture's rim, which is then a cloth."""
    return bool(card.margin > np.median(paleness(light_of(rim(pixels, 6)))) + 0.2)


def _framed(card: Evidence, pixels: Array) -> bool:
    """Whether it is straight and centred, as the pale panel of a dark card is."""
    size = np.array(pixels.shape[1::-1])
    return _slope(card) < _STRAIGHT and bool((abs(card.middle / size - 0.5) < 0.015).all())


def _alone(cards: list[Evidence], pixels: Array) -> bool:
    """Whether there is next to nothing around them, unlike a frame or a window within a picture."""
    marked = edges(blurred(pixels)) > 30
    for card in cards:
        left, top = np.maximum(card.corners.min(axis=0) - 6, 0).astype(int)
        right, bottom = (card.corners.max(axis=0) + 6).astype(int)
        marked[top:bottom, left:right] = False
    return bool(marked.mean() < 0.004)


def _is_filled_paper(pixels: Array) -> bool:
    """Whether it has a margin of paper, and print that reaches close to it."""
    pale = paleness(pixels[::2, ::2])
    inset = max(2, min(pale.shape) // 35)
    pale = pale[inset:-inset, inset:-inset]
    paper = np.quantile(pale, 0.9)
    inked = pale < 0.7 * paper
    if not inked.any():
        return True
    spans = [np.ptp(np.flatnonzero(inked.any(axis=axis))) for axis in (0, 1)]
    return bool(np.median(rim(pale, 2)) > 0.8 * paper and np.prod(spans) > _FILLS * pale.size)


def _slope(card: Evidence) -> float:
    a, b, c, d = card.corners
    across, down = d - a + c - b
    return float(abs(across / down))


def _is_drawn(cards: list[Evidence], pixels: Array) -> bool:
    """A drawing's rim is of one colour. So is a black cloth's, but cards on that lie askew."""
    colours = rim(pixels, 2)
    plain = (largest(colours - np.median(colours, axis=0)) < 3).mean() > 0.8
    return bool(plain and median(map(_slope, cards) if cards else [0]) < _STRAIGHT)


def _laid_by_hand(cards: list[Evidence], pixels: Array) -> bool:
    """Such cards are never quite straight, so no grid fits them."""
    if not cards or median(map(_slope, cards)) < _STRAIGHT:
        return False
    several = len(cards) > 2 and _covered(cards, pixels) > 0.12
    return several or any(card.is_surely_paper and _stands_out(card, pixels) for card in cards)


def _belie(loose: tuple[Outline, ...], gridded: Scan) -> bool:
    """Whether about as many cards were found one by one, and not where the grid has them."""
    cells = np.array(gridded.cards())
    if len(loose) < 0.8 * len(cells):
        return False
    size = np.array(size_of(gridded.cards()[0]))
    apart = (np.array(loose).mean(axis=1)[:, None] - cells.mean(axis=1)) / size
    return bool((np.abs(apart).max(axis=2).min(axis=1) > 0.035).mean() > 0.15)
