"""The eight opponents, from the beginner to the expert. Each is a level with a style."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_desktop.words import Phrase


class Style(Enum):
    """A habit of play. Each game says what it means there."""

    PLAIN = auto()
    HASTY = auto()
    HESITANT = auto()
    PUSHY = auto()
    GAMBLING = auto()
    CAREFUL = auto()
    BLOCKING = auto()
    RACING = auto()


class Character(NamedTuple):
    """A computer opponent with a name and a habit."""

    id: str
    name: Phrase
    level: str
    style: Style
    description: Phrase  # of the style, in one sentence


_LADDER = (
    Character(
        "rabbit",
        Phrase("Rabbit"),
        "easy",
        Style.HASTY,
        Phrase("Lays everything down at the first chance."),
    ),
    Character(
        "tortoise",
        Phrase("Tortoise"),
        "easy",
        Style.HESITANT,
        Phrase("Lets useful cards go by, and is slow to lay down."),
    ),
    Character(
        "fox",
        Phrase("Fox"),
        "medium",
        Style.PUSHY,
        Phrase("Snatches every card that fits."),
    ),
    Character(
        "coyote",
        Phrase("Coyote"),
        "medium",
        Style.GAMBLING,
        Phrase("Plays to win, whatever the risk."),
    ),
    Character(
        "owl",
        Phrase("Owl"),
        "hard",
        Style.CAREFUL,
        Phrase("Hates to lose, and takes few risks."),
    ),
    Character(
        "wolf",
        Phrase("Wolf"),
        "hard",
        Style.BLOCKING,
        Phrase("Holds back the cards that you need."),
    ),
    Character(
        "falcon",
        Phrase("Falcon"),
        "expert",
        Style.RACING,
        Phrase("Races to finish first, and seldom waits."),
    ),
    Character(
        "jaguar",
        Phrase("Jaguar"),
        "expert",
        Style.PLAIN,
        Phrase("Remembers every card, and plays for the match."),
    ),
)
CHARACTERS = {character.id: character for character in _LADDER}


def level_and_style(player: str) -> tuple[str, Style]:
    """The level and the style of `player`, which is a character's id or a level."""
    character = CHARACTERS.get(player)
    return (character.level, character.style) if character else (player, Style.PLAIN)
