"""The Spanish deck for poor sight. Each suit has an outline and a tone of its own, so that it
needs no colour. Nothing is upside down, so that a six cannot be taken for a nine.
"""

from typing import NamedTuple

from tools.deck_art import glyphs, svg
from tools.deck_art.backs import back
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish import hats
from tools.deck_art.spanish.card import BREAKS, blank, pinta
from tools.deck_art.spanish.costume import cloth, ermine, repeated, ruff
from tools.deck_art.spanish.heads import BOYISH, PROUD, RESOLUTE, elder, profile, turned
from tools.deck_art.spanish.horse import Coat, horse_head
from tools.deck_art.spanish.joker import jester_cap
from tools.deck_art.spanish.pack import pack
from tools.deck_art.spanish.pen import flat, line, oval, place, shape, star


class Suit(NamedTuple):
    ink: str
    tint: str
    ground: str
    sign: str


SUITS = {
    "D": Suit("#6b3d00", "#fff3c9", "#ffd24a", "#4a2a00"),
    "H": Suit("#bd1616", "#fde2dc", "#dc3128", c.WHITE),
    "S": Suit("#0f2a6b", "#dde9f8", "#0c1f52", c.WHITE),
    "C": Suit("#0b5c2a", "#dff1dc", "#7cc36d", "#2b1a0c"),
}
_JOKER = Suit("#7a2a9c", "#eedff5", "#7a2a9c", c.WHITE)
_INDEX_X, _PANEL_X = 41, 155


def _sign(suit: str, colour: str, ground: str) -> str:
    """100 tall: a ring, a bowl on a foot, an upright cross and a slanting wedge."""
    if suit == "D":
        return (
            flat(oval(0, 0, 44), colour)
            + flat(oval(0, 0, 33), ground)
            + flat(star(8, 11, 25), colour)
        )
    if suit == "H":
        cup = (
            "M-41-46H41C42-12 28 6 8 11V27Q12 35 31 38V48H-31V38Q-12 35-8 27V11C-28 6-42-12-41-46Z"
        )
        return flat(cup, colour) + line("M-29-31H29", 6, ground)
    if suit == "S":
        blade = "M0-58L12-38 10 15H28V8H37V27H6V40A10 10 0 1 1-6 40V27H-37V8H-28V15H-10L-12-38Z"
        return flat(blade, colour) + line("M0-34V10", 3.4, ground)
    club = (
        "0,-64 14,-60 20,-46 18,-30! 28,-33! 30,-22! 15,-15! 11,6 6.5,32 6,48! 11,55 0,63 -11,55 "
        "-6,48! -6.5,32 -9,14! -22,8! -19,-2! -12,0! -17,-24 -19,-35! -28,-40! -24,-49! -19,-47! "
        "-13,-60"
    )
    grip = line("M-7 27L7 24M-7 36L7 33M-7 45L7 42", 2.6, ground)
    knot = line("M3-47C-6-44-6-30 1-26C8-30 8-38 3-40", 3, ground)
    return place(flat(club, colour) + grip + knot, -2, 2, 0.96, 30)


def _label(label: str, x: float, top: float, height: float, width: float, colour: str) -> str:
    pen = 0.15 * height

    def one(stem: float) -> str:
        # With its flag, because two bare stems read as a pause sign rather than eleven.
        flag = (stem - 0.15 * width, top + 1.2 * pen)
        points = [flag, (stem, top + pen / 2), (stem, top + height - pen / 2)]
        return svg.line(svg.outline(points, closed=False), colour, pen)

    if len(label) == 1:
        return glyphs.text(label, x, top, height, colour, width, 0.165)
    if label == "11":
        return one(x - 0.16 * width) + one(x + 0.3 * width)
    second = glyphs.text(label[1], x + 0.21 * width, top, height, colour, 0.59 * width, 0.14)
    return one(x - 0.26 * width) + second


