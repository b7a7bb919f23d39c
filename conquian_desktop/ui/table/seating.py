"""Seats the players round the table, with the largest cards that leave room for everything.

It depends on the table's size and on the game, and never on the cards that have been played.
"""

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.felt import rail_width
from conquian_desktop.ui.table.seats import (
    INDEX,
    Measures,
    Needs,
    Seat,
    cells_in,
    middle_first,
    one_row_width,
    seat_above_melds,
    seat_beside_melds,
)

# In lines of text.
_STANDING, _PILE, _CAPTION, _OFFERS, _PANEL, _LOWEST_PANEL = 7, 5.4, 1.5, 17, 22, 7.5
_SMALLEST_CARD = 6  # pixels


class Seating(NamedTuple):
    card: float  # the height of a meld's cards
    seats: tuple[Seat, ...]  # the viewer's, and then clockwise
    meld_row: Box  # the viewer's
    piles: tuple[Box, ...]
    standing: Box  # for the pool and the round
    offers: Box
    panel: Box
    counter: float  # the width of one


class _Plan(NamedTuple):
    """One way to arrange a table."""

    columns: int  # of the melds of a seat at the side
    low_top: bool  # the seats opposite have their melds beside them
    offers_by_melds: bool  # in the viewer's row, and not by the face-up card
    piles_by_hand: bool  # and the middle is given up


def _row_of_piles(m: Measures, needs: Needs, high: float) -> tuple[float, float]:
    """The width of each pile's place, and of them all with the standing."""
    pitch = max(1.34 * high * m.aspect, _PILE * m.line)
    return pitch, _STANDING * m.line + needs.piles * pitch


def _piles(
    m: Measures, needs: Needs, x: float, y: float, high: float
) -> tuple[tuple[Box, ...], Box]:
    pitch, wide = _row_of_piles(m, needs, high)[0], high * m.aspect
    standing = Box(x, y, _STANDING * m.line, high + _CAPTION * m.line)
    first = Box(standing.right + (pitch - wide) / 2, y, wide, high)
    return tuple(first.moved(n * pitch, 0) for n in range(needs.piles)), standing


def _middle(
    m: Measures, needs: Needs, room: Box, card: float, most: float, with_offers: bool
) -> tuple[tuple[Box, ...], Box, Box] | None:
    """The piles as large as they fit, the standing, and the offers beside or below them."""
    caption, below = _CAPTION * m.line, max(0.62 * card, 2.9 * m.line) + 0.8 * m.line
    for high in (min(part * card, most) for part in (1.7, 1.55, 1.42, 1.3, 1.18)):
        pitch, wide = _row_of_piles(m, needs, high)
        needed = max(_OFFERS * m.line, 3.2 * card) * with_offers
        beside = wide + needed <= room.w
        spare = room.h - high - caption - below * (with_offers and not beside)
        if spare < 0 or wide > room.w:
            continue
        # The stock and the face-up card lie in the very middle, if they can.
        x = max(min(room.middle[0] + pitch - wide, room.right - wide - needed * beside), room.x)
        y = room.y + min(spare, (room.h - high - caption) / 2)
        piles, standing = _piles(m, needs, x, y, high)
        if beside:
            offers = Box(x + wide, room.y, room.right - x - wide, room.h - caption * (spare > card))
        else:
            top = standing.bottom + 0.2 * m.line
            offers = Box(room.x, top, room.w, room.bottom - top)
        return piles, standing, offers
    return None


def _hand_height(m: Measures, inner: Box, card: float) -> float:
    least = min(inner.h * 0.215, inner.w * 0.15) * min(1, 0.8 / m.aspect)
    return max(least, 1.45 * card) * m.card_size


def _viewer(m: Measures, needs: Needs, inner: Box, card: float, kept: float) -> tuple[Seat, Box]:
    """The viewer's seat without its cells, and the row for their melds.

    `kept` is the width that is kept free beside the hand.
    """
    high = max(
        card if needs.panel else _hand_height(m, inner, card), m.plate.bottom + m.line * bool(kept)
    )
    band = Box(inner.x, inner.bottom - high, inner.w - kept, high)
    plate = m.plate._replace(x=band.x, y=band.bottom - m.plate.h - 0.3 * m.line)
    wide = 2 * m.counter * needs.style.counters
    counters = Box(plate.right + 0.4 * m.line, plate.y, wide, plate.h)
    left = counters.right + 0.5 * m.line
    if needs.style.counters and high > 2.3 * plate.h:  # then they are in nobody's way above it
        counters = counters._replace(x=plate.right - counters.w, y=plate.y - plate.h - m.line / 2)
        left = plate.right + 0.9 * m.line
    hand = Box(left, band.y, band.right - left, high)
    free = (2.1 if needs.style.hand_groups and not m.compact else 1.5) * m.line
    row = Box(inner.x, band.y - free - 1.12 * card, inner.w, 1.12 * card)
    return Seat(band, plate, hand, counters, ()), row


