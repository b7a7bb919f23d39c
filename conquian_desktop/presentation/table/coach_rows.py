"""The coach's part of a snapshot: the best few moves, a question, or a verdict."""

from typing import NamedTuple

from conquian_desktop.coach.review import Verdict
from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.words import Phrase


class ChoiceRow(NamedTuple):
    title: Phrase
    chances: Chances


class CoachButton(NamedTuple):
    name: str
    label: Phrase
    main: bool = False


class CoachStatus(NamedTuple):
    title: Phrase | None = None
    words: Phrase | None = None
    verdict: Verdict | None = None
    buttons: tuple[CoachButton, ...] = ()  # a main one takes the keyboard
    choices: tuple[ChoiceRow, ...] = ()
    chosen: int = 0
