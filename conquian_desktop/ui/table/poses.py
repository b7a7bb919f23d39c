"""How a card rests in its place: fanned, raised, parted from its neighbours, or askew."""

from math import cos, radians, sin
from typing import NamedTuple

from conquian_desktop.games.table.piles import STACKED, STOCK, Zone
from conquian_desktop.presentation.table.snapshot import CardRow
from conquian_desktop.ui.table.layout import Layout
from conquian_desktop.ui.table.motion import Pose

_LIFTED, _HOVERED = 0.14, 0.09  # in card heights
_PARTED, _GAP = 0.17, 0.18  # in card widths
_REACH = 3  # neighbours on each side of the card under the pointer that make way for it
_ASKEW = (-3.5, 2, -1.5, 4.5, -5, 1.5, 3.5, -2.5, 5.5)  # degrees


class Parting(NamedTuple):
    """Where a hand opens: at the card under the pointer, or at the gap for a carried one."""

    zone: Zone
    place: int
    is_gap: bool  # just before that place

    def shift(self, place: int) -> float:
        """In card widths."""
        away = place - self.place
        if self.is_gap:
            return _GAP if away >= 0 else -_GAP
        fading = max(1 - (abs(away) - 1) / _REACH, 0)
        return _PARTED * fading * (1 if away > 0 else -0.45 if away else 0)


def resting_pose(row: CardRow, layout: Layout, parting: Parting | None, carried: bool) -> Pose:
    box = layout.cards[row.zone][row.place]
    if row.zone in layout.turns:
        turn = layout.turns[row.zone][row.place]
    elif row.zone.kind in STACKED and row.zone != STOCK:
        turn = _ASKEW[row.card_id % len(_ASKEW)]
    else:
        turn = 0
    rise = _LIFTED * ((row.lifted or row.pointed) and not carried)
    if parting and parting.zone == row.zone:
        box = box.moved(parting.shift(row.place) * box.w, 0)
        rise = max(rise, _HOVERED * (parting.place == row.place and not parting.is_gap))
    if rise:  # along the card itself, as one is drawn out of a fan
        box = box.moved(rise * box.h * sin(radians(turn)), -rise * box.h * cos(radians(turn)))
    return Pose(box, turn)


def is_buried(row: CardRow, size: int) -> bool:
    """A few cards of a pile are enough to show how thick or how untidy it is."""
    if row.zone == STOCK:
        return row.place < size - 2 and row.place % (size // 3 + 1) > 0
    return row.zone.kind in STACKED and row.place < size - 4
