"""The medallion, 200 across about the origin, and the features that the animals share."""

import math

from tools.deck_art import svg
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.curves import n, slivers, xy
from tools.deck_art.spanish.pen import dots, flat, line, oval, polar, ring, shaded

WEIGHT = 2.6
# Whatever reaches this far from the middle ends under the rim.
EDGE = 92


def medallion(ground: str, *parts: str) -> str:
    rim = (
        line(oval(0, 0, 93.5), 12)
        + line(oval(0, 0, 93.5), 7.4, c.GOLD)
        + line(f"M{xy(polar(95.6, 60))}A95.6 95.6 0 0 1 {xy(polar(95.6, 220))}", 3, c.GOLD_DARK)
        + flat(dots(ring(36, 93.3), 1.5), c.BROWN)
    )
    return svg.group(flat(oval(0, 0, EDGE), ground), *parts, rim, stroke=c.INK, stroke_width=WEIGHT)


def rays(colour: str, count: int = 14) -> str:
    tips = ring(2 * count, EDGE, 90 / count)
    return flat(
        "".join(f"M0 0L{xy(a, b)}Z" for a, b in zip(tips[::2], tips[1::2], strict=True)), colour
    )


def both_sides(half: str) -> str:
    """A whole sketch from its right half, which starts and ends on the line x = 0."""
    words = half.split()
    return " ".join(words + [f"-{word}" for word in words[-2:0:-1]])


def below(y: float, rise: float = 0) -> str:
    """The part of the medallion under a level line, which may be arched."""
    x = math.sqrt(EDGE**2 - y**2)
    return f"M{n(-x)} {y}Q0 {y - 2 * rise} {n(x)} {y}A{EDGE} {EDGE} 0 0 1 {n(-x)} {y}Z"


def shoulders(colour: str, *inside: str) -> str:
    return shaded("M-68 62Q-54 44-22 38H22Q54 44 68 62A92 92 0 0 1-68 62Z", colour, *inside)


def strokes(sketch: str, colour: str = c.INK, half: float = 1.6) -> str:
    return flat(slivers(sketch, half), colour)


def pupil(x: float, y: float, size: float) -> str:
    glint = oval(x - 0.35 * size, y - 0.4 * size, 0.33 * size)
    return flat(oval(x, y, size), c.INK) + flat(glint, c.WHITE)


def sparkles(colour: str, *spots: tuple[float, float, float]) -> str:
    return flat("".join(svg.star(4, size, 0.34 * size, x, y) for x, y, size in spots), colour)
