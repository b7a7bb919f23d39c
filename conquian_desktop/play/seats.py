"""Who makes each seat's moves."""

from collections.abc import Callable
from typing import NamedTuple

from conquian_desktop.rules.game import Move
from conquian_desktop.storage.notes import Notes


class Person:
    """Whoever is at the computer. The record's notes have their name."""


class Computer(NamedTuple):
    level: str  # or a character's id


class Script(NamedTuple):
    next_move: Callable[[], Move | None]  # None once it has run out


Seat = Person | Computer | Script


def seats_of(notes: Notes) -> tuple[Seat, ...]:
    return tuple(
        Person() if seat in notes.people else Computer(player.character or player.level)
        for seat, player in enumerate(notes.players)
    )
