"""Cards in an even grid, as on a published sheet, where they may touch and have no outline.

Cards resemble their neighbours: in their edges, frames, indices and pips. So the sheet's lines
match themselves best when they are shifted by just one card.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from conquian_desktop.decks.finding.pixels import Array, blurred, edges, largest, rim
from conquian_desktop.decks.importing.scans import Grid, box

_MOST_IN_LINE, _FEWEST_CELLS, _MOST_CELLS = 16, 8, 140
_MOST_IN_ONE_DECK = 80
_ASPECTS = 0.52, 0.85
_WIDEST_GAP = 0.4  # of a card
_CONVINCING = 0.1  # how well the lines match, where 1 is perfectly
_INK = 14  # a difference in colour that is no JPEG's noise


class _Spacing(NamedTuple):
    match: float
    cards: int
    card: float  # pixels
    gap: float


def even_grid(pixels: Array) -> Grid | None:
    ground = np.median(rim(pixels, 2), axis=0)
    inked = largest(pixels - ground) > _INK
    (top, bottom), (left, right) = _extent(inked), _extent(inked.T)
    if min(bottom - top, right - left) < 40:
        return None
    lines = np.minimum(edges(pixels), 30)  # so that a faint outline counts as much as a pip
    detail = (blurred(lines) - blurred(lines, 5))[top:bottom, left:right]
    fitting = [
        (across, down)
        for across, down in product(_spacings(detail), _spacings(detail.T))
        if _FEWEST_CELLS <= across.cards * down.cards <= _MOST_CELLS
        if across.match * down.match > _CONVINCING / 2
        if _ASPECTS[0] < min(across.card, down.card) / max(across.card, down.card) < _ASPECTS[1]
    ]
    if not fitting:
        return None
    # Shifted by two cards, a sheet matches itself as well as by one.
    best = max(across.match * down.match for across, down in fitting)
    close = [pair for pair in fitting if pair[0].match * pair[1].match >= _close(*pair) * best]
    # Half of a card is of a card's shape too, but lying on its side.
    upright = [pair for pair in close if pair[0].card < pair[1].card]
    across, down = max(
        upright or close,
        key=lambda pair: (pair[0].cards * pair[1].cards, pair[0].match * pair[1].match),
    )
    filled, outlined = [], []
    for row, column in product(range(down.cards), range(across.cards)):
        x, y = left + column * (across.card + across.gap), top + row * (down.card + down.gap)
        cell = np.s_[round(y) : round(y + down.card), round(x) : round(x + across.card)]
        filled.append(_holds_card(pixels[cell]))
        outlined.append(np.mean([_side_inked(inked[cell]), _side_inked(inked[cell].T)]))
    # Any row may end early, as the row of backs between two decks does.
    by_row = np.reshape(filled, (down.cards, -1))
    in_row = np.maximum.accumulate(by_row[:, ::-1], axis=1)[:, ::-1]
    if by_row[:-1].mean() < 0.7 or by_row[in_row].mean() < 0.85:
        return None
    cells = int(np.flatnonzero(filled)[-1]) + 1
    # On paper of their own colour, cards without an outline reach beyond their ink.
    bare = np.median(outlined) < 0.7 and ground.min() > 200
    more_x, more_y = (
        max(0, min(each.gap / 2, 0.06 * across.card)) * bare for each in (across, down)
    )
    height, width = inked.shape
    outline = box(
        (left - more_x) / width,
        (top - more_y) / height,
        (right + more_x) / width,
        (bottom + more_y) / height,
    )
    return Grid(
        tuple((float(x), float(y)) for x, y in outline),
        across.cards,
        down.cards,
        cells,
        float((across.gap - 2 * more_x) / (across.card + 2 * more_x)),
        float((down.gap - 2 * more_y) / (down.card + 2 * more_y)),
        tuple(np.flatnonzero(~in_row.ravel()[:cells]).tolist()),
    )


def _close(across: _Spacing, down: _Spacing) -> float:
    """How near the best match a grid must come. Quarters of cards match fairly well too."""
    return 0.6 if across.cards * down.cards <= _MOST_IN_ONE_DECK else 0.8


def _extent(inked: Array) -> tuple[int, int]:
    """The rows that hold cards. A line of text that stands apart from them is left out."""
    steps = np.diff(np.pad(inked.sum(axis=1) > 2, 1).astype(np.int8))
    bands = np.column_stack([np.flatnonzero(steps == 1), np.flatnonzero(steps == -1)])
    if not len(bands):
        return 0, 0
    heights = bands[:, 1] - bands[:, 0]
    spread = np.array([inked[start:end].any(axis=0).mean() for start, end in bands])
    tall = heights > 0.3 * min(heights.max(), len(inked) / 8)
    # A row of corner indices is no taller than text, but stands right beside its cards.
    gaps = bands[1:, 0] - bands[:-1, 1]
    close = np.minimum(np.append(gaps, len(inked)), np.insert(gaps, 0, len(inked))) < 0.5 * heights
    kept = bands[tall | close | (spread > 0.8)]
    return int(kept[0, 0]), int(kept[-1, 1])


def _spacings(detail: Array) -> list[_Spacing]:
    """For each number of cards in a row that fits well, the width and the gap that fit best."""
    length = detail.shape[1]
    # Summed in strips, straight lines such as edges and frames outweigh the pips.
    strips = np.add.reduceat(detail, range(0, len(detail), 40))
    power = np.abs(np.fft.rfft(strips, 2 * length)) ** 2
    match = np.fft.irfft(power.sum(axis=0))[:length] / np.arange(length, 0, -1)
    match /= match[0] + 1e-9
    found = []
    for cards in range(2, _MOST_IN_LINE + 1):
        gaps = np.linspace(-0.03, _WIDEST_GAP, 400)
        widths = length / (cards + (cards - 1) * gaps)
        shifts = np.outer(widths * (1 + gaps), np.arange(1, cards))
        matches = np.interp(shifts, np.arange(length), match)
        scores = np.minimum(matches.mean(axis=1), 1.5 * matches[:, 0])
        at = scores.argmax()
        if scores[at] > _CONVINCING and widths[at] > 16:
            found.append(_Spacing(scores[at], cards, widths[at], widths[at] * gaps[at]))
    return found


def _holds_card(cell: Array) -> bool:
    height, width, _ = cell.shape
    inner = cell[height // 10 : -height // 10, width // 10 : -width // 10]
    return bool((edges(inner) > 3 * _INK).mean() > 0.004)


def _side_inked(cell: Array) -> float:
    return float(cell[:3].any(axis=0).mean())
