"""What every page of the home page has."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import ClassVar

from PySide6.QtWidgets import QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.ui.widgets.layouts import FLUSH, vbox
from conquian_desktop.words import Phrase


@dataclass
class Visit:
    """What outlasts a page, which is made afresh whenever anything on it changes."""

    activities: Activities
    preferences: Preferences
    go_to: Callable[[str], None]  # a page's name
    leave: Callable[[], None]
    show_statistics: Callable[[], None]
    game: str = ""
    day: date = field(default_factory=date.today)
    difficulty: int = 0  # of puzzles; 0 is any


class HomePage(QWidget):
    name: ClassVar[str]  # also of its picture
    title: ClassVar[Phrase]
    by_game: ClassVar[bool] = True

    def __init__(self, visit: Visit, em: float, width: int) -> None:
        """`em` is the size of ordinary text, in pixels."""
        super().__init__()
        self.visit, self.em = visit, em
        self.activities, self.game = visit.activities, visit.game
        self.progress = visit.activities.profiles.progress()
        self.setFixedWidth(width)
        self.column = vbox(on=self, margins=FLUSH, spacing=round(0.7 * em))
        self.first: QWidget | None = None  # the keyboard starts here
        self.fill()

    @classmethod
    def note(cls, visit: Visit) -> object:
        """How things stand, for its tile on the front page."""
        return ""

    def fill(self) -> None:
        raise NotImplementedError
