"""The four suit signs, each upright and centred on the origin."""

import re

from . import colours as c
from .curves import n, slivers
from .pen import dots, flat, line, oval, petals, place, shaded, shape, star

LEAF = "M0 0C-8-6-7-17 0-26C7-17 8-6 0 0Z"


def leaf(x: float, y: float, turn: float, scale: float = 1, colour: str = c.GREEN_LIGHT) -> str:
    return place(shape(LEAF, colour) + line("M0 0V-17", 0.8), x, y, scale, turn, outline=1.3)


def coin() -> str:
    """100 across."""
    return (
        shape(oval(0, 0, 50), c.GOLD)
        + flat("M-30 37A47.6 47.6 0 0 0 37-30A56 56 0 0 1-30 37Z", c.GOLD_DARK)
        + line("M-42-12A44 44 0 0 1-12-42", 4, c.GOLD_LIGHT)
        + shape(petals(16, 36, 44), c.GOLD_LIGHT, 1.5)
        + shape(oval(0, 0, 30), c.GOLD_DARK, 1.5)
        + flat(star(8, 13, 28, 22.5), c.GOLD_LIGHT)
        + shape(star(8, 13, 29), c.GOLD, 1.3)
        + shape(oval(0, 0, 7.5), c.RED, 1.5)
    )


def cup() -> str:
    """100 tall and 70 wide."""
    bowl = "M-33-43C-29-34-31-24-29-15C-26 0-13 7-5 9H5C13 7 26 0 29-15C31-24 29-34 33-43Z"
    foot = "M-4 20C-5 33-13 38-24 43H24C13 38 5 33 4 20Z"
    return (
        shaded(foot, c.RED, flat("M1 20C2 33 6 39 11 43H24C13 38 5 33 4 20Z", c.RED_DARK))
        + shape("M-25 42Q0 38 25 42L27 48Q0 52-27 48Z", c.GOLD)
        + shape("M-4 8H4V16H-4Z", c.RED)
        + shape(oval(0, 18, 10, 5), c.GOLD)
        + shaded(
            bowl,
            c.RED,
            flat("M22-43C21-20 21-4 2 9H5C13 7 26 0 29-15C31-24 29-34 33-43Z", c.RED_DARK),
            line("M-23-34V-29M-21-11Q-19-5-14-1", 3.4, c.RED_LIGHT),
            line("M-14-15Q-12 0-3 9M0-14V9M14-15Q12 0 3 9", 1.4),
            shape("M-30-27Q0-20 30-27L29.5-17Q0-9-29.5-17Z", c.GOLD, 1.5),
            flat(
                dots([(-20, -20), (20, -20)], 2) + dots([(-7, -18.4), (7, -18.4)], 2.2), c.RED_DARK
            ),
        )
        + shape(oval(0, -43, 35, 7.5), c.GOLD)
        + flat(oval(0, -43.5, 28, 3.6), c.RED_DARK)
    )


def hilt() -> str:
    """A sword's hilt, with its guard at the origin and its pommel 29 below."""
    return (
        shape("M-3.5 2L-4.5 12-3 21H3L4.5 12 3.5 2Z", c.RED)
        + line("M-4 10L4 7M-4 15L4 12M-3 20L4 17", 0.8)
        + shape(oval(0, 24, 5.2), c.GOLD)
        + shape(
            "M0-6Q5-1 12-3C11-9 20-10 20-4C20 4 9 4 0 5C-9 4-20 4-20-4C-20-10-11-9-12-3Q-5-1 0-6Z",
            c.GOLD,
        )
        + flat(oval(0, 0, 2.2), c.RED)
    )


def sword(length: float, girth: float = 1) -> str:
    """Point up. The hilt and the blade's width grow with `girth`."""
    tip, guard = -length / 2, length / 2 - 29 * girth
    half, neck = 7.5 * girth, tip + 22 * girth
    side = f"L{n(half)} {n(neck)}Q{n(half * 0.9)} {n(tip + 10 * girth)} 0 {n(tip)}"
    right = f"M0 {n(guard)}H{n(half * 0.85)}{side}"
    left = f"Q{n(-half * 0.9)} {n(tip + 10 * girth)} {n(-half)} {n(neck)}"
    blade = f"{right}{left}L{n(-half * 0.85)} {n(guard)}Z"
    return shaded(
        blade,
        c.BLUE_LIGHT,
        flat(right + "Z", c.BLUE),
        line(f"M0 {n(guard)}V{n(neck)}", round(2 * girth, 1), c.BLUE_DARK),
    ) + place(hilt(), 0, guard, girth)


