"""The settings that bear on the flow of play and on what the table tells."""

from typing import NamedTuple

from conquian_desktop.games.table.draft import Assistance
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.presentation.table.playback import PACES


class TableOptions(NamedTuple):
    """Each field but the first is the setting of its name."""

    pause: int = PACES["normal"][1]
    auto_pass: bool = False
    assistance: str = Assistance.GUIDE.value
    character_lines: bool = True
    drawer: bool = False
    direction: str = ""
    coach_mode: bool = False
    hint_choices: bool = False

    def assistance_in(self, mode: Mode) -> Assistance:
        """A lesson speaks of the offers, and some puzzles would be given away by them."""
        if isinstance(mode, LessonMode):
            return Assistance.GUIDE
        return Assistance.REAL if mode.withheld else Assistance(self.assistance)