def _horse(coat: Coat, straps: str) -> str:
    lock = cloth("-9,2! -5,-7 6,-12 18,-11! 12,-6 10,3! 0,5", coat.hair)
    crest = "-6,-28 12,-22 24,0 29,30 30,44"
    neck = shape(f"{crest}! 30,56! -14,56! -8,30 -8,6!", coat.hide)
    mane = place(repeated(lock, "0,-26 13,-16 20,4 22,40", 11), 1, 0)
    return place(
        neck + mane + place(horse_head(coat, straps), -6, -26, 0.86, 24), 8, 119, 1.74, outline=2.6
    )


def _bust(face: str, hat: str, collar: str, colour: str, scale: float, y: float) -> str:
    body = shape("M-77 217Q-70 184-22 176H22Q70 184 77 217Z", colour, 2.6)
    return body + place(collar + face + hat, -4, y, scale, outline=2.6)


def _court(rank: str, suit: str) -> str:
    """A page in a cap, a horse or a crowned king."""
    if rank == "Q":
        return {
            "D": _horse(Coat(c.WHITE, c.GREY_LIGHT, c.GREY), c.RED),
            "H": _horse(Coat(c.TAN, "#c4823f", c.BROWN_DARK), c.RED),
            "S": _horse(Coat(c.GREY, c.GREY_DARK, c.GREY_DARK, c.WHITE), c.BLUE),
            "C": _horse(Coat(c.BROWN, "#7f401e", c.GOLD_LIGHT, c.WHITE), c.GREEN),
        }[suit]
    colour = {"D": c.GOLD_DARK, "H": c.RED, "S": c.BLUE, "C": c.GREEN}[suit]
    if rank == "J":
        face, hat = {
            "D": (turned("bob", c.BROWN), hats.beret(c.RED, c.WHITE)),
            "H": (profile(c.GOLD), hats.bonnet(c.RED, c.GOLD)),
            "S": (turned("curls", c.BROWN_DARK, look=RESOLUTE), hats.morion()),
            "C": (turned("curls", c.GOLD_DARK, look=BOYISH), hats.hunting_cap(c.GREEN, c.GOLD)),
        }[suit]
        return _bust(face, hat, "", colour, 1.85, 128) + place(ruff(0, 0), 0, 184, 1.85)
    face, hat = {
        "D": (elder(), hats.arched_crown()),
        "H": (turned("curls", c.GOLD_DARK, "round"), hats.pearl_crown()),
        "S": (turned("bob", c.GREY_DARK, "pointed", look=RESOLUTE), hats.fleury_crown()),
        "C": (turned("long", c.BROWN, "forked", look=PROUD), hats.trefoil_crown()),
    }[suit]
    cape = ermine("-14,26! -30,32 -38,48! 2,52 42,48! 34,32 18,26!")
    return _bust(face, hat, cape, colour, 1.7, 124)


def _card(suit: Suit, breaks: int, index: str, picture: str, sign: str) -> str:
    panel = (
        flat("M-78 217V24q0-8 8-8H70q8 0 8 8V217Z", suit.tint)
        + picture
        + flat("M-78 216V356q0 8 8 8H70q8 0 8-8V216Z", suit.ground)
        + place(sign, 0, 290, 1.16)
    )
    return blank(pinta(breaks), index, place(panel, _PANEL_X))


def _face(rank: str, suit: str, label: str) -> str:
    look, wide = SUITS[suit], len(label) > 1
    index = _label(label, _INDEX_X, 16, 80, 62 if wide else 50, look.ink) + place(
        _sign(suit, look.ink, c.PAPER), _INDEX_X, 142, 0.68
    )
    if rank in "JQK":
        picture = _court(rank, suit)
    else:
        picture = _label(label, 0, 40, 152, 136 if wide else 100, look.ink)
    return _card(look, BREAKS[suit], index, picture, _sign(suit, look.sign, look.ground))


def files() -> dict[str, str]:
    jester = _bust(turned("curls", c.BROWN, look=BOYISH), jester_cap(), "", c.BLUE, 1.62, 134)
    joker = _card(
        _JOKER,
        0,
        place(flat(star(5, 13, 30), _JOKER.ink), _INDEX_X, 52),
        jester + place(ruff(0, 0), 0, 184, 1.7),
        flat(star(5, 22, 52), _JOKER.sign),
    )
    return pack("spanish-clear", "Spanish, large print", _face, joker, back("talavera", "spanish"))