def cudgel(length: float, girth: float = 1, *, leaves: int = 2) -> str:
    """A bough, thick end up: gnarled, lopped of its branches, and still in leaf."""

    def sized(sketch: str) -> str:
        # x is in girths, and y in hundredths of the length from the top.
        return re.sub(
            r"(-?[\d.]+),([\d.]+)",
            lambda m: f"{n(float(m[1]) * girth)},{n((float(m[2]) - 50) * length / 100)}",
            sketch,
        )

    def at(art: str, x: float, y: float, size: float, turn: float) -> str:
        scale = round(size * girth, 2)
        return place(art, x * girth, (y - 50) * length / 100, scale, turn, flip=turn < 0)

    def stump(colour: str) -> str:
        return (
            flat("M-5 1L-4.2-12H4.2Q4 0 7 7L0 6Z", colour)
            + line("M-4.8-3L-4.2-12M4.2-12Q4 0 7 7", None)
            + shape(oval(0, -12, 4.4, 2.6), c.GOLD_LIGHT)
        )

    right = (
        "7,1 13,5! 15.5,11 13.5,17! 13.5,23 11,33! 8,42 8,52! 5.4,61 4.4,72 3.4,86 3.6,94! 5.6,97"
    )
    left = (
        "-5.6,97 -3.6,94! -3.8,84 -5,72 -7.5,60! -7,52 -10.5,42! -10,33 -13.5,23! -14.8,14 "
        "-12.5,7! -9,2 -2,0.6!"
    )
    grain = "-2,1 -3,5 -2,10|7,6 8,11 7,17|3,30 2,37 2.5,45|-3,29 -3.5,38 -2,48|0,52 0,68"
    knot = shape(oval(0, 0, 3.8, 5), c.TAN, 0.9) + flat(oval(0, 0, 1.4, 2.4), c.BROWN_DARK)
    sprigs = ((4, 62, 22), (-7, 47, -24), (-4, 72, -50))
    return (
        "".join(
            leaf(x * girth, (y - 50) * length / 100, turn, round(0.95 * girth, 2), c.GREEN)
            for x, y, turn in sprigs[:leaves]
        )
        + shaded(
            sized(f"{right} 0,100 {left}"),
            c.BROWN,
            flat(sized(f"3,0.4! {right} 1,99.8! 1,84 2,60 4.5,40 8,22 9,9"), c.BROWN_DARK),
            flat(slivers(sized("-7,4 -10,13 -8.5,24 -6,38 -3.5,56"), 1.3 * girth), c.TAN),
            flat(slivers(sized(grain), 0.5 * girth), c.INK),
            shape(sized("-5.6,70! 5,70! 4,92! -4,92!"), c.GREEN),
            line(sized("-4.8,78 4.6,75|-4.4,84 4.2,81|-4,90 4,87")),
        )
        + at(knot, 0, 20, 1, 0)
        + at(stump(c.BROWN_DARK), 9.4, 35, 0.9, 48)
        + at(stump(c.BROWN), -11, 25, 0.9, -48)
        + at(stump(c.BROWN_DARK), 11, 12, 0.72, 52)
        + at(stump(c.BROWN), -5.4, 60, 0.65, -50)
    )


def small_sign(suit: str) -> str:
    """The index's sign, 40 tall: one colour and a blunt outline, to be told apart at 8 pixels."""
    if suit == "D":
        return (
            shape(oval(0, 0, 17), c.GOLD, 2.2)
            + flat(oval(0, 0, 11.5), c.GOLD_DARK)
            + flat(star(8, 5, 11), c.GOLD_LIGHT)
        )
    if suit == "H":
        return shape(
            "M-15-18H15C16-4 10 2 3 4V10Q5 14 12 15V19H-12V15Q-5 14-3 10V4C-10 2-16-4-15-18Z", c.RED
        ) + line("M-11-12H11", 2.2, c.GOLD)
    if suit == "S":
        return place(
            shape(
                "M0-22L6.5-13 5.5 6H14V12H3V16A4.4 4.4 0 1 1-3 16V12H-14V6H-5.5L-6.5-13Z",
                c.BLUE,
            )
            + line("M-1.5-14V4", 2, c.BLUE_LIGHT),
            scale=0.95,
        )
    club = (
        "0,-27 6,-25 8,-18 7,-11! 11.5,-15! 14,-11! 5.6,-3! 2.8,10! 2.4,21! 4.2,24 0,27 -4.2,24 "
        "-2.4,21! -2.8,10! -3.8,4! -11.5,-3! -9,-7! -5.6,-4! -8,-16 -6.4,-24"
    )
    art = (
        leaf(2, 7, 56, 0.66, c.GREEN)
        + shape(club, c.BROWN, 1.5)
        + shape("M-3.2 9H3.2L2.8 21H-2.8Z", c.GREEN, 1.2)
        + line("M-3-20L-1.2-6", 2.2, c.TAN)
    )
    return place(art, -1, 3, 0.97, 22)
