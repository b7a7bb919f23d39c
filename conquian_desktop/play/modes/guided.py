"""Modes that set the person a task, and say above the table how it stands."""

from typing import NamedTuple

from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.words import Phrase


class Guide(NamedTuple):
    """What a guided mode says at the table, with its buttons."""

    words: Phrase | None  # None if the title says all
    action: Phrase | None = None  # on the button that leads to the following mode
    leave: Phrase = Phrase("Home")
    title: Phrase | None = None  # of the window, in place of the game's name


class Onward(NamedTuple):
    """What a result adds, when the deal was a step on a longer way."""

    remark: Phrase
    button: Phrase  # leads to the next step
    portraits: tuple[str, ...] = ()  # the characters who wait there


class GuidedMode(Mode):
    """A lesson or a daily deal. It keeps what came of it in the person's progress."""

    depth = 2

    def guide(self, playing_back: bool, to_turn: bool = False) -> Guide:
        """While `playing_back`, the table is behind the game, and the words must not be ahead.

        With `to_turn`, the table waits for the person to turn the stock.
        """
        raise NotImplementedError

    def onward(self) -> Onward | None:
        """For the result, once the deal is over."""
        return None

    def following(self) -> Mode | None:
        """The next of its kind."""
        return None

    def keep(self) -> None:
        """Called after every change to the game."""
