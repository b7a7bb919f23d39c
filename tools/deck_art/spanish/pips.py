"""Where the signs lie on the cards from two to ten, clear of both indices."""

from typing import NamedTuple

from . import colours as c
from .pen import flat, line, oval, pair, place, shape
from .signs import coin, cudgel, cup, sword
from .sprigs import laurel

# A spot is (x, y) from the middle of the card.
Spots = list[tuple[float, float]]


def _rows(*rows: tuple[float, int, float]) -> Spots:
    """Spots from rows of (y, how many, the step between them)."""
    return [((i - (count - 1) / 2) * step, y) for y, count, step in rows for i in range(count)]


# Each layout is the sign's size and its spots.
COINS: dict[int, tuple[float, Spots]] = {
    2: (1.2, _rows((-78, 1, 0), (78, 1, 0))),
    3: (0.96, [(42, -108), (0, 0), (-42, 108)]),
    4: (0.66, _rows((-88, 2, 71), (88, 2, 71))),
    5: (0.66, _rows((-96, 2, 70), (0, 1, 0), (96, 2, 70))),
    6: (0.66, _rows((-104, 2, 70), (0, 2, 70), (104, 2, 70))),
    7: (0.64, _rows((-104, 2, 70), (0, 3, 70), (104, 2, 70))),
    8: (0.64, _rows((-123, 2, 70), (-41, 2, 70), (41, 2, 70), (123, 2, 70))),
    9: (0.64, _rows((-120, 2, 70), (-40, 2, 128), (0, 1, 0), (40, 2, 128), (120, 2, 70))),
    10: (0.62, _rows((-120, 2, 68), (-38, 3, 68), (38, 3, 68), (120, 2, 68))),
}
CUPS: dict[int, tuple[float, Spots]] = {
    2: (1.4, _rows((-82, 1, 0), (82, 1, 0))),
    3: (1.06, [(52, -112), (0, 0), (-52, 112)]),
    4: (0.95, _rows((-92, 2, 72), (92, 2, 72))),
    5: (0.9, _rows((-106, 2, 72), (0, 1, 0), (106, 2, 72))),
    6: (0.9, _rows((-110, 2, 72), (0, 2, 72), (110, 2, 72))),
    7: (0.88, _rows((-110, 2, 70), (0, 3, 70), (110, 2, 70))),
    8: (0.76, _rows((-126, 2, 68), (-42, 2, 68), (42, 2, 68), (126, 2, 68))),
    9: (0.76, _rows((-126, 2, 68), (-42, 2, 138), (0, 1, 0), (42, 2, 138), (126, 2, 68))),
    10: (0.7, _rows((-124, 2, 66), (-40, 3, 66), (40, 3, 66), (124, 2, 66))),
}
# Swords and cudgels: length, girth and spots.
LONG: dict[int, tuple[float, float, Spots]] = {
    4: (162, 1.35, _rows((-86, 2, 78), (86, 2, 78))),
    5: (148, 1.3, _rows((-98, 2, 78), (98, 2, 78))),
    6: (162, 1.08, _rows((-86, 3, 48), (86, 3, 48))),
    7: (148, 1.05, _rows((-98, 3, 48), (98, 3, 48))),
    8: (162, 0.84, _rows((-86, 4, 36), (86, 4, 36))),
    9: (148, 0.84, _rows((-98, 4, 36), (98, 4, 36))),
    10: (132, 0.78, _rows((-106, 4, 33), (106, 4, 33))),
}
# The heights of those that lie across the middle.
ACROSS = {5: [0], 7: [0], 9: [0], 10: [-17, 17]}
USE = '<use href="#pip"/>'


class Layout(NamedTuple):
    """A sign, the `USE`s that repeat it, and the ornament that lies over them."""

    sign: str
    places: list[str]
    ornament: str = ""

    def drawn(self) -> str:
        return f'<defs><g id="pip">{self.sign}</g></defs>{"".join(self.places)}{self.ornament}'


def bow() -> str:
    """The ribbon that ties crossed swords or cudgels."""
    wing = (
        shape("M4 3C18 8 20 24 36 28L30 33 33 42C14 36 14 18 0 8Z", c.RED)
        + shape("M3-3C14-20 40-22 40-7S16 8 3 3Z", c.RED)
        + flat("M10-1C18-8 32-12 33-7S20 1 10-1Z", c.RED_DARK)
    )
    return pair(wing) + shape(oval(0, 0, 8, 9), c.GOLD) + line("M-3-4V4M3-4V4")


def _garland() -> str:
    """The ornament that a baraja's fours carry between their signs."""
    return pair(laurel("10,-2 40,4 72,-4")) + place(bow(), 0, -6, 0.7)


def long_layout(suit: str, count: int) -> Layout:
    """Swords or cudgels."""
    if count <= 3:
        sign = sword(318, 1.5) if suit == "S" else cudgel(318, 1.55)
        if count == 2 and suit == "S":
            return Layout(sign, [place(USE, -34), place(USE, 34, turn=180)])
        if count == 2:
            crossed = [place(USE, turn=-15, flip=True), place(USE, turn=15)]
            return Layout(sign, crossed, place(bow(), 0, 4))
        sign = sword(310, 1.1) if suit == "S" else cudgel(310, 1.3)
        crossed = [place(USE, turn=-19, flip=True), place(USE, turn=19), place(USE)]
        return Layout(sign, crossed, bow())
    length, girth, spots = LONG[count]
    leaves = 3 if count == 4 else 2
    sign = sword(length, girth) if suit == "S" else cudgel(length, girth, leaves=leaves)
    upright = [place(USE, x, y, turn=180 if y > 0 else 0) for x, y in spots]
    across = [place(USE, 0, y, turn=-90 if y > 0 else 90) for y in ACROSS.get(count, [])]
    return Layout(sign, upright + across)


def round_layout(suit: str, count: int, sign: str) -> Layout:
    """Coins or cups."""
    size, spots = (COINS if suit == "D" else CUPS)[count]
    places = [place(USE, x, y) for x, y in spots]
    return Layout(place(sign, scale=size), places, _garland() if count == 4 else "")


def pips(suit: str, count: int) -> str:
    """The signs of a number card, about the origin."""
    if suit in "SC":
        return long_layout(suit, count).drawn()
    return round_layout(suit, count, coin() if suit == "D" else cup()).drawn()