def _swept(m: Measures, room: float) -> float:
    """The height of the piles when they lie beside the hand, and not in the middle."""
    return max(room, m.plate.bottom) - 0.5 * m.line


def _opposite(
    m: Measures, needs: Needs, plan: _Plan, inner: Box, card: float, between: float
) -> list[Seat] | None:
    """The seats along the top. `between` is the width that those at the sides leave them."""
    count, seats = (needs.players - 1) - 2 * (needs.players > 2), []
    if not count:
        return []
    share = (inner.w + m.gap) / count - m.gap
    if plan.low_top:
        seat = seat_beside_melds(m, needs, card, share)
    else:
        wanted = min(between if count == 1 else share, 2.3 * m.plate.w + 4 * card)
        seat = seat_above_melds(m, needs, card, needs.melds, wanted)
    if seat is None or seat.whole.w > share + 0.01:
        return None
    for number in range(count):
        x = inner.x + number * (share + m.gap) + (share - seat.whole.w) / 2
        seats.append(seat.moved_to(x, inner.y))
    return seats


def _round_the_table(
    m: Measures, needs: Needs, plan: _Plan, inner: Box, card: float, row: Box, own: float
) -> tuple[list[Seat], Box, Box] | None:
    """The other seats clockwise, the middle, and what they leave of the viewer's `row`.

    `own` is the width that the viewer needs of it.
    """
    least = one_row_width(m, needs) * m.compact
    side = seat_above_melds(m, needs, card, plan.columns, least) if needs.players > 2 else None
    margin = side.whole.w + m.gap if side else 0
    between = inner.w - 2 * margin
    seats = _opposite(m, needs, plan, inner, card, between)
    if seats is None or own > inner.w or between < -m.gap:
        return None
    top = seats[0].whole.bottom + m.gap if seats else inner.y
    centre = Box(inner.x + margin, top, between, row.y - m.gap - top)
    if side:
        y = inner.y if not seats or seats[0].whole.x >= centre.x - 0.01 else top
        spare = (row.bottom if own <= between else row.y - m.gap) - y - side.whole.h
        if spare < 0:
            return None
        left, right = (side.moved_to(x, y + 0.4 * spare) for x in (inner.x, centre.right + m.gap))
        seats = [left, *seats, right]
        if left.whole.bottom > row.y:
            row = row._replace(x=centre.x, w=between)
    return (seats, centre, row) if centre.h >= -m.gap else None


def _try(m: Measures, needs: Needs, plan: _Plan, card: float) -> Seating | None:
    inner = Box(0, 0, m.width, m.height).grown(-rail_width(m.width, m.height) - m.gap)
    aside = _swept(m, card if needs.panel else _hand_height(m, inner, card) - m.line)
    standing_w = _STANDING * m.line * plan.piles_by_hand
    kept = _row_of_piles(m, needs, aside)[1] - standing_w if needs.panel or standing_w else 0
    viewer, row = _viewer(m, needs, inner, card, kept)
    cell = needs.cell_width(card * m.aspect)
    melds, extra = needs.melds * cell, 0.7 * card * m.aspect  # and room to start one more
    after = extra + _OFFERS * m.line * plan.offers_by_melds
    found = _round_the_table(m, needs, plan, inner, card, row, standing_w + melds + after)
    hand = card * m.aspect * (1 + INDEX * needs.style.most_cards)
    if found is None or viewer.hand.w < hand * (0.65 if needs.panel else 1):
        return None
    others, centre, row = found
    if needs.players == 2 and plan.low_top:  # as far apart as those opposite
        cell = max(cell, min(1.3 * cell, (row.w - standing_w - 2 * after) / needs.melds))
        melds = needs.melds * cell
    left = max(min(row.middle[0] - melds / 2, row.right - melds - after), row.x + standing_w)
    cells = cells_in(Box(left, row.y + 0.06 * card, cell, card), needs.melds, needs.melds)
    seats = (viewer._replace(cells=middle_first(cells)), *others)
    if kept:
        y = inner.bottom - aside - _CAPTION * m.line
        piles, standing = _piles(m, needs, viewer.whole.right - standing_w, y, aside)
        standing, offers = standing._replace(x=row.x, y=row.y) if standing_w else standing, Box()
    elif middle := _middle(m, needs, centre, card, viewer.hand.h, not plan.offers_by_melds):
        piles, standing, offers = middle
    else:
        return None
    if needs.panel and (centre.h < needs.panel * m.line or centre.w < _PANEL * m.line):
        return None
    if plan.offers_by_melds:
        x = cells[-1].right + extra
        offers, row = Box(x, row.y, row.right - x, row.h + 0.6 * m.line), row._replace(w=x - row.x)
    return Seating(card, seats, row, piles, standing, offers, centre, m.counter)


