"""The strips of felt that are kept for the window's controls, above and below the cards."""

from typing import NamedTuple

from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.felt import rail_width
from conquian_desktop.ui.table.seats import Measures

_LEAST_BUTTON, _LEAST_PROMPT = 34, 48  # pixels, unless the table is tiny
_SCORE = 12.5  # lines


class Controls(NamedTuple):
    """These places depend on the table's size alone, and never on what is showing."""

    home: Box = Box()
    title: Box = Box()  # the game and the stake
    score: Box = Box()  # of the two sides, with partners
    drawer: Box = Box()
    tools: Box = Box()  # Undo, Hint and the sorting control
    prompt: Box = Box()  # the sentence and its buttons


def place_controls(m: Measures) -> Controls:
    inner = Box(0, 0, m.width, m.height).grown(-rail_width(m.width, m.height) - 0.6 * m.gap)
    side = min(max(2.1 * m.line, _LEAST_BUTTON), 0.085 * m.height)
    home = Box(inner.x, inner.y, side, side)
    wide = min(_SCORE * m.line, 0.3 * inner.w)
    score = Box(inner.right - side - m.gap - wide, inner.y, wide, side)
    title = Box(home.right + m.gap, inner.y, score.x - home.right - 2 * m.gap, side)
    high = min(max(3.3 * m.line, _LEAST_PROMPT), 0.13 * m.height)
    tool = min(max(side, 0.7 * high), high)
    wide = 3.4 * tool
    tools = Box(inner.x, inner.bottom - (high + tool) / 2, wide, tool)
    prompt = Box(tools.right + m.gap, inner.bottom - high, inner.w - wide - m.gap, high)
    return Controls(home, title, score, home.mirrored(inner), tools, prompt)
