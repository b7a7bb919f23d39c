"""How well a computer player plays. Records and settings name these too."""

from conquian_desktop.words import Phrase

LEVELS = {
    "easy": Phrase("Easy"),
    "medium": Phrase("Medium", meaning="level"),
    "hard": Phrase("Hard"),
    "expert": Phrase("Expert"),
}
