"""Setting a photo's cards upright."""

import numpy as np

from conquian_desktop.decks.finding import pips, shapes
from conquian_desktop.decks.finding.pixels import Array, sampled
from conquian_desktop.decks.importing.scans import Outline, Scan, rolled, size_of, unturned

_ACROSS, _DOWN = (np.linspace(0.04, 0.96, round(part * pips.HEIGHT)) for part in (0.64, 0.92))


def set_upright(scan: Scan, pixels: Array) -> Scan:
    """The picture is turned if most cards ask for that, and then each card that still does."""
    if sum(aspect_of(card, scan) > 1 for card in scan.outlines) > 0.75 * len(scan.outlines):
        scan = scan.turn()  # a phone that points down takes itself to lie on its left side
    cards = [standing(card, scan) for card in scan.outlines]
    ways = [_way_up(unturned(card, scan.turns), pixels) for card in cards]
    flipped = sum(ways) < -0.5 * np.count_nonzero(ways) and (scan.turns or sum(ways) < -2)
    # The cards that don't tell go along with the picture.
    over = [way > 0 if flipped else way < 0 for way in ways]
    scan = scan._replace(outlines=tuple(map(rolled, cards, (2 * each for each in over))))
    return scan.turn().turn() if flipped else scan


def standing(card: Outline, scan: Scan) -> Outline:
    """A card that lies crosswise was most likely turned clockwise, as a right hand turns it."""
    return rolled(card, 1) if aspect_of(card, scan) > 1 else card


def aspect_of(card: Outline, scan: Scan) -> float:
    """Its width over its height."""
    seen = float(np.divide(*size_of(card, scan.shape)))
    if not scan.photo:
        return seen
    true = shapes.true_aspect(np.array(card) * (scan.shape, 1), np.array([scan.shape, 1]))
    # A photo that was cropped misleads about the camera's slant.
    return true if 0.52 < min(true, 1 / true) < 0.85 else seen


def _way_up(card: Outline, pixels: Array) -> int:
    corners = np.array(card) * pixels.shape[1::-1]
    return pips.way_up(sampled(pixels, shapes.within(corners, _ACROSS, _DOWN)))
