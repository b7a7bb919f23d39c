"""Seats the players round the table, with the largest cards that leave room for everything.

The seating depends on the table's size and on the game, and never on the cards that are played.
"""

from bisect import bisect_left
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.controls import Controls, place_controls
from conquian_desktop.ui.table.seats import (
    INDEX,
    SLOT,
    SPARE,
    Measures,
    Needs,
    Seat,
    seat_above_melds,
    seat_beside_melds,
)

SAG = 0.13  # how far the ends of the viewer's fan hang below its middle, in card heights
# In lines of text.
_PILE, _CAPTION, _OFFERS, _LOW_OFFERS = 5.2, 1.6, 12.5, 3.2
_AMPLE = 4.3  # cards of this height are not worth smaller plates
_RESULT = Box(w=19.5, h=7.5)
_SMALLEST_CARD = 6  # pixels
_WORTH_IT = 1.07  # an unusual plan must make the cards so many times larger


class Middle(NamedTuple):
    whole: Box
    piles: tuple[Box, ...]
    pool: Box
    offers: Box


class Seating(NamedTuple):
    card: float  # the height of a meld's cards
    seats: tuple[Seat, ...]  # the viewer's, and then clockwise
    middle: Middle
    controls: Controls
    counter: float  # the width of one

    def mirrored(self, table: Box) -> "Seating":
        """For the left-handed. The other seats stay, since they show the direction of play."""
        own, middle = self.seats[0], self.middle
        whole, plate, hand, counters = (box.mirrored(table) for box in own[:4])
        piles = tuple(box.mirrored(table) for box in middle.piles)
        pool, offers = middle.pool.mirrored(table), middle.offers.mirrored(table)
        return self._replace(
            seats=(Seat(whole, plate, hand, counters, own.rows), *self.seats[1:]),
            middle=Middle(middle.whole, piles, pool, offers),
            controls=Controls(*(box.mirrored(table) for box in self.controls)),
        )

    def moved(self, dx: float, dy: float) -> "Seating":
        whole, pool, offers = (
            box.moved(dx, dy) for box in (self.middle.whole, self.middle.pool, self.middle.offers)
        )
        return self._replace(
            seats=tuple(s.moved_to(s.whole.x + dx, s.whole.y + dy) for s in self.seats),
            middle=Middle(whole, tuple(b.moved(dx, dy) for b in self.middle.piles), pool, offers),
            controls=Controls(*(box.moved(dx, dy) for box in self.controls)),
        )


class _Plan(NamedTuple):
    """One way to arrange a table."""

    compact: bool
    side_rows: int  # of the melds of a seat at the side; with 0, everybody sits opposite
    low_top: bool  # the seats opposite have their melds beside them
    high_sides: bool  # the seats at the sides reach the top, and those opposite lie between them

    def unusual(self, players: int) -> float:
        """How many times `_WORTH_IT` the plan must gain. A low seat opposite looks lopsided."""
        return 1.2 * self.compact + 3.5 * self.low_top + 2 * (players > 2 and not self.side_rows)


def _middle(m: Measures, needs: Needs, room: Box, card: float, most: float) -> Middle | None:
    """The pool and the piles, as large as they fit, with the offers beside or below them."""
    if room.w < _RESULT.w * m.line or room.h < min(_RESULT.h * m.line, 0.22 * m.height):
        return None
    caption, pool = _CAPTION * m.line, 3 * m.counter * needs.style.counters
    for high in (min(part * card, most) for part in (1.6, 1.45, 1.3, 1.15)):
        pitch = max(1.36 * high * m.aspect, _PILE * m.line)
        wide, needed = pool + needs.piles * pitch, max(_OFFERS * m.line, 2.5 * card)
        beside = wide + needed <= room.w
        spare = room.h - high - caption - max(0.62 * card, _LOW_OFFERS * m.line) * (not beside)
        if spare < 0 or wide > room.w:
            continue
        # The stock and the face-up card lie in the very middle, if they can.
        kept = needed * beside * (1 if needs.piles > 2 else 0.7)
        x = max(min(room.middle[0] + pitch - wide, room.right - wide - kept), room.x)
        y = room.y + min(spare, (room.h - high - caption) / 2)
        first = Box(x + pool + (pitch - high * m.aspect) / 2, y, high * m.aspect, high)
        if beside:
            offers = Box(x + wide, room.y, room.right - x - wide, room.h)
        else:
            offers = Box(room.x, first.bottom + caption, room.w, room.bottom - y - high - caption)
        piles = tuple(first.moved(n * pitch, 0) for n in range(needs.piles))
        return Middle(room, piles, Box(x, y, pool, high + caption), offers)
    return None


