"""Draws the built-in decks, their backs, and the rest of the game's art.

Each name in PARTS is a module or sub-package whose `files()` maps a path under assets/ to its text.
"""

from importlib import import_module
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
PARTS = (
    *("french", "french-clear", "spanish", "spanish-antique", "spanish-clear"),
    *("backs", "icons", "portraits", "table"),
)


def files(part: str) -> dict[str, str]:
    """One part's files. It is imported only now, so that a broken part cannot stop another."""
    drawn: dict[str, str] = import_module(f"{__name__}.{part.replace('-', '_')}").files()
    return drawn
