"""What only the old deck has: its coin and cup, its flowers, its skies and its back."""

import math

from tools.deck_art import svg
from tools.deck_art.geometry import hatch
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.card import HEIGHT, WIDTH
from tools.deck_art.spanish.curves import slivers
from tools.deck_art.spanish.pen import flat, line, oval, pair, petals, shaded, shape, star
from tools.deck_art.spanish.signs import leaf

from .inks import BLACK, BLUE, PAPER
from .woodcut import woodcut

_FAINT = "#6b4a2a"


def sun_coin() -> str:
    """100 across."""
    eye = flat(oval(9, -3, 3.4, 2.8) + slivers("3,-8 9,-11 16,-7", 1.4), c.INK)
    return (
        shape(oval(0, 0, 50), c.GOLD)
        + shape(star(12, 21, 43), c.RED, 1)
        + shape(oval(0, 0, 25), c.GOLD)
        + pair(eye)
        + line("M-2-5L-4 6H2M-8 12Q0 18 8 12", 1.7)
    )


def lidded_cup() -> str:
    """100 tall and 66 wide."""
    return (
        shape("M-4 22C-5 36-14 40-24 44V50H24V44C14 40 5 36 4 22Z", c.RED)
        + line("M-24 44H24", 1.4)
        + shaded(
            "M-29-21C-31 4-16 14-5 19H5C16 14 31 4 29-21Z",
            c.RED,
            shape("M-20-8Q-19 8-4 18Q-11 4-10-8ZM20-8Q19 8 4 18Q11 4 10-8Z", c.GOLD, 1.2),
        )
        + shape(oval(0, 23, 11, 5.5), c.GOLD)
        + shape("M-28-24C-26-38-10-38-4-45H4C10-38 26-38 28-24Z", c.RED)
        + shape("M-33-26H33L30-15H-30Z", c.GOLD)
        + line("M-21-23v5M-10-23v5M0-23v5M10-23v5M21-23v5", 1.6)
        + shape(oval(0, -47, 5.5), c.GOLD)
    )


def flower() -> str:
    """A printer's ornament, 70 wide, for the bare paper between signs."""
    return (
        pair(leaf(8, 0, 90, 1, c.GREEN))
        + shape(petals(6, 7, 15), c.BLUE, 1.3)
        + shape(oval(0, 0, 3.6), c.GOLD, 1)
    )


def rays() -> str:
    """Engraved behind an ace, and clear of the indices."""
    strokes = ""
    for i in range(72):
        x, y = svg.polar(1, 5 * i)
        reach = (0.84 if i % 2 else 1) / math.sqrt(round((x / 104) ** 2 + (y / 160) ** 2, 12))
        if x * y > 0 and abs(y) * reach > 76:
            reach = min(reach, max(76 / abs(y), 64 / abs(x)))
        ends = [(round(round(122 + x * r, 4)), round(round(190 + y * r, 4))) for r in (44, reach)]
        strokes += svg.outline(ends, closed=False)
    return svg.path(strokes, "none", stroke=_FAINT, stroke_width=0.7, stroke_linecap="butt")


def scenery(rank: str) -> str:
    """A ruled sky, over a town for a page, hills for a knight and a wall for a king."""
    sky = "".join(
        f"M{left} {y}H{right}"
        for i, y in enumerate(range(22, 280, 5))
        for left, right in [((62 if y < 106 else 13) + i * 7 % 3 * 3, 231 - i * 5 % 4 * 2)]
    )
    skyline, detail = {
        "J": (
            "M13 262V236L25 222 37 236V250H52V232H72V256H150V240L166 230 182 240V250H196V206"
            "L206 186 216 206V244H231V274H188V326H13Z",
            "M22 244v8M28 244v8M60 242v8M203 212v9M209 212v9M166 246v9M13 274H188M196 206h20",
        ),
        "Q": (
            "M13 284Q50 250 96 280T190 268L231 262V274H188V332H13Z",
            "M13 304Q70 286 120 306T188 300M20 292l14-8M30 293l14-9M42 292l12-7M24 318h30",
        ),
        "K": (
            "M13 226h14v12h14v-12h14v12H189v-12h14v12h14v-12h14V274H188V330H13Z",
            "M13 256H231M13 274H188M13 292H188M13 310H188M27 256v18M210 256v18M20 274v18M27 292v18",
        ),
    }[rank]
    return svg.group(
        svg.path(sky, stroke_width=0.55),
        svg.path(skyline, PAPER, stroke="none"),
        svg.path(skyline[: skyline.index("V274")] + detail, stroke_width=1),
        fill="none",
        stroke=_FAINT,
        stroke_linecap="butt",
    )


def back() -> str:
    """One block in one ink: a trellis of small flowers, about a rosette."""
    trellis = "M-98 -166L98 -166L98 166L-98 166Z"
    step = 28
    centres = [
        (i * step / 2, j * step / 2) for j in range(-11, 12) for i in range(-6, 7) if (i + j) % 2
    ]
    blooms = "".join(f"M{x:g} {y - 4:g}v8m-4-4h8" for x, y in centres)
    teeth = svg.rect(-104, -172, 208, 344, stroke=PAPER, stroke_width=4, stroke_dasharray="0.1 7.9")
    rosette = (
        shape(petals(16, 54, 66), c.WHITE)
        + "".join(leaf(*svg.polar(20, turn), turn, 1.2, c.BLUE) for turn in range(0, 360, 30))
        + shape(petals(8, 14, 26), c.RED)
        + shape(oval(0, 0, 7), c.WHITE)
    )
    pitch = step / math.sqrt(2)
    art = svg.group(
        svg.rect(-110, -178, 220, 356, "#33566d", rx=4, stroke=BLACK, stroke_width=1.5),
        teeth,
        svg.line(hatch(trellis, pitch, 45) + hatch(trellis, pitch, -45) + trellis, PAPER, 1.4),
        svg.path(blooms, stroke=PAPER, stroke_width=2.4, stroke_linecap="butt"),
        svg.circle(0, 0, 68, BLUE, stroke=PAPER, stroke_width=2),
        fill="none",
    )
    return svg.place(art, woodcut(rosette), x=WIDTH / 2, y=HEIGHT / 2)
