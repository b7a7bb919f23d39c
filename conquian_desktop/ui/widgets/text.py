"""Widgets' words, kept as phrases so that the language can change while they are on screen."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QLabel

from conquian_desktop.words import Phrase


class Retranslator:
    def __init__(self) -> None:
        self._bound: list[tuple[Callable[[str], object], Phrase]] = []

    def bind(self, setter: Callable[[str], object], phrase: Phrase) -> None:
        self._bound.append((setter, phrase))
        setter(str(phrase))

    def reword(self) -> None:
        for setter, phrase in self._bound:
            setter(str(phrase))


def plain_label(text: object = "", wrap: bool = True) -> QLabel:
    """A label that never takes a player's words for HTML."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(str(text))
    return label


def heading_label(text: object = "", wrap: bool = False) -> QLabel:
    label, bold = plain_label(text, wrap), QFont()
    bold.setBold(True)
    label.setFont(bold)
    return label


def soft_label(text: object = "") -> QLabel:
    """For what explains a control."""
    label = plain_label(text)
    label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label
