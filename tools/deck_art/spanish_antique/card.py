"""The old card: its stained paper, its ruled frame and its engraved numerals."""

from random import Random

from tools.deck_art import svg
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.card import BREAKS, HEIGHT, INDEX_X, WIDTH, corners
from tools.deck_art.spanish.pen import flat, line, oval, place, shape
from tools.deck_art.spanish.signs import small_sign

from .inks import BLACK, PAPER
from .woodcut import woodcut

_STAIN = "#8a5a1e"
# The paper's edge, from the outside in.
_BROWNED = ("#d9c193", "#e1cca1", "#e7d4ae", "#ebd9b6")
INDEX_INKS = {"D": "#63390b", "H": "#9c2413", "S": "#1f425f", "C": "#34491c"}
# Centre lines in a box 60 wide and 100 tall, for a pen that is wide and flat.
_GLYPHS = {
    "0": "M30 0C8 0 2 24 2 50C2 76 8 100 30 100C52 100 58 76 58 50C58 24 52 0 30 0Z",
    "1": "M8 16Q24 12 32 0L32 100M8 100L56 100",
    "2": "M7 28C-4 -6 56 -12 56 26C56 54 10 68 2 100L56 100L59 82M8 94L54 94",
    "3": "M5 20C4 -6 54 -8 54 22C54 38 40 45 24 46C46 46 58 56 58 72C58 108 2 108 2 78",
    "4": "M45 100L45 0L-2 70L64 70M28 100L62 100",
    "5": "M53 0L10 0L6 48C24 30 58 36 58 68C58 108 2 108 2 78M12 6L48 6",
    "6": "M53 17C48 -10 2 -8 2 58C2 88 14 100 30 100C48 100 58 86 58 68C58 30 8 30 3 62",
    "7": "M2 20L3 0L58 0C40 34 24 60 24 100M6 6L52 6",
    "8": "M30 46C-2 32 -2 0 30 0C62 0 62 34 30 46C-8 56 -6 100 30 100C66 100 68 62 30 46Z",
    "9": "M7 83C12 110 58 108 58 42C58 12 46 0 30 0C12 0 2 14 2 32C2 70 52 70 57 38",
    "A": "M4 100L30 0L56 100M14 68L46 68M-4 100L14 100M44 100L64 100",
    "J": "M42 0L42 72C42 108 4 108 4 76M22 0L62 0",
    "Q": "M30 0C8 0 0 22 0 46C0 70 8 92 30 92C52 92 60 70 60 46C60 22 52 0 30 0Z"
    "M24 72C40 72 38 108 62 104",
    "K": "M8 0L8 100M54 0L10 58M26 40L56 100M-3 0L20 0M-3 100L20 100M42 0L62 0M42 100L65 100",
}
_FLAT = 0.48


def _glyph(letter: str, left: float, width: float) -> str:
    return svg.warp(_GLYPHS[letter], lambda x, y: (left + x * width / 60, 36 + 0.78 * y))


def _numeral(label: str, ink: str) -> str:
    boxes = {1: [(17.5, 27)], 2: [(12.5, 13), (32, 17)]}[len(label)]
    if label == "11":
        boxes = [(13.5, 15), (33, 15)]
    strokes = "".join(_glyph(letter, *box) for letter, box in zip(label, boxes, strict=True))
    pen = 9 if len(label) == 1 else 7.4
    return svg.group(svg.line(strokes, ink, pen), transform=f"scale(1 {_FLAT})")


def _frame(breaks: int) -> str:
    """The pinta, with a thick rule and a thin one at top and bottom."""
    left, right = 6.5, WIDTH - 6.5
    gaps = [left + (right - left) * (i + 1) / (breaks + 1) for i in range(breaks)]
    run = "".join(f"H{svg.num(x - 10)}m20 0" for x in gaps)
    thick, thin = ("".join(f"M{left} {y}{run}H{right}" for y in (i, HEIGHT - i)) for i in (7, 11))
    sides = f"M{left} 7V{HEIGHT - 7}M{right} 7V{HEIGHT - 7}"
    return svg.group(
        svg.line(thick, BLACK, 2.6), svg.line(thin + sides, BLACK, 1), stroke_linecap="butt"
    )


def _wear(seed: str) -> str:
    """Stains, foxing, and specks where the ink did not take."""
    rng = Random(seed)

    def spots(count: int, length: int) -> str:
        return "".join(
            f"M{20 + int(rng.random() * 204)} {20 + int(rng.random() * 340)}"
            f"l{1 + int(rng.random() * length)} {int(rng.random() * length)}"
            for _ in range(count)
        )

    stains = svg.path(spots(3, 9), stroke_width=22, stroke_opacity=0.035)
    foxing = svg.path(spots(4, 3), stroke_width=7, stroke_opacity=0.06)
    fibres = svg.path(spots(18, 3), stroke_width=1.4, stroke_opacity=0.3)
    specks = svg.path(spots(56, 2), stroke=PAPER, stroke_width=1.1, stroke_opacity=0.6)
    return svg.group(stains, foxing, fibres, specks, fill="none", stroke=_STAIN)


def printed(seed: str, *parts: str) -> str:
    paper = svg.blank(WIDTH, HEIGHT, _BROWNED[0], "#a68b5b") + "".join(
        svg.rect(3 * i, 3 * i, WIDTH - 6 * i, HEIGHT - 6 * i, tone, rx=14)
        for i, tone in enumerate([*_BROWNED[1:], PAPER], start=1)
    )
    return svg.document(WIDTH, HEIGHT, paper, *parts, _wear(seed))


def framed(seed: str, breaks: int, picture: str, index: str) -> str:
    both = f'<defs><g id="index">{index}</g></defs>' + corners('<use href="#index"/>')
    return printed(seed, _frame(breaks), picture, both)


def face(suit: str, label: str, picture: str) -> str:
    # The coin's star is too small to cut.
    ring = shape(oval(0, 0, 17), c.GOLD) + line(oval(0, 0, 11)) + flat(oval(0, 0, 5), c.RED)
    sign = woodcut(place(ring if suit == "D" else small_sign(suit), INDEX_X, 80, 0.9), "i")
    return framed(label + suit, BREAKS[suit], picture, _numeral(label, INDEX_INKS[suit]) + sign)
