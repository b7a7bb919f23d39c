"""The aces: each suit's sign as a large emblem, drawn about the middle of the card."""

from itertools import pairwise

from . import colours as c
from . import hats
from .card import HEIGHT, WIDTH
from .costume import cloth, jewel, trim
from .curves import slivers
from .pen import band, dots, flat, line, oval, pair, petals, place, ring, shaded, shape, star
from .pips import bow
from .signs import cudgel, leaf
from .sprigs import acorn, laurel, oak


def _sun() -> str:
    eye = (
        shape("M5-5Q12-12 20-5Q12 0 5-5Z", c.WHITE, 1.2)
        + flat(oval(12, -5.5, 3), c.INK)
        + flat(slivers("3,-12 12,-16 22,-11", 1.3), c.INK)
        + flat(oval(18, 8, 5.5, 4.5), c.GOLD)
    )
    flame = shape("M-7-31C-10-42 0-44-2-50Q-2-55 2-59C2-50 10-46 7-31Z", c.GOLD, 1.2)
    return (
        shape(star(12, 30, 57, 15), c.GOLD_LIGHT, 1.2)
        + "".join(place(flame, turn=30 * i) for i in range(12))
        + shape(oval(0, 0, 33), c.GOLD_LIGHT)
        + pair(eye)
        + line("-3,-9 -3,1 -5.5,7 0,10 5.5,7", 1.3)
        + shape("-10,16! -3,14.5 0,15.5! 3,14.5 10,16! 0,22", c.RED, 1)
        + line("-11,15.5 0,18 11,15.5")
    )


def _coin() -> str:
    streamer = cloth(
        "22,-96! 50,-112 76,-100 98,-112! 94,-98! 104,-88! 76,-82 52,-94 30,-82!",
        c.RED,
        "36,-92 52,-100 76,-89 92,-93",
    )
    return (
        pair(place(streamer, 0, 14, 0.9, 6) + laurel("8,120 44,96 72,66 88,30"))
        + place(bow(), 0, 124, 0.95)
        + shape(petals(32, 84, 92), c.GOLD_DARK)
        + shape(oval(0, 0, 79), c.GOLD)
        + shape(dots(ring(28, 70), 3.6), c.GOLD_LIGHT, 1)
        + shape(oval(0, 0, 61), c.GOLD_DARK)
        + _sun()
        + place(hats.arched_crown(), 0, -64, 1.9)
    )


def _cup() -> str:
    handle = (
        band("56,-44 78,-62 97,-48 92,-16 66,10 58,30 70,38 76,28", c.GOLD, 7)
        + jewel(76, 27, 6)
        + leaf(92, -14, 150, 0.9, c.GOLD)
    )
    bowl = "-64,-64! -59,-40 -58,-10 -42,24 -12,42! 12,42! 42,24 58,-10 59,-40 64,-64!"
    lobes = pair(shape("32,-8! 56,-12! 42,22 12,42! 28,18", c.GOLD, 1.3)) + shape(
        "-12,-6! 12,-6! 10,20 0,42! -10,20", c.GOLD, 1.3
    )
    lid = "-58,-70! -48,-94 -22,-108 -8,-122! 8,-122! 22,-108 48,-94 58,-70!"
    ribs = pair(shape("8,-120! 16,-104 36,-90 44,-70! 26,-70! 20,-90 8,-106", c.GOLD, 1.2))
    foot = "-9,84! -16,112 -34,130 -54,140! 54,140! 34,130 16,112 9,84!"
    return (
        pair(handle)
        + cloth(
            foot,
            c.RED,
            "6,94 14,120 38,138",
            leaf(0, 138, 0, 1.4, c.GOLD),
            pair(leaf(5, 138, 62, 1, c.GOLD)),
            depth=3,
        )
        + trim("-58,144 0,147 58,144", 8, beads=c.BLUE)
        + shape("M-9 42H9L7 88H-7Z", c.RED)
        + cloth(oval(0, 68, 21, 14), c.GOLD, "-16,72 0,78 17,70")
        + jewel(0, 67, 8, c.BLUE)
        + trim("-16,89 16,89", 3.5, beads="")
        + cloth(
            bowl, c.RED, "52,-60 49,-36 48,-10", lobes, line("M-48-54v8", 5, c.RED_LIGHT), depth=5
        )
        + trim("-20,45 20,45", 4.5, beads="")
        + trim("-60,-24 0,-17 60,-24", 11, beads="")
        + "".join(
            jewel(x, -17 - x * x / 520, 8, c.GREEN if x % 44 else c.BLUE)
            for x in range(-44, 45, 22)
        )
        + shaded(lid, c.RED, ribs)
        + trim("-67,-68 0,-64 67,-68", 6.5)
        + trim("-14,-123 14,-123", 3.5, beads="")
        + pair(leaf(0, -138, 52, 0.8, c.GOLD))
        + leaf(0, -138, 0, 1.2, c.GOLD)
        + jewel(0, -136, 10, c.BLUE)
    )


