"""The decks that come with the game. Each is a folder of its id in assets/decks."""

from typing import NamedTuple

from conquian_desktop.words import Phrase

# The corner that holds a card's index: x, y, width and height, as parts of the card's size.
Corner = tuple[float, float, float, float]
_OWN_DECK_INDEX = (0.01, 0.01, 0.26, 0.3)


class BuiltIn(NamedTuple):
    name: Phrase
    suits: str
    corner: Corner = (0.035, 0.025, 0.185, 0.25)


BUILT_IN = {
    "spanish": BuiltIn(Phrase("Spanish", meaning="deck"), "spanish"),
    "spanish-antique": BuiltIn(Phrase("Spanish, antique", meaning="deck"), "spanish"),
    "spanish-clear": BuiltIn(
        Phrase("Spanish, large print", meaning="deck"), "spanish", (0.035, 0.03, 0.27, 0.44)
    ),
    "french": BuiltIn(Phrase("French", meaning="deck"), "french"),
    "french-clear": BuiltIn(
        Phrase("French, large print", meaning="deck"), "french", (0.02, 0.025, 0.25, 0.43)
    ),
}


def index_corner(deck_id: str) -> Corner:
    return BUILT_IN[deck_id].corner if deck_id in BUILT_IN else _OWN_DECK_INDEX
