"""Wordless pictures, 300 by 200, for choosing a game and for the home page."""

from functools import cache

from tools.deck_art import files as files_of
from tools.deck_art import svg
from tools.deck_art.geometry import crop
from tools.deck_art.portraits import PORTRAITS, emblems
from tools.deck_art.portraits.medallion import both_sides, sparkles
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish import hats
from tools.deck_art.spanish.costume import trim
from tools.deck_art.spanish.pen import (
    band,
    dots,
    flat,
    line,
    oval,
    pair,
    place,
    ring,
    shaded,
    shape,
    star,
)
from tools.deck_art.spanish.signs import coin, cup, sword
from tools.deck_art.spanish.sprigs import laurel
from tools.deck_art.table import THICKNESS, counter

WEIGHT = 2
_deck = cache(files_of)


def _tile(ground: str, light: str, *parts: str) -> str:
    """The parts are drawn about the middle. The border hides whatever ends at 146 by 96."""
    tips = ring(36, 400, 5)
    rays = "".join(
        crop([(0, 0), a, b], 146, 96) for a, b in zip(tips[::2], tips[1::2], strict=True)
    )
    border = svg.rect(-145, -95, 290, 190, "none", rx=6, stroke=c.INK, stroke_width=10)
    gilt = svg.rect(-145, -95, 290, 190, "none", rx=6, stroke=c.GOLD, stroke_width=5.6)
    art = svg.group(
        flat("M-146-96H146V96H-146Z", ground),
        flat(rays, light) if light else "",
        *parts,
        border + gilt,
        stroke=c.INK,
        stroke_width=WEIGHT,
    )
    return svg.document(300, 200, svg.place(art, x=150, y=100))


