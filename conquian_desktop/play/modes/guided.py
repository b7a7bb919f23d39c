"""Modes that set the person a task, and say above the table how it stands."""

from typing import NamedTuple

from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.words import Phrase


class Guide(NamedTuple):
    words: Phrase
    action: Phrase | None = None  # on the button that leads to the following mode
    page: str = ""  # of the home page, if the button leads there instead
    leave: Phrase = Phrase("Back to the game")


class GuidedMode(Mode):
    """A lesson or a daily deal. It keeps what came of it in the person's progress."""

    depth = 2

    def guide(self, playing_back: bool) -> Guide:
        """While `playing_back`, the table is behind the game, and the words must not be ahead."""
        raise NotImplementedError

    def following(self) -> Mode | None:
        """The next of its kind."""
        return None

    def keep(self) -> None:
        """Called after every change to the game."""
