"""The modes and screens that the game has, and those of them that are on show."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtWidgets import QApplication, QDialog

import conquian_desktop
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.ui.home.page import HomePage
from tests.driver.window import Driver

_BASES = {"Mode", "GuidedMode"}
_DRAWER_TABS = ("moves", "score", "cards", "review")
PROGRESS_PARTS = ("rivals", "medals", "history")


def _asks_first_question(you: Driver) -> bool:
    home = you.program.home
    return home.home.isVisible() and home.presenter.is_newcomer


def _review_of(you: Driver) -> object:
    replay = you.program.commands.replay_controls
    return replay and replay.review.chosen


# The screens that are no class of their own.
_STATES: dict[str, Callable[[Driver], object]] = {
    "first question": _asks_first_question,
    "cover": lambda you: you.snapshot.cover,
    "result": lambda you: you.snapshot.result,
    "offers": lambda you: you.snapshot.offers,
    "coach": lambda you: you.snapshot.coach and you.snapshot.coach.title,
    "hint's choices": lambda you: you.snapshot.coach and you.snapshot.coach.choices,
    "danger": lambda you: any(row.danger for row in you.snapshot.cards),
    "insight": lambda you: any(row.insight for row in you.snapshot.zones),
    "moment of a review": _review_of,
    "waiting to turn": lambda you: you.table_state.waits_to_turn,
    "knocked out": lambda you: you.table_state.people_are_out,
    "lists": lambda you: you.window.lists_dock.isVisible(),
}


def _kinds(base: type) -> set[str]:
    own = (kind for kind in base.__subclasses__() if kind.__module__.startswith("conquian"))
    return {name for kind in own for name in (kind.__name__, *_kinds(kind))}


def all_screens() -> set[str]:
    """Modes, pages and dialogs are found in the code, so that a new one can't be forgotten."""
    for module in walk_packages(conquian_desktop.__path__, "conquian_desktop."):
        if module.name.split(".")[1] in ("ui", "play", "presentation"):
            import_module(module.name)
    parts = {*(f"drawer: {tab}" for tab in _DRAWER_TABS), *PROGRESS_PARTS, *_STATES}
    return (_kinds(Mode) | _kinds(HomePage) | _kinds(QDialog) | parts) - _BASES


def dialogs() -> list[QDialog]:
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, QDialog) and w.isVisible()]


def on_show(you: Driver) -> set[str]:
    shown: list[object] = [you.session.mode, *dialogs()]
    names = {name for name, holds in _STATES.items() if holds(you)}
    if (home := you.program.home.home).isVisible():
        shown.append(home.page)
        names |= {home.visit.part}.intersection(PROGRESS_PARTS)
    if (drawer := you.window.drawer).is_open:
        names.add(f"drawer: {_DRAWER_TABS[drawer.panel.tabs.currentIndex()]}")
    return {type(each).__name__ for each in shown} | names
