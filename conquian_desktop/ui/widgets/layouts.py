"""Rows and columns, written as the list of what they hold."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)


class Gap(NamedTuple):
    pixels: int


class Stretch(NamedTuple):
    share: int = 0


# A pair is a part with its share of the spare room.
Part = QWidget | QLayout | Gap | Stretch | tuple[QWidget | QLayout, int]
Margins = tuple[int, int, int, int]  # left, top, right and bottom
FLUSH = (0, 0, 0, 0)


def hbox(
    *parts: Part, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    """A row, which becomes the layout of `on`. Margins and spacing are Qt's unless given."""
    return _filled(QHBoxLayout(on) if on else QHBoxLayout(), parts, margins, spacing)


def vbox(
    *parts: Part, on: QWidget | None = None, margins: Margins | None = None, spacing: int = -1
) -> QBoxLayout:
    """The same for a column."""
    return _filled(QVBoxLayout(on) if on else QVBoxLayout(), parts, margins, spacing)


def _filled(
    box: QBoxLayout, parts: tuple[Part, ...], margins: Margins | None, spacing: int
) -> QBoxLayout:
    box.setSpacing(spacing)
    if margins:
        box.setContentsMargins(*margins)
    for part in parts:
        if isinstance(part, Gap):
            box.addSpacing(part.pixels)
        elif isinstance(part, Stretch):
            box.addStretch(part.share)
        else:
            item, share = part if isinstance(part, tuple) else (part, 0)
            if isinstance(item, QLayout):
                box.addLayout(item, share)
            else:
                box.addWidget(item, share)
    return box


def scrolling(content: QWidget) -> QScrollArea:
    """For a page that a small screen or a large font may leave too little room for."""
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return area
