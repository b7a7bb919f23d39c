"""Hands, held as fans: the viewer's, a hidden one, and another seat's that lies open."""

from collections.abc import Sequence
from math import atan, degrees
from typing import NamedTuple

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.seating import SAG
from conquian_desktop.ui.table.seats import INDEX

_TIGHTEST_JOIN = 0.6  # from the last card of a group in the hand to the first of the next
_WIDEST_STEP, _WIDEST_GROUPED = 0.84, 0.58  # in card widths
_ENDS = 0.4  # card widths that the ends lean out by, and part by
_TURN_EACH, _LEAF_TURN = 2.3, 11  # degrees
_MOST_LEAVES = 5  # of a hidden hand; more would be a smudge, so the rest lie behind them


class Fan(NamedTuple):
    cards: list[Box]
    turns: list[float]  # clockwise, in degrees


def _curved(cards: Sequence[Box], sag: float) -> Fan:
    """Bend a straight row into an arc, whose ends hang lower by `sag` at most."""
    half = (cards[-1].x - cards[0].x) / 2 if cards else 0
    if not half:
        return Fan(list(cards), [0.0] * len(cards))
    slope = min(2 * sag / (half + cards[0].w), _TURN_EACH * (len(cards) - 1) / 115)
    along = [(card.x - cards[0].x) / half - 1 for card in cards]
    return Fan(
        [card.moved(0, slope * half * at**2 / 2) for card, at in zip(cards, along, strict=True)],
        [degrees(atan(slope * at)) for at in along],
    )


def own_fan(sizes: Sequence[int], room: Box, middle: float, aspect: float, grouped: bool) -> Fan:
    """`sizes` are those of the hand's groups, which lie a little apart. `middle` is the table's."""
    steps, joins = sum(sizes) - len(sizes), len(sizes) - 1
    least = 1 + _ENDS + steps * 1.1 * INDEX + joins * _TIGHTEST_JOIN
    w = min(room.h / (1 + SAG) * aspect, room.w / max(least, 1))
    spare = room.w / w - 1 - _ENDS
    # Groups lie apart if there is room, and otherwise just show more of their last card.
    join = min(1.12, max((spare - steps * 0.4) / max(joins, 1), _TIGHTEST_JOIN))
    spare -= joins * join
    # It lies in the middle of the table if the cards can still be told apart there.
    centred = spare - 2 * abs(room.middle[0] - middle) / w
    spread = max(centred, min(spare, 0.46 * steps))
    step = w * min(_WIDEST_GROUPED if grouped else _WIDEST_STEP, spread / max(steps, 1))
    h, span, end = w / aspect, w * (1 + joins * join) + steps * step, _ENDS * w / 2
    x = max(min(middle - span / 2, room.right - end - span), room.x + end)
    cards = []
    for size in sizes:
        cards += [Box(x + n * step, room.bottom - h * (1 + SAG), w, h) for n in range(size)]
        x += (size - 1) * step + join * w
    return _curved(cards, SAG * h)


def hidden_fan(count: int, room: Box, aspect: float) -> Fan:
    """A small fan, which opens wider the more cards it has."""
    h = min(0.76 * room.h, 0.52 * room.w / aspect)
    card = Box(room.middle[0] - h * aspect / 2, room.y + 0.08 * room.h, h * aspect, h)
    leaves = min(count, _MOST_LEAVES)
    turns = [_LEAF_TURN * (n * leaves // count - (leaves - 1) / 2) for n in range(count)]
    return Fan([card.moved(turn * card.w / 80, h * (turn / 75) ** 2) for turn in turns], turns)


def open_fan(count: int, rooms: Sequence[Box], aspect: float) -> Fan:
    """Another seat's cards, face up, in whichever of the `rooms` shows them largest."""

    def height(room: Box) -> float:
        return min(0.94 * room.h, room.w / (1.14 + INDEX * (count - 1)) / aspect)

    room = max(rooms, key=height)
    h = height(room)
    w = h * aspect
    step = min(0.42 * w, (room.w - 1.14 * w) / max(count - 1, 1))
    x = room.middle[0] - (w + step * (count - 1)) / 2
    y = room.middle[1] - 0.53 * h
    return _curved([Box(x + n * step, y, w, h) for n in range(count)], 0.07 * h)
