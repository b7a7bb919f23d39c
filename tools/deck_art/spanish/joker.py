"""The joker: a dancing jester who juggles the four signs."""

from . import colours as c
from .card import joker_face
from .costume import cloth, hand, limb, pattern, repeated, shoe, trim
from .ground import meadow
from .heads import BOYISH, head, turned
from .pen import dots, flat, oval, place, shaded, shape, star
from .signs import coin, cudgel, cup, sword

LOZENGE = "m0-8l6 8-6 8-6-8z"


def _bells(*spots: tuple[float, float]) -> str:
    return shape(dots(spots, 4), c.GOLD, 1.2)


def jester_cap() -> str:
    return (
        cloth("-9,-16! -9,-34 2,-48 18,-49! 10,-39 13,-14!", c.GREEN, "6,-42 5,-30 8,-18")
        + cloth(
            "-18,-12! -25,-23 -38,-16! -34,-32 -17,-35 2,-16!", c.RED, "-33,-23 -22,-26 -12,-16"
        )
        + cloth("1,-16! 17,-33 35,-29 42,-11! 30,-19 23,-8!", c.BLUE, "37,-19 26,-23 17,-13")
        + trim("-19,-12 2,-15 24,-9", 3.4)
        + _bells((-39, -12), (21, -48), (43, -7))
    )


def jester() -> list[str]:
    point = shape("M-7-3H7L0 15Z", c.GOLD, 1.2) + shape(oval(0, 16, 2.6), c.WHITE, 1)
    left = "122,160! 96,166! 98,198 102,224! 92,252! 122,258!"
    right = "122,160! 148,166! 146,198 142,224! 152,252! 122,258!"
    grin = shape("M-9.5 14.5Q-3 17 4 13.5Q2 21-3.5 21T-9.5 14.5Z", c.RED_DARK, 1)
    grin += flat("M-8 15.6Q-3 17.4 2.8 14.8L2 17Q-3 19-7.4 17.4Z", c.WHITE)
    return [
        meadow(),
        limb("134,246,14 134,274,11.5 131,296,8.5 134,312,9.5 132,343,4.8", c.RED),
        shoe(132, 342, c.BLUE, 4, flip=True),
        limb("110,244,14 82,256,11.5 63,270,9 70,288,9.5 86,310,4.8", c.BLUE),
        shoe(86, 309, c.RED, -42),
        _bells((74, 336), (159, 354)),
        repeated(point, "92,251 122,257 152,251", 14),
        limb("102,172,10 74,196,9.5 62,194,8.5 50,174,6", c.BLUE, c.WHITE),
        limb("142,172,10 170,196,9.5 182,194,8.5 194,174,6", c.RED, c.WHITE),
        hand(50, 174, -36),
        hand(194, 174, 36, flip=True),
        trim("43,178 57,170", 2.6, beads=""),
        trim("201,178 187,170", 2.6, beads=""),
        shaded(left, c.RED, pattern(left, LOZENGE, c.GOLD, 16, 6)),
        shaded(right, c.BLUE, pattern(right, LOZENGE, c.WHITE, 16, 6)),
        trim("100,224 122,228 144,224", 4, c.GREEN, c.GOLD),
        head(turned("curls", c.BROWN, look=BOYISH) + grin, jester_cap(), 120, 128, -8, scale=1.15),
        repeated(point, "94,163 122,171 150,163", 12),
        trim("96,162 122,168 148,162", 3.4, c.GREEN, ""),
        place(coin(), 88, 48, 0.48),
        place(cup(), 37, 127, 0.48, -10),
        place(sword(72, 0.8), 184, 46, turn=58),
        place(cudgel(72, 0.8), 208, 116, turn=-14),
    ]


def joker() -> str:
    index = shape(star(5, 8.5, 19), c.RED)
    return joker_face("".join(jester()), index)