def _entwined(sign: str, top: float, reaches: list[float]) -> str:
    """The sign with a ribbon wound down it, which turns at each of `reaches` from the middle."""
    behind, before = [], []
    for i, (start, end) in enumerate(pairwise(reaches)):
        y, sag = top + 30 * i, -4 if i % 2 else 10
        curve = f"M{start} {y}C{start} {y + 14 + sag} {end} {y + 16 + sag} {end} {y + 30}"
        strip = f"{curve}v19C{end} {y + 35 + sag} {start} {y + 33 + sag} {start} {y + 19}Z"
        if i % 2:
            behind.append(shape(strip, c.RED_DARK))
        else:
            before.append(shaded(strip, c.RED, place(line(curve, 2.4, c.GOLD), y=9.5)))
    tail = shape("M0 0C0-14 16-10 20-26L25-14 38-14C32 6 4 4 0 19Z", c.RED_DARK)
    ends = place(tail, reaches[0], top) + place(
        tail, reaches[-1], top + 30 * len(reaches) - 11, turn=180
    )
    return ends + "".join(behind) + sign + "".join(before)


def _sword() -> str:
    edge = "0,-172! 14,-148 19,-118 17,76!"
    blade = shaded(
        "0,-172! 14,-148 19,-118 17,76! -17,76! -19,-118 -14,-148",
        c.BLUE_LIGHT,
        flat(f"{edge} 0,76!", c.BLUE),
        line("M0-128V70", 5, c.BLUE_DARK),
        line("M-11-126V-96", 3, c.WHITE),
    )
    quillon = band("0,86 24,88 46,82 58,66 50,56 43,64", c.GOLD, 8) + jewel(45, 63, 6.5)
    hilt = (
        shaded(
            "-8,92! -11,116 -7,140! 7,140! 11,116 8,92!",
            c.RED,
            line("M-9 108l17-6M-10 118l20-7M-9 128l19-7M-7 137l15-6", 2.4, c.GOLD),
        )
        + pair(quillon)
        + place(shape(petals(8, 13, 20), c.GOLD), 0, 152)
        + jewel(0, 152, 9, c.BLUE)
        + shape("0,52! 10,68 22,76! 18,94 0,104! -18,94 -22,76! -10,68", c.GOLD)
        + jewel(0, 83, 11)
    )
    return (
        pair(laurel("8,68 50,44 78,4 86,-30 82,-56"))
        + _entwined(blade, -122, [36, -34, 34, -32])
        + hilt
    )


def _cudgel() -> str:
    light, dark = c.GREEN_LIGHT, c.GREEN
    left = [
        oak(-24, 12, -62, light),
        oak(-22, 14, -108, dark),
        acorn(-22, 13, -84),
        oak(-28, -48, -58, dark),
    ]
    right = [oak(30, -100, 40, light), oak(28, -36, 58, dark), oak(26, -30, 104, light)]
    nuts = [acorn(26, -33, 81)]
    club = _entwined(cudgel(336, 2.75, leaves=0), 22, [32, -30, 26, -26])
    return "".join([*left, *right, *nuts, club])


def ace(suit: str) -> str:
    emblem = {"D": _coin, "H": _cup, "S": _sword, "C": _cudgel}[suit]()
    return place(emblem, WIDTH / 2, HEIGHT / 2)
