"""Portraits for people: things and not faces, so that each suits anybody."""

from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.curves import trace
from tools.deck_art.spanish.pen import (
    band,
    dots,
    flat,
    line,
    oval,
    pair,
    petals,
    place,
    ring,
    shaded,
    shape,
    star,
)

from .medallion import WEIGHT, below, both_sides, medallion, rays, sparkles, strokes

SAND = "#f0c778"


def _around(count: int, art: str, start: float = 0) -> str:
    return "".join(place(art, turn=start + 360 * i / count) for i in range(count))


def sun() -> str:
    flame = shape("M-11-38C-16-54 0-58-4-68Q-3-76 4-81C3-68 17-60 11-38Z", "#f58a1f")
    return (
        shape(star(8, 30, 78, 22.5), c.GOLD_LIGHT)
        + _around(8, flame)
        + shape(oval(0, 0, 43), c.GOLD)
        + flat(dots(ring(20, 36), 2), c.BROWN)
        + shape(petals(12, 24, 33), c.GOLD_LIGHT, 2)
        + shape(oval(0, 0, 15), "#f58a1f", 2)
    )


def moon() -> str:
    return shaded(
        "M18-63A66 66 0 1 0 60 27A52 52 0 0 1 18-63Z",
        c.GOLD_LIGHT,
        flat("M-62 22A66 66 0 0 0 60 27Q4 84-62 22Z", c.GOLD),
        flat(oval(-42, -12, 8) + oval(-24, 26, 6) + oval(-30, -38, 4) + oval(4, 41, 4), c.GOLD),
    ) + sparkles(c.WHITE, (28, -14, 17), (56, -36, 9), (62, 0, 6))


def compass_star() -> str:
    def point(reach: float, light: str, dark: str) -> str:
        half = f"M0 0V{-reach}L19-19Z"
        return shape(half, dark) + place(shape(half, light), flip=True)

    return (
        line(oval(0, 0, 56), 3, c.GOLD_LIGHT)
        + flat(dots(ring(8, 70, 22.5), 3.6), c.WHITE)
        + _around(4, point(70, c.WHITE, c.BLUE_LIGHT), 45)
        + _around(4, point(82, c.GOLD_LIGHT, c.GOLD_DARK))
        + shape(oval(0, 0, 9), c.RED)
    )


def rose() -> str:
    leaf = shape("0,-40! -17,-58 0,-84! 17,-58", c.GREEN) + line("M0-48V-72", 1.8)
    petal = "0,0! -32,-28 -30,-50 -12,-57 0,-61! 12,-57 30,-50 32,-28"
    outer = shape(petal, c.RED) + strokes("-22,-46 0,-53 22,-46", c.RED_LIGHT, 2.4)
    inner = place(shape(petal, "#ea4a44"), scale=0.7, outline=WEIGHT)
    return (
        _around(5, leaf, 36)
        + _around(5, outer)
        + _around(5, inner, 36)
        + shape(oval(0, 0, 23), c.RED)
        + line("21,8 8,-14 -12,-10 -12,9 4,12 8,-1 -2,-3", 2.6)
    )


def cactus() -> str:
    def stem(d: str, width: float) -> str:
        return line(d, width + 2 * WEIGHT) + line(d, width, c.GREEN) + line(d, 2.4, c.GREEN_LIGHT)

    flower = shape(petals(6, 6, 15), "#f0569a", 2) + flat(oval(0, 0, 3.4), c.GOLD_LIGHT)
    return (
        stem("M0 28H-22Q-40 28-40 10V-18", 20)
        + stem("M0 8H22Q40 8 40-10V-36", 20)
        + stem("M0 56V-54", 29)
        + line("M-8 58V-54M8 58V-54", 2, c.GREEN_DARK)
        + place(flower, 9, -67)
        + place(flower, -42, -31)
    )


def palm() -> str:
    frond = "0,0! 14,-18 38,-21 58,-6 66,14! 54,4! 50,10! 42,-3! 36,5! 28,-6! 21,3! 15,-4!"
    fronds = "".join(
        pair(place(shape(frond, colour), scale=size, turn=turn, outline=WEIGHT))
        for turn, size, colour in ((-52, 0.76, c.GREEN), (36, 0.8, c.GREEN), (-8, 1, c.GREEN_LIGHT))
    )
    return (
        shape("-6,-24! 6,-24! 6,20 15,68! -9,68! -10,20", c.BROWN)
        + line("M-9 6l7 4 7-4M-10 22l8 4 8-4M-10 38l10 4 9-4M-9 54l11 4 10-4", 1.8)
        + place(fronds + shape(dots([(-8, 10), (8, 10), (0, 17)], 6), c.GOLD_DARK, 2), 0, -28)
    )


def lantern() -> str:
    return (
        line(oval(0, -70, 7), 8)
        + line(oval(0, -70, 7), 3, c.GOLD)
        + shape(both_sides("0,-66! 9,-56 24,-46 29,-30! 0,-30!"), c.GOLD)
        + flat(dots([(-14, -40), (0, -41), (14, -40), (0, -52)], 2.6), c.BROWN_DARK)
        + shape(both_sides("0,44! 20,44! 17,56! 30,69! 0,69!"), c.GOLD_DARK)
        + pair(shape("15,-26! 31,-26! 42,2! 26,42! 13,42!", c.RED_LIGHT))
        + shape(both_sides("0,-26! 15,-26! 21,2! 13,42! 0,42!"), "#fff6c8")
        + shape("0,-10! 9,12 0,25 -9,12", "#f58a1f", 1.8)
        + flat("0,6! 4,16 0,21 -4,16", c.GOLD_LIGHT)
        + pair(line("M21 2H42", 2))
        + band("M-33-28H33M-27 44H27", c.GOLD, 6)
    )


def guitar() -> str:
    body = both_sides("0,-22 21,-17 27,0 22,18 33,36 36,56 22,73 0,77")
    art = (
        shaded(body, "#f2b04e", place(line(trace(body), 2, c.BROWN), 0, 3.5, 0.87))
        + pair(shape(dots([(13, -75), (13, -65)], 3), c.WHITE, 1.6))
        + shape("M-6-60H6L7 2H-7Z", c.BROWN_DARK)
        + shape("M-9-81Q0-86 9-81L8-58H-8Z", c.BROWN)
        + shape(oval(0, 14, 14), c.RED, 1.6)
        + flat(oval(0, 14, 9.5), c.INK)
        + shape("M-15 48H15V56H-15Z", c.BROWN_DARK, 1.6)
        + line("M-3.4-60L-4 51M0-60V51M3.4-60L4 51", 1, c.PAPER)
    )
    return place(art, turn=35)


def _dunes() -> str:
    return shape(below(56, 8), SAND)


EMBLEMS = {
    "sun": lambda: medallion("#c7352b", sun()),
    "moon": lambda: medallion("#1c2f6e", moon()),
    "star": lambda: medallion("#2a6fc9", compass_star()),
    "rose": lambda: medallion("#fbe3d4", rose()),
    "cactus": lambda: medallion("#f58f4c", flat(oval(0, 0, 66), "#fbc36a"), cactus(), _dunes()),
    "palm": lambda: medallion("#9adbe8", rays("#b6e7ef"), palm(), _dunes()),
    "lantern": lambda: medallion("#5b2478", rays("#743591"), lantern()),
    "guitar": lambda: medallion("#168a68", rays("#279c78"), guitar()),
}