def _viewer(m: Measures, needs: Needs, inner: Box, card: float) -> Seat:
    least = min(m.height * (0.2 if needs.players < 4 else 0.185), m.width * 0.145) * min(
        1, 0.8 / m.aspect
    )
    high = max(max(least, 1.4 * card) * m.card_size * (1 + SAG), m.plate.bottom)
    band = Box(inner.x, inner.bottom - high, inner.w, high)
    plate = m.plate._replace(x=band.x, y=band.bottom - m.plate.h - 0.3 * m.line)
    wide = 2 * m.counter * needs.style.counters
    counters = Box(plate.right + 0.4 * m.line, plate.y, wide, plate.h)
    left = counters.right + 0.5 * m.line
    if needs.style.counters and high > 2.1 * plate.h:  # then they are in nobody's way above it
        counters = counters._replace(x=plate.right - wide, y=plate.y - plate.h - 0.4 * m.line)
        left = plate.right + 0.9 * m.line
    free = 2 * m.line if needs.style.hand_groups else 0.11 * high  # for tabs, or a lifted card
    row = Box(inner.x, band.y - free - 1.1 * card, inner.w, card)
    return Seat(band, plate, Box(left, band.y, band.right - left, high), counters, (row,))


def _opposite(m: Measures, needs: Needs, plan: _Plan, room: Box, card: float) -> list[Seat] | None:
    count = needs.players - 1 - 2 * bool(plan.side_rows)
    if not count:
        return []
    share = (room.w + 2 * m.gap) / count - 2 * m.gap
    if plan.low_top:
        seat = seat_beside_melds(m, needs, card, share)
    else:
        seat = seat_above_melds(m, needs, card, 1, share)
    if seat.whole.w > share + 0.01:
        return None
    x, y = (share - seat.whole.w) / 2, room.y
    score = place_controls(m).score
    clear = room.x + x + seat.hand.right < score.x
    if count == 1 and clear and not (plan.low_top or m.under_panel):
        y = score.y - 0.3 * m.gap  # the top strip is bare in its middle
    return [seat.moved_to(room.x + x + n * (share + 2 * m.gap), y) for n in range(count)]


def _try(m: Measures, needs: Needs, plan: _Plan, card: float) -> Seating | None:
    controls, width = place_controls(m), card * m.aspect
    top, bottom = controls.title.bottom + 0.3 * m.gap, controls.prompt.y - 0.5 * m.gap
    inner = Box(controls.home.x + 0.4 * m.gap, top, 0, bottom - top)
    inner = inner._replace(w=m.width - 2 * inner.x)
    viewer = _viewer(m, needs, inner, card)
    row, own = viewer.rows[0], (needs.melds * SLOT + SPARE) * width
    side = seat_above_melds(m, needs, card, plan.side_rows) if plan.side_rows else None
    margin = side.whole.w + m.gap if side else 0
    between = inner._replace(x=inner.x + margin, w=inner.w - 2 * margin)
    others = _opposite(m, needs, plan, between if plan.high_sides else inner, card)
    hand = width * (1 + INDEX * needs.style.most_cards)
    if others is None or own > inner.w or viewer.hand.w < hand:
        return None
    top = others[0].whole.bottom + m.gap if others else inner.y
    centre = between._replace(y=top, h=row.y - 0.1 * card - m.gap - top)
    if side:
        y = inner.y if plan.high_sides else top
        spare = (row.bottom + 0.1 * card if own <= between.w else centre.bottom) - y - side.whole.h
        if spare < 0:
            return None
        left, right = (side.moved_to(x, y + 0.4 * spare) for x in (inner.x, centre.right + m.gap))
        others = [left, *others, right]
        if left.whole.bottom > centre.bottom:
            row = row._replace(x=between.x, w=between.w)
    middle = _middle(m, needs, centre, card, viewer.hand.h / (1 + SAG))
    if middle is None:
        return None
    wide = min(row.w, needs.roomiest * own)
    viewer = viewer._replace(rows=(row._replace(x=(m.width - wide) / 2, w=wide),))
    return Seating(card, (viewer, *others), middle, controls, m.counter)


