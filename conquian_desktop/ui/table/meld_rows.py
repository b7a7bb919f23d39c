"""Where the melds of one row lie. Each keeps its slot until a neighbour grows into it."""

from collections.abc import Sequence

from conquian_desktop.presentation.table.snapshot import ZoneRow
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.seats import INDEX, MELD_GAP, SLOT, SPARE

# How much shows of each card but the last, in card widths.
_WIDEST, _LONG, _EASY, _TIGHTEST, _FOLDED = 0.52, 0.42, 0.3, 0.215, 0.05


def _steps(meld: ZoneRow, step: float, folded: bool) -> list[float]:
    """A folded run shows only its ends and its jokers, which tell all of it."""
    shown = {0, meld.size - 2, *meld.jokers}
    return [_FOLDED if folded and n not in shown else step for n in range(meld.size - 1)]


def _spread(melds: Sequence[ZoneRow], slot: float, room: float) -> list[list[float]]:
    """Each meld spreads as far as the next one's slot, and the last to the end of the `room`.

    A meld that is too long for its slot moves the next along, rather than be tight.
    """
    steps, start = [], 0.0
    spare = room - len(melds) * (1 + MELD_GAP)
    long = max(min(spare / max(sum(meld.size - 1 for meld in melds), 1), _LONG), _EASY)
    for number, meld in enumerate(melds, 1):
        end = number * slot if number < len(melds) else room
        step = min((end - start - 1 - MELD_GAP) / max(meld.size - 1, 1), _WIDEST)
        steps.append(_steps(meld, max(step, long if meld.size > 4 else _EASY), False))
        start = max(number * slot, start + 1 + MELD_GAP + sum(steps[-1]))
    return steps


def _fitted(
    melds: Sequence[ZoneRow], steps: list[list[float]], room: float, folds: bool
) -> list[list[float]]:
    """The steps, or tighter ones if the melds would not lie within `room` card widths."""
    room -= len(melds) * (1 + MELD_GAP)
    if sum(map(sum, steps)) <= room + 0.001:
        return steps
    even = room / max(sum(map(len, steps)), 1)
    steps = [_steps(meld, max(min(even, _EASY), _TIGHTEST), False) for meld in melds]
    for number in sorted(range(len(melds)), key=lambda n: -melds[n].size) if folds else ():
        if sum(map(sum, steps)) > room + 0.001 and melds[number].size > 4:
            steps[number] = _steps(melds[number], INDEX, True)
    return steps


def lay_row(
    melds: Sequence[ZoneRow],
    row: Box,
    slots: int,
    aspect: float,
    folds: bool,
    kept: float,
    wanted: float,
) -> list[list[Box]]:
    """The cards of each meld.

    `kept` card widths stay free at the row's end, and `wanted` do unless that would squeeze a meld.
    """
    w = row.h * aspect
    slot, room = max((row.w / w - SPARE) / slots, SLOT), row.w / w - kept
    steps = _fitted(melds, _spread(melds, slot, room - wanted), room, folds)
    widths = [1 + MELD_GAP + sum(each) for each in steps]
    scale = min(1, (room + 0.002) / max(sum(widths), 1))  # a turn being built may have many groups
    starts, end = [], 0.0
    for number, width in enumerate(widths):
        starts.append(max(number * slot, end))
        end = starts[-1] + width * scale
    for number in reversed(range(len(widths))):
        room = starts[number] = min(starts[number], room - widths[number] * scale)
    laid = []
    for meld, start, each in zip(melds, starts, steps, strict=True):
        x = row.x + (start + MELD_GAP * scale / 2) * w
        cards = [Box(x, row.y + row.h * (1 - scale) / 2, w * scale, row.h * scale)]
        for step in each:
            cards.append(cards[-1].moved(step * w * scale, 0))
        laid.append(cards[: meld.size])
    return laid


def next_slot(row: Box, slots: int, aspect: float, used: int, after: float) -> Box:
    """The place for one more meld, which starts no further left than `after`."""
    w = row.h * aspect
    slot, gap = max((row.w / w - SPARE) / slots, SLOT) * w, MELD_GAP * w / 2
    x = min(max(row.x + used * slot + gap, after + 2 * gap), row.right - SPARE * w + gap)
    return Box(x, row.y, min(slot - 2 * gap, 2.3 * w, row.right - gap - x), row.h)
