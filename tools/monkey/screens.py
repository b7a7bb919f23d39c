"""The modes and screens that the game has, and those of them that are on show."""

from importlib import import_module
from pkgutil import walk_packages

from PySide6.QtWidgets import QDialog

import conquian_desktop
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.ui.home.page import HomePage
from tests.driver.window import Driver

_PANELS = ("cover", "result", "coach")  # of a snapshot
_BASES = {"Mode", "GuidedMode", "FindTheMove"}


def _kinds(base: type) -> set[str]:
    own = (kind for kind in base.__subclasses__() if kind.__module__.startswith("conquian"))
    return {name for kind in own for name in (kind.__name__, *_kinds(kind))}


def all_screens() -> set[str]:
    """Found in the code, so that a new one can't be forgotten."""
    for module in walk_packages(conquian_desktop.__path__, "conquian_desktop."):
        if module.name.split(".")[1] in ("ui", "play", "presentation", "progress"):
            import_module(module.name)
    return (_kinds(Mode) | _kinds(HomePage) | _kinds(QDialog) | set(_PANELS)) - _BASES


def on_show(you: Driver) -> set[str]:
    shown: list[object] = [you.session.mode]
    shown += (dialog for dialog in you.window.findChildren(QDialog) if dialog.isVisible())
    if (home := you.program.home.home).isVisible():
        shown.append(home.page)
    panels = {panel for panel in _PANELS if getattr(you.snapshot, panel)}
    return {type(each).__name__ for each in shown} | panels