def _largest(m: Measures, needs: Needs, plan: _Plan, least: float) -> Seating | None:
    """None if the plan can't have cards of that height."""
    shrink = min(m.card_size, 1)
    low, high = max(least / shrink, _SMALLEST_CARD), 0.17 * m.height * min(1, 0.8 / m.aspect)
    best = _try(m, needs, plan, low) if low < high else None
    while best and high - low > 0.02 * low:
        card = (low + high) / 2
        if found := _try(m, needs, plan, card):
            best, low = found, card
        else:
            high = card
    return _try(m, needs, plan, low * shrink) or best if best and shrink < 1 else best


def _plans(players: int) -> list[_Plan]:
    """The usual plans come first."""
    side_rows = {2: (0,), 3: (2, 1, 0)}.get(players, (2, 1))
    either = (False, True)
    plans = map(_Plan._make, product(either, side_rows, either, either if players > 3 else (True,)))
    return sorted(plans, key=lambda plan: plan.unusual(players))


@lru_cache(maxsize=32)
def _best(m: Measures, needs: Needs) -> Seating | None:
    best, merit = None, 0.0
    for plan in _plans(needs.players):
        if plan.compact and best and best.card > _AMPLE * m.line:
            continue
        handicap = _WORTH_IT ** plan.unusual(needs.players)
        if found := _largest(m._replace(compact=plan.compact), needs, plan, merit * handicap):
            best, merit = found, 1.02 * found.card / handicap
    return best


def seat_players(m: Measures, needs: Needs) -> Seating:
    """Where the text leaves no room at all, the table is laid out for smaller text."""
    return _best(m, needs) or seat_players(m._replace(line=0.85 * m.line), needs)


@lru_cache(maxsize=4)
def _fitting_text(system: int, m: Measures, needs: Needs) -> int:
    growth = max(1, min(m.height / 570, m.width / 900)) ** 0.8
    usual = round(12 * growth)
    least = min(max(round(m.height / 40), 9), round(m.width / 70), usual)
    wanted = max(usual, min(round(system * growth**0.5), int(m.height / 20)))

    def card(pixels: int) -> float:
        found = _best(m._replace(line=1.3 * pixels), needs)
        return found.card if found else 0

    def too_large(pixels: int) -> bool:
        """Somebody who has asked for large text will give up more of the cards for it."""
        share = 0.75 if pixels <= usual else 0.48
        return pixels > least and card(pixels) < max(share * card(least), 2.4 * pixels)

    low, high = (least, usual) if too_large(usual) else (usual, wanted)
    if not too_large(high):
        return high
    return low + bisect_left(range(low + 1, high), True, key=too_large)


def text_size(system: int, m: Measures, needs: Needs) -> int:
    """In pixels: the system's, or more on a large table, unless the cards would suffer too much."""
    # It is slow to find, so it serves for all sizes that are near.
    rough = m._replace(width=m.width // 16 * 16, height=m.height // 8 * 8)
    return _fitting_text(system, rough, needs)
