"""The eyes and mouths of the animals' expressions. They are bold, since a plate shows them small.

Each function gives nothing for the everyday face, which every animal draws for itself.
"""

from tools.deck_art import svg
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.pen import flat, line, oval, pair, place, shape

from .medallion import WEIGHT, pupil, sparkles

EXPRESSIONS = ("pleased", "worried", "sad", "thinking")
_WATER, _TONGUE = "#7fd4ff", "#f0788a"


def drop(x: float, y: float, size: float) -> str:
    return place(
        shape("0,-10! 6,2 0,8 -6,2", _WATER, 1.6) + flat(oval(-2, 2, 1.5), c.WHITE), x, y, size
    )


def eye(expression: str, lid: str, side: int = 1, brow: str = c.INK) -> str:
    """An eye of radius 10 about the origin. `side` is 1 for the one on the right, or else -1."""
    white = shape(oval(0, 0, 10, 11), c.WHITE, 2)

    def sided(art: str) -> str:
        return place(art, flip=side < 0)

    if expression == "pleased":
        return line("M-10 4Q0-11 10 4", 4.4)
    if expression == "worried":
        return white + pupil(-side, 1, 3.6) + sided(line("M-10-19Q0-13 12-12", 3.4, brow))
    if expression == "sad":
        drooping = shape("M-10-5Q-3-14 6-9Q11-5 11 3Z", lid, 2) + line(
            "M-10-16Q2-14 13-6", 3.4, brow
        )
        return white + pupil(-side, 4, 6) + sided(drooping)
    raised = "M-10-15Q0-23 11-16" if side > 0 else "M-11-12L10-11"
    return white + pupil(3.6, -4.4, 5.4) + line(raised, 3.4, brow)


def eyes(expression: str, x: float, y: float, size: float, lid: str) -> str:
    if not expression:
        return ""
    both = "".join(place(eye(expression, lid, side), side * x, y, size) for side in (-1, 1))
    return both + drop(x + 5 * size, y + 19 * size, size) * (expression == "sad")


def mouth(expression: str, y: float, size: float) -> str:
    """Under a nose that ends at `y`."""
    drawn = {
        "pleased": shape("-17,2! 0,6! 17,2! 11,16 0,20 -11,16", c.RED_DARK, 2.2)
        + flat(oval(0, 15, 7, 3.6), _TONGUE),
        "worried": shape("-13,14! -8,7 0,6 8,7 13,14! 0,15", c.WHITE, 2.2)
        + pair(line("M4 7v8", 1.4)),
        "sad": line("M-13 14Q0 0 13 14", 3),
        "thinking": line("M-7 10Q3 7 12 5", 3),
    }
    return place(line("M0 0V6", 2.4) + drawn[expression], 0, y, size) if expression else ""


def signs(expression: str) -> str:
    """What floats beside the head: sparkles, or drops of sweat."""
    if expression == "pleased":
        return sparkles(c.WHITE, (-68, -22, 13), (70, -12, 11), (-72, 12, 7))
    sweat = svg.group(drop(64, -22, 1.7), drop(73, 6, 1.1), stroke=c.INK, stroke_width=WEIGHT)
    return sweat * (expression == "worried")
