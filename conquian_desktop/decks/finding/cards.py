"""What the import asks about a picture's pixels."""

from statistics import median

import numpy as np
from PySide6.QtGui import QImage

from conquian_desktop.decks.finding import shapes
from conquian_desktop.decks.finding.grids import even_grid
from conquian_desktop.decks.finding.loose_cards import loose_cards
from conquian_desktop.decks.finding.pixels import (
    Array,
    blurred,
    edges,
    image_of,
    largest,
    pixels_of,
    rim,
)
from conquian_desktop.decks.importing.scans import Outline, Scan, is_convex, size_of

_PAPER = 246
_LEAST_COVER = 0.04  # of a picture; smaller boxes are part of a drawing


def find_cards(image: QImage, file: str) -> Scan:
    pixels = pixels_of(image)
    scan = Scan(file, image.width() / image.height())
    if min(pixels.shape[:2]) < 40:
        return scan
    loose = _outlines(loose_cards(pixels), pixels)
    loose = loose if _covered(loose) > _LEAST_COVER else ()
    loose = () if len(loose) == 1 and not _alone(loose[0], pixels) else loose
    plain = _has_plain_rim(pixels)
    grid = even_grid(pixels) if plain or not _look_photographed(loose, scan.shape) else None
    if grid:
        gridded = scan._replace(grid=grid)
        if not _belie(loose, gridded):
            return gridded
    scan = scan._replace(outlines=loose, photo=not plain)
    sideways = loose and median(np.divide(*size_of(each, scan.shape)) for each in loose) > 1
    scan = scan.turn() if sideways and scan.photo else scan
    return scan._replace(outlines=tuple(scan.cards()))


def lone_card(image: QImage) -> tuple[Outline, float, bool] | None:
    """A card on a blank page or a cloth: its outline, its share of the picture, and if a photo."""
    pixels = pixels_of(image)
    marked = edges(blurred(pixels)) > 20
    if (
        min(marked.shape) < 40
        or np.ptp(pixels, axis=(0, 1)).max() < 9
        or rim(marked, 9).mean() > 0.03
    ):
        return None  # told quickly, as it is for most pictures
    cards = loose_cards(pixels)
    if len(cards) != 1 or not (outlines := _outlines(cards, pixels)):
        return None
    share = shapes.area_of(cards[0]) / marked.size
    if share < _LEAST_COVER or not _alone(outlines[0], pixels):
        return None
    return outlines[0], share, not _has_plain_rim(pixels)


def aspect_of_cards(scans: list[Scan]) -> float:
    """Width over height."""
    aspects = [
        shapes.true_aspect(np.array(card) * (scan.shape, 1), np.array([scan.shape, 1]))
        if scan.photo
        else float(np.divide(*size_of(card, scan.shape)))
        for scan in scans
        for card in scan.cards()
    ]
    return round(min(max(median(aspects or [1]), 0.3), 3), 3)


def evenly_lit(card: QImage) -> QImage:
    """With its paper as white as the other cards', so that no card is known by its shade."""
    pixels = pixels_of(card)
    height, width, _ = pixels.shape
    y, x = np.mgrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j].astype(np.float32)
    terms = np.stack([np.ones_like(x), x, y, x * y, y * y], axis=-1)
    known, colours = terms[::4, ::4].reshape(-1, 5), pixels[::4, ::4].reshape(-1, 3)
    brightness = colours.sum(axis=1) + 1
    white = np.median(colours[brightness >= np.quantile(brightness, 0.6)], axis=0)
    # Paper in shade is darker, but of the same hue.
    hue = largest(colours / brightness[:, None] - white / (white.sum() + 1))
    paper = (hue < 0.03) & (brightness > 0.6 * white.sum())
    if white.min() < 0.5 * white.max() or white.max() < 60 or paper.mean() < 0.1:
        return card  # a back that has no white in it
    shade = terms @ np.linalg.lstsq(known[paper], colours[paper].mean(axis=1) / white.mean())[0]
    tint = (white / white.max()) ** 0.7  # some is left, since an old card is not pure white
    return image_of(pixels * _PAPER / (white.max() * tint * np.clip(shade, 0.7, 1.3)[..., None]))


def paper_and_ink(image: QImage, dim: bool) -> tuple[float, float]:
    """The share of a card that is pale, and the share that is unlike its commonest colour.

    `dim` is for a photo, where paper is seldom white.
    """
    height, width = image.height(), image.width()
    pixels = pixels_of(image.copy(width // 10, height // 10, width * 4 // 5, height * 4 // 5))
    unlike = largest(pixels - np.median(pixels, axis=(0, 1))) > 30
    return float((pixels.min(axis=2) > (110 if dim else 190)).mean()), float(unlike.mean())


def _outlines(cards: list[Array], pixels: Array) -> tuple[Outline, ...]:
    size = pixels.shape[1::-1]
    outlines = (tuple((x, y) for x, y in (card / size).tolist()) for card in cards)
    return tuple(filter(is_convex, outlines))


def _alone(card: Outline, pixels: Array) -> bool:
    """Whether there is next to nothing around it, unlike a frame or a window within a picture."""
    corners = np.array(card) * pixels.shape[1::-1]
    (left, top), (right, bottom) = np.maximum(corners.min(axis=0) - 6, 0), corners.max(axis=0) + 6
    marked = edges(blurred(pixels)) > 30
    marked[int(top) : int(bottom), int(left) : int(right)] = False
    return bool(marked.mean() < 0.004)


def _has_plain_rim(pixels: Array) -> bool:
    """As a drawing has, and no photo."""
    colours = rim(pixels, 2)
    return bool((largest(colours - np.median(colours, axis=0)) < 3).mean() > 0.8)


def _look_photographed(cards: tuple[Outline, ...], shape: float) -> bool:
    """Cards that were laid by hand are never quite straight."""
    slopes = [
        abs((d[0] - a[0] + c[0] - b[0]) * shape / (d[1] - a[1] + c[1] - b[1]))
        for a, b, c, d in cards
    ]
    return len(cards) > 2 and _covered(cards) > 0.12 and median(slopes) > 0.008


def _covered(cards: tuple[Outline, ...]) -> float:
    return float(sum(np.prod(size_of(card)) for card in cards))


def _belie(loose: tuple[Outline, ...], gridded: Scan) -> bool:
    """Whether about as many cards were found one by one, and not where the grid has them."""
    cells = np.array(gridded.cards())
    if len(loose) < 0.8 * len(cells):
        return False
    size = np.array(size_of(gridded.cards()[0]))
    apart = (np.array(loose).mean(axis=1)[:, None] - cells.mean(axis=1)) / size
    return bool((np.abs(apart).max(axis=2).min(axis=1) > 0.035).mean() > 0.15)