def _at(art: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return place(art, x, y, scale, turn, outline=WEIGHT)


def _card(deck: str, code: str, x: float, y: float, height: float, turn: float = 0) -> str:
    """One of the game's own cards, with its middle at (x, y)."""
    drawing = _deck(deck)[f"decks/{deck}/{code}.svg"]
    body = drawing[drawing.index(">") + 1 : drawing.rindex("</svg>")]
    # Two cards in one file must not share an id.
    body = body.replace('id="', f'id="{code}').replace('href="#', f'href="#{code}')
    w, h = (244, 380) if deck == "spanish" else (252, 352)
    edge = svg.rect(0, 0, w, h, "none", rx=15, stroke_width=1.6 * h / height)
    card = svg.place(svg.group(body, stroke="none", stroke_width=1), edge, x=-w / 2, y=-h / 2)
    return svg.place(card, x=x, y=y, scale=height / h, turn=turn)


def _fan(deck: str, codes: str, x: float, y: float, height: float, step: float) -> str:
    cards, reach = codes.split(), 1.15 * height
    return "".join(
        _at(
            _card(deck, code, 0, -reach, height),
            x,
            y + reach,
            turn=step * (i - len(cards) / 2 + 0.5),
        )
        for i, code in enumerate(cards)
    )


def _portrait(name: str, x: float, y: float, radius: float) -> str:
    return svg.place(PORTRAITS[name](), x=x, y=y, scale=radius / 100)


def _pile(x: float, y: float, count: int, colour: str = c.RED, scale: float = 0.7) -> str:
    pile = (svg.place(counter(colour), y=-THICKNESS * i) for i in range(count))
    return svg.place(*pile, x=x, y=y, scale=scale)


def classic() -> str:
    wreath = pair(laurel("50,80 96,60 120,14 112,-48"))
    return _tile("#17694a", "#1f7a56", wreath, _fan("spanish", "JD QD KD", 0, -6, 140, 16))


def mexican() -> str:
    def flag(colour: str) -> str:
        holes = star(6, 3, 7) + dots([(-11, 0), (11, 0), (-7, 9), (7, 9)], 1.8)
        cloth = shape("M-17 0H17V30l-5.7-4-5.6 4-5.7-4-5.7 4-5.6-4-5.7 4Z", colour, 1.4)
        return cloth + place(flat(holes, c.PAPER), 0, 12)

    colours = (c.GREEN, c.GOLD, c.BLUE, "#f58a1f", "#7a2f92", c.GREEN, c.GOLD)
    flags = "".join(
        _at(flag(colour), x, -79 - x * x / 1500, turn=-x / 14)
        for x, colour in zip(range(-120, 121, 40), colours, strict=True)
    )
    return _tile(
        "#d6337f",
        "#e04f92",
        line("M-146-93Q0-65 146-93"),
        flags,
        _at(emblems.cactus(), -108, 38, 0.62),
        shape("M-146 70Q0 56 146 70V96H-146Z", emblems.SAND),
        _at(emblems.guitar(), 102, 26, 0.72, -22),
        _fan("spanish", "7S 7H 7D", -4, 18, 116, 15),
    )


def konkan() -> str:
    town = "M0 96V44H70V22h7v6h7v-6h7v6h7v-6h7v6h5V-6h-3V-20h7v6h6v-6h7v6h6v-6h7V-6h-3V36H146V96Z"
    windows = "".join(
        f"M{x} {y}v-12q4-9 8 0v12Z" for x, y in ((86, 76), (103, 76), (120, 76), (120, 20))
    )
    lantern = line("M-112-96V-76", 1.6, c.GOLD) + _at(emblems.lantern(), -112, -54, 0.34)
    return _tile(
        "#1c2f6e",
        "",
        pair(flat(town, "#3b55a8") + flat(windows, c.GOLD_LIGHT)),
        sparkles(c.GOLD_LIGHT, (-76, -76, 5), (70, -78, 4), (-40, -82, 3), (132, -44, 3)),
        lantern,
        _at(emblems.moon(), 110, -64, 0.3),
        _fan("french", "TH JH QH KH", 0, 2, 124, 13),
    )


def hand() -> str:
    skin = "#e9b483"
    back = shape("-24,96! -32,66 -34,40 0,26 34,38 40,62 28,96!", skin)
    thumb = "-22,90! -27,66 -20,44 -6,26 6,24 8,35 1,52 14,60 30,62! 29,90!"
    return _tile(
        "#ee8a35",
        "#f4a04c",
        pair(_at(emblems.palm(), 113, 42, 0.44)),
        shape("M-146 70Q-90 56 0 78Q90 56 146 70V96H-146Z", emblems.SAND),
        back,
        _fan("french", "9S TS JS QS KS", 0, -18, 112, 13),
        flat(thumb, skin),
        line("-25,74 -26,62 -20,44 -6,26 6,24 8,35 1,52 7,66", None),
        shape("-7,33! -2,27 4,28 4,34 0,39!", c.SKIN, 1),
        trim("-34,88 2,86 38,88", 8, c.BLUE, c.GOLD),
    )


def partners() -> str:
    """Those who sit opposite are joined by a ribbon."""
    return _tile(
        "#7a2f5e",
        "#8c3d6e",
        shape(oval(0, 0, 116, 72), c.BROWN),
        shape(oval(0, 0, 107, 63), "#1f7a56"),
        band("M-100 0H100", c.BLUE_LIGHT, 11),
        band("M0-50V50", c.GOLD, 11),
        *(
            _card("french", code, x, y, 38, turn)
            for code, x, y, turn in (("KH", -50, -28, -20), ("KS", 50, 28, -20))
        ),
        _pile(50, -26, 3, c.BLUE, 0.42) + _pile(-50, 30, 3, c.RED, 0.42),
        shape(star(8, 10, 15), c.RED),
        _portrait("fox", -103, 0, 34) + _portrait("owl", 103, 0, 34),
        _portrait("person-sun", 0, 54, 34) + _portrait("person-moon", 0, -54, 34),
    )


def resume() -> str:
    return _tile(
        "#17694a",
        "#1f7a56",
        _fan("spanish", "back back KH", -44, -2, 132, 13),
        shape(oval(80, 14, 48), c.GOLD, 2.6) + shape(oval(80, 14, 39), c.RED),
        shape("M67-9L105 14 67 37Z", c.PAPER, 2.6),
    )


def daily() -> str:
    days = [(x, y) for y in (-8, 14, 36) for x in (-36, -12, 12, 36)]
    calendar = (
        svg.rect(-58, -56, 116, 114, c.PAPER, rx=9)
        + shape("M-58-26V-47q0-9 9-9H49q9 0 9 9V-26Z", c.RED)
        + pair(band("M30-64V-46", c.GOLD, 6))
        + flat("".join(f"M{x - 8} {y - 7}h16v14h-16Z" for x, y in days[6:]), "#e6dcc2")
        + line("".join(f"M{x - 6} {y}l4 5 8-10" for x, y in days[:6]), 3.6, c.GREEN)
        + _at(coin(), 14, 16, 0.36)
    )
    return _tile(
        "#5fb4e6",
        "#7cc4ee",
        _at(emblems.sun(), -62, -6, 0.92),
        shape("M-146 56Q-70 26 10 60T146 50V96H-146Z", c.GREEN),
        _at(calendar, 58, 10, 1.08, 6),
    )


def puzzles() -> str:
    """A run with a card missing."""
    gap = svg.rect(-39, -61, 78, 122, "#3d2a78", rx=6, stroke=c.GOLD_LIGHT, stroke_dasharray="7 6")
    query = "M-17-20C-17-44 19-44 19-20C19-4 0-6 0 12M0 32v0.1"
    return _tile(
        "#5a3fa6",
        "#6a4fb8",
        _card("spanish", "3H", -88, 6, 122, -7),
        _card("spanish", "5H", 88, 6, 122, 7),
        gap + line(query, 15) + line(query, 10.5, c.GOLD),
    )


def ladder() -> str:
    steps = "M-146 96V62H-48V34H46V6H146V96Z"
    treads = "M-146 62H-48v9H-146ZM-48 34H46v9H-48ZM46 6H146v9H46Z"
    return _tile(
        "#b5262c",
        "#c63c39",
        shape(steps, emblems.SAND) + shape(treads, c.GOLD_LIGHT),
        line("M-48 71V96M46 43V96M-48 68H146M0 68V96M96 68V96M46 42H146M96 15V42", 1.4, c.BROWN),
        _portrait("rabbit", -95, 25, 37),
        _portrait("coyote", -1, -6, 40),
        _portrait("jaguar", 93, -38, 44),
    )


def lessons() -> str:
    page = "M0-40Q36-58 76-46V48Q36 38 0 54Z"
    book = (
        shape(both_sides("0,-36! 84,-40! 84,58! 12,58! 0,63"), c.RED_DARK)
        + pair(shape(page, c.PAPER) + line("M12 24Q38 13 66 19M12 36Q38 25 66 31", 2.4, c.TAN))
        + _at(coin(), -39, -17, 0.46)
        + _at(cup(), 27, -16, 0.44)
        + _at(sword(52, 0.56), 57, -19)
        + shape("M-4 52V76l6-5 6 5V50Z", c.GOLD)
    )
    return _tile("#17857f", "#23988f", _portrait("owl", -82, -24, 54), _at(book, 42, 16, 1.04, 4))


def progress() -> str:
    rise = "M-116 8L-66-24-28-12 40-58"
    piles = ((-100, 2, c.GREEN), (-40, 5, c.RED), (20, 9, c.GREEN), (88, 13, c.RED))
    return _tile(
        "#2569be",
        "#3a7dce",
        shaded("M-146 58H146V96H-146Z", "#17694a"),
        *(_pile(x, 64, count, colour, 0.84) for x, count, colour in piles),
        line(rise, 13) + shape("M54-68L24-66 41-42Z", c.GOLD) + line(rise, 9, c.GOLD),
        place(hats.arched_crown(), 88, -2, 1.15),
    )


def files() -> dict[str, str]:
    tiles = (classic, mexican, konkan, hand, partners, daily, puzzles, ladder, lessons, progress)
    drawn = {draw.__name__: draw() for draw in tiles} | {"continue": resume()}
    return {f"tiles/{name}.svg": text for name, text in drawn.items()}
