"""Where a deal's result may lie: over the piles and empty rows, but over no meld or hand."""

from functools import reduce

from conquian_desktop.games.table.piles import STACKED, Kind
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.layout import Layout

# In lines of text.
_CLEAR, _ABOVE_THE_HAND, _CAPTION, _CAPTION_OVERHANG = 0.15, 2.0, 1.9, 2.2


def _kept(layout: Layout, line: float) -> list[Box]:
    kept = [seat.plate.joined(seat.hand).joined(seat.counters) for seat in layout.seats.values()]
    for zone, area in layout.areas.items():
        if zone.kind in (Kind.MELD, Kind.HAND) and layout.cards[zone]:
            kept.append(area)
            if zone.kind is Kind.HAND:  # for the label that hangs below it
                kept.append(Box(area.middle[0] - 2 * line, area.bottom, 4 * line, 0.5 * line))
    kept += (
        cards[0].joined(cards[-1]).moved(0, -_ABOVE_THE_HAND * line) for cards in layout.groups
    )
    return [box.grown(_CLEAR * line) for box in kept]


def result_room(layout: Layout, line: float) -> tuple[Box, Box]:
    """The middle, grown until it meets a card or a plate, and the piles with their labels."""
    middle, controls, kept = layout.panel, layout.controls, _kept(layout, line)
    x, y = middle.middle
    across = [box for box in kept if box.x < middle.right and box.right > middle.x]
    top = max([controls.home.bottom, *(box.bottom for box in across if box.middle[1] < y)])
    bottom = min([controls.prompt.y, *(box.y for box in across if box.middle[1] >= y)])
    top, bottom = min(top, middle.y), max(bottom, middle.bottom)
    beside = [box for box in kept if box.y < middle.bottom and box.bottom > middle.y]
    beside += [box for box in kept if box not in across and box.y < bottom and box.bottom > top]
    edges = controls.home.joined(controls.drawer)
    half = min([edges.w / 2, *(max(box.x - x, x - box.right) for box in beside)])
    half = max(half, middle.w / 2)
    stacks = (
        box
        for zone, area in layout.areas.items()
        if zone.kind in STACKED and middle.contains(*area.middle)
        for box in (area, *layout.cards[zone][-1:])
    )
    piles = reduce(Box.joined, stacks, Box(x, y)).grown(0.6 * line)
    wider = _CAPTION_OVERHANG * line
    labelled = Box(piles.x - wider, piles.y, piles.w + 2 * wider, piles.h + _CAPTION * line)
    return Box(x - half, top, 2 * half, bottom - top), labelled


def covering(piles: Box, width: float, height: float, room: Box) -> Box:
    """A box of at least that size which hides the piles, as far as the room allows."""
    x, y = room.middle[0], piles.middle[1]
    width = min(max(width, 2 * (x - piles.x), 2 * (piles.right - x)), room.w)
    height = min(max(height, piles.h), room.h)
    top = max(min(y - height / 2, room.bottom - height), room.y)
    return Box(x - width / 2, top, width, height)