def _largest(m: Measures, needs: Needs, plan: _Plan, least: float) -> Seating | None:
    """None if it can't have cards of that height."""
    shrink = min(m.card_size, 1)
    low, high = max(least / shrink, _SMALLEST_CARD), 0.21 * m.height * min(1, 0.8 / m.aspect)
    best = _try(m, needs, plan, low)
    while best and high - low > 0.02 * low:
        card = (low + high) / 2
        if found := _try(m, needs, plan, card):
            best, low = found, card
        else:
            high = card
    return _try(m, needs, plan, low * shrink) or best if best and shrink < 1 else best


def _plans(needs: Needs) -> Iterator[tuple[int, bool, _Plan]]:
    """Each with how unusual it is, and whether its plates are compact. The usual come first."""
    savings = ((False, False),) if needs.panel else ((False, False), (True, False), (True, True))
    for (saved, saving), compact, low_top, columns in product(
        enumerate(savings),
        (False, True),
        (False,) if needs.players == 3 else (False, True),
        (1,) if needs.players == 2 else sorted({1, 2, needs.melds}),
    ):
        if compact or not saved:
            yield compact + low_top + saved, compact, _Plan(columns, low_top, *saving)


@lru_cache(maxsize=32)
def _best(m: Measures, needs: Needs) -> Seating | None:
    """The usual arrangement, unless its cards are small and another makes them clearly larger."""
    best, merit = None, 0.0
    for unusual, compact, plan in sorted(_plans(needs)):
        # Small plates cost little, so they are tried sooner than the other savings.
        enough = m.readable * (1.4 if unusual == compact and not needs.panel else 1)
        # Two seats leave a wide table's sides bare, unless one has its melds beside it.
        widens = needs.players == 2 and plan.low_top and unusual == 1 and not needs.panel
        if unusual and best and best.card > enough and not widens:
            continue
        found = _largest(m._replace(compact=compact), needs, plan, merit * 1.08**unusual)
        if found:
            best, merit = found, found.card / 1.08**unusual
    return best


def _with_panel(m: Measures, needs: Needs) -> Seating | None:
    """The panel scrolls rather than make the cards unreadable."""
    found = _best(m, needs)
    if needs.panel > _LOWEST_PANEL and (not found or found.card < 0.9 * m.readable):
        return _with_panel(m, needs._replace(panel=max(0.8 * needs.panel, _LOWEST_PANEL)))
    return found


def seat_players(m: Measures, needs: Needs) -> Seating:
    """Where the text leaves no room at all, it is laid out for smaller text."""
    return _with_panel(m, needs) or seat_players(m._replace(line=0.85 * m.line), needs)


@lru_cache(maxsize=4)
def _fitting_text(system: int, m: Measures, needs: Needs) -> int:
    growth = max(1, min(m.height / 570, m.width / 900)) ** 0.8
    usual = round(12 * growth)
    least = min(max(round(m.height / 30), 10), round(m.width / 56), usual)
    wanted = max(usual, min(round(system * growth**0.5), int(m.height / 20)))

    def card(pixels: int) -> float:
        found = _with_panel(m._replace(line=1.3 * pixels), needs)
        return found.card if found else 0

    def too_large(pixels: int) -> bool:
        """Somebody who has asked for large text will give up more of the cards for it."""
        share = 0.66 if pixels <= usual else 0.54
        return pixels > least and card(pixels) < max(share * card(least), 2.4 * pixels)

    low, high = (least, usual) if too_large(usual) else (usual, wanted)
    if not too_large(high):
        return high
    return low + bisect_left(range(low + 1, high), True, key=too_large)


def text_size(system: int, m: Measures, needs: Needs) -> int:
    """In pixels: the system's, or more on a large table, unless the cards would suffer too much."""
    # It is slow to find, so it serves for all sizes that are near.
    rough = m._replace(width=m.width // 16 * 16, height=m.height // 8 * 8)
    in_play = _fitting_text(system, rough, needs._replace(open_hands=False, panel=0))
    return min(in_play, _fitting_text(system, rough, needs))
