"""The app's icon, and the buttons' line icons, which are black so that the app can tint them."""

from tools.deck_art.french.pips import pip
from tools.deck_art.palette import AMBER, GOLD, INK, PAPER, PINE, RED
from tools.deck_art.svg import (
    around,
    circle,
    document,
    flip,
    group,
    line,
    outline,
    path,
    place,
    polar,
    rect,
    star,
)

_BLACK = "#000000"


def _app() -> str:
    """A card of each deck on the felt."""
    blank = rect(-58, -84, 116, 168, PAPER, rx=13, stroke=INK, stroke_width=6)
    coin = group(
        circle(0, 0, 39, GOLD, stroke_width=5),
        circle(0, 0, 26, AMBER, stroke_width=3),
        path(star(8, 23, 10), GOLD, stroke_width=2.5),
        stroke=INK,
    )
    beads = around(16, circle(0, -32, 2, INK))
    return document(
        256,
        256,
        rect(8, 8, 240, 240, "#1a7d57", rx=52, stroke=PINE, stroke_width=6),
        place(blank, place(coin, beads, x=-9, y=-27), x=95, y=124, turn=-13),
        place(blank, pip("H", 0, 3, 98, RED, stroke=INK, stroke_width=5), x=164, y=133, turn=11),
    )


def _gear() -> str:
    tooth = ((7.2, -21), (9.8, -12), (9.8, 12), (7.2, 21))
    rim = outline(polar(r, 60 * i + turn, 12, 12) for i in range(6) for r, turn in tooth)
    return path(rim) + circle(12, 12, 3)


def _line_icons() -> dict[str, str]:
    undo = line("M8.5 4L3.5 9L8.5 14M4 9L14.5 9C22 9 22 20 14.5 20L10 20")
    down = line("M19 4L19 20M16 17L19 20L22 17")
    left = line("M16.5 2.5L7 12L16.5 21.5")
    solid = {"stroke": "none"}
    return {
        "undo": undo,
        "hint": line(
            "M9 17C9 14 5.5 13 5.5 8.8C5.5 5.2 8.4 2.5 12 2.5C15.6 2.5 18.5 5.2 18.5 8.8"
            "C18.5 13 15 14 15 17ZM10 21L14 21"
        ),
        "by_suit": pip("S", 7.5, 6.5, 11, _BLACK, **solid)
        + pip("H", 7.5, 18.3, 10, _BLACK, **solid)
        + down,
        "by_rank": line("M5.5 4.5L8 2.5L8 10")
        + line("M5 15.7C5.3 13 10.3 13 10.3 16C10.3 18 6.5 19 5 21.5L10.7 21.5")
        + down,
        "rules": line(
            "M12 6.5C10 4.3 6 4 2.5 4.5L2.5 18.5C6 18 10 18.3 12 20.5C14 18.3 18 18 21.5 18.5"
            "L21.5 4.5C18 4 14 4.3 12 6.5L12 20"
        ),
        "settings": _gear(),
        "home": line(
            "M2.5 11.5L12 3L21.5 11.5M5 10L5 21L9.5 21L9.5 14.5L14.5 14.5L14.5 21L19 21L19 10"
        ),
        "play": path("M7 4L20 12L7 20Z"),
        "pause": rect(5.5, 4, 4, 16, rx=1) + rect(14.5, 4, 4, 16, rx=1),
        "left": left,
        "right": flip(left, x=12),
        "drawer": rect(4, 2.5, 16, 19, rx=2.5) + line("M8 8L16 8M8 12L16 12M8 16L13 16"),
        "arrange": rect(12.5, 8, 9.5, 13.5, rx=2)
        + line("M9.5 18L8.5 18C7.5 18 7 17.5 7 16.5L7 7C7 6 7.5 5.3 8.5 5.3L15.5 5.3")
        + line("M4 15C2.5 15 2 14.5 2 13.5L2 4C2 3 2.5 2.3 3.5 2.3L10.5 2.3"),
        "full_screen": line("M3 9L3 3L9 3M15 3L21 3L21 9M21 15L21 21L15 21M9 21L3 21L3 15"),
    }


def files() -> dict[str, str]:
    drawn = {
        name: document(24, 24, group(art, fill="none", stroke=_BLACK, stroke_width=2))
        for name, art in _line_icons().items()
    }
    return {f"icons/{name}.svg": text for name, text in (drawn | {"conquian": _app()}).items()}
