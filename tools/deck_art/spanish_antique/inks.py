"""The printer's inks, and which of them stands for each colour of the modern deck."""

from tools.deck_art.spanish import colours as c

PAPER = "#edb"
BLACK = "#211"
RED, OCHRE, BLUE, GREEN = "#c43", "#da3", "#478", "#784"
# Red printed over green.
BROWN = "#a74"

_COLOURS = {
    BLACK: (c.INK,),
    RED: (c.RED, c.RED_DARK),
    OCHRE: (c.GOLD, c.GOLD_DARK, c.TAN, "#c4823f"),
    BLUE: (c.BLUE, c.BLUE_DARK, c.GREY_DARK, "#34333f"),
    GREEN: (c.GREEN, c.GREEN_DARK, c.GREEN_LIGHT),
    BROWN: (c.BROWN, c.BROWN_DARK, "#7f401e"),
    PAPER: (
        *(c.WHITE, c.PAPER, c.SKIN, c.GREY, c.GREY_LIGHT, "#cfd3da"),
        *(c.GOLD_LIGHT, c.BLUE_LIGHT),
    ),
    # A dab of thinned red, for cheeks.
    "#eb9": (c.BLUSH, c.RED_LIGHT),
}
INK_FOR = {colour: ink for ink, colours in _COLOURS.items() for colour in colours}
# A woodcut has no darker shade of an ink, so these are cut as lines.
HATCHED = {
    *(c.RED_DARK, c.GOLD_DARK, c.BLUE_DARK, c.GREEN_DARK, c.BROWN_DARK, c.GREY_DARK),
    *(c.GREY, c.GREY_LIGHT, "#cfd3da", "#c4823f", "#34333f", "#7f401e"),
}
# These are bare paper inside an outline, and hatched where they have none.
PALE = {c.BLUE_LIGHT, c.RED_LIGHT}
