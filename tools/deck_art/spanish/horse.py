"""A horse facing left, put together from a pose, a coat and its trappings."""

import math
from dataclasses import dataclass
from itertools import pairwise

from . import colours as c
from .costume import cloth, jewel, repeated
from .curves import Joint, joints_of, slivers, tube
from .pen import FINE, OUTLINE, band, flat, line, oval, place, shape
from .poses import Pose

# About the middle of the barrel, which is under the saddle.
BARREL = (
    "-30,-36 0,-29 24,-31 46,-35 66,-24 71,-2 62,20 40,26 22,26 -6,33 -36,31 -58,22 -67,0 -58,-24"
)
# About the poll, hanging straight down.
SKULL = (
    "2,-3 -9,5 -13.5,19 -12.5,37 -13,52 -11,62 -4,67 2,64.5! 7,64.5 10.5,59 9.5,51 12.5,41 21,33 "
    "25,19 19,4"
)
# Half-widths down a leg, each at a share of the way from one joint to the next.
FORELEG: list[list[Joint]] = [
    [(0, 17), (0.45, 12.5), (0.84, 6.4)],
    [(0, 7.4), (0.26, 4.6), (0.74, 4.2)],
    [(0, 6.2), (0.65, 4.8)],
]
HIND_LEG: list[list[Joint]] = [
    [(0, 21), (0.5, 22)],
    [(0, 17), (0.45, 10.5), (0.8, 7)],
    [(0, 8.4), (0.28, 5), (0.75, 4.4)],
    [(0, 6.3), (0.65, 4.8)],
]


@dataclass(frozen=True)
class Coat:
    hide: str
    shadow: str
    hair: str
    socks: str = ""
    marks: str = ""


def _on_barrel(pose: Pose, art: str) -> str:
    x, y, turn = pose.barrel
    return place(art, x, y, turn=turn)


def _spine(leg: str) -> list[Joint]:
    joints = joints_of(leg)
    widths = FORELEG if len(joints) == len(FORELEG) + 1 else HIND_LEG
    spine: list[Joint] = [
        (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, half)
        for (a, b), bone in zip(pairwise(joints), widths, strict=True)
        for share, half in bone
    ]
    return [*spine, (*joints[-1], 5.6)]


def _pointed(spine: list[Joint]) -> list[Joint]:
    return [(*spine[0][:2], 0), *spine[1:]]


def _foot(leg: str, coat: Coat) -> str:
    spine = _spine(leg)
    sock = shape(tube(spine[-5:]), coat.socks) if coat.socks else ""
    (x0, y0), (x, y) = joints_of(leg)[-2:]
    turn = math.degrees(math.atan2(x0 - x, y - y0)) - 22
    return sock + place(shape("-5.5,-3! 6,-0.5! 7,8! -10.5,8!", c.GREY_DARK), x, y, turn=turn)


def _tail(pose: Pose, coat: Coat) -> str:
    spine = joints_of(pose.tail)
    tapered = _pointed(spine)
    strands = tube(tapered, -0.5, -0.3) + tube(tapered, 0.2, 0.45)
    (x, y, _), (tip_x, tip_y, _) = spine[-2:]
    wisps = "".join(
        shape(
            tube([spine[-3], (x + sway / 3, y - 4, 7), (tip_x + sway, tip_y - rise, 0)]), coat.hair
        )
        for sway, rise in ((-19, 10), (-10, 2))
    )
    return wisps + shape(tube(spine), coat.hair) + flat(strands, c.SHADE[coat.hair])


def horse_head(coat: Coat, straps: str) -> str:
    ear = shape("-4,4! -6,-6 -2,-17! 4,-7 5,4!", coat.hide) + flat(
        slivers("0,3 -1,-5 -2,-12", 1.5), coat.shadow
    )
    return (
        place(ear, 0, 1, turn=-42)
        + shape(SKULL, coat.hide)
        + flat("-12,52 -10,62 -4,66 2,63.5! 7,63.5 9.5,59 8.5,52 -2,49", coat.shadow)
        + flat(slivers("20,14 18,28 7,37", 2.2), coat.shadow)
        + (
            flat("-9,9! -12.5,20 -11.5,37 -12,50! -7.5,40 -8,22", c.WHITE)
            if coat.socks == c.WHITE
            else ""
        )
        + place(ear, 10, 4, turn=-16)
        + line("2,64.5 1.5,58 3,53", 1.3)
        + flat("-8.5,55 -5,54 -4,59 -7,61", c.INK)
        + shape("-6,25! -5.5,19 1,16.5! 0.5,22.5", c.WHITE, 1.2)
        + flat(oval(-2.8, 21, 2.7), c.INK)
        + band("12,5 8,28 4,51|-12,44 -1,45 11,43|-10,11 0,11 11,9", straps, 2.8)
        + cloth("6,-3! -6,-3 -15,6 -18,20! -11,13! -8,16! -4,7", coat.hair)
        + jewel(11, 10, 4, straps)
        + shape(oval(4, 52, 3.4), c.GOLD, FINE)
    )


def horse(pose: Pose, coat: Coat, straps: str, trappings: str) -> str:
    far = "".join(shape(tube(_spine(leg)), coat.shadow) + _foot(leg, coat) for leg in pose.far_legs)
    neck = f"{pose.crest}! {pose.throat}!"
    spines = [_spine(leg) for leg in pose.near_legs]
    legs = [tube(spine) for spine in spines]

    def body(outline: float | None) -> str:
        def mark(d: str) -> str:
            return shape(d, coat.hide, outline) if outline else flat(d, coat.hide)

        return _on_barrel(pose, mark(BARREL)) + "".join(map(mark, [neck, *legs]))

    lock = cloth(
        "-9,2! -5,-7 6,-12 18,-11! 12,-6 10,3! 0,5", coat.hair, "-4,0 3,-6 13,-9", depth=0.9
    )
    x, y, turn = pose.head
    return "".join(
        [
            far,
            _tail(pose, coat),
            # Outlined first and filled again, so that the parts join without seams.
            body(2 * OUTLINE),
            body(None),
            coat.marks,
            flat(slivers(pose.muscles, 2.4), coat.shadow),
            *(flat(tube(_pointed(leg), 0.5, 0.95), coat.shadow) for leg in spines),
            *(_foot(leg, coat) for leg in pose.near_legs),
            repeated(lock, pose.crest, 11),
            _on_barrel(pose, trappings),
            place(horse_head(coat, straps), x, y, 1.08, turn),
        ]
    )
