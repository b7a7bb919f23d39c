"""Buttons on the felt that stand for the window's commands."""

from PySide6.QtCore import QObject, QRect
from PySide6.QtGui import QAction, QFont, QGuiApplication, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.widgets.look import TableButton


def with_key(words: str, action: QAction) -> str:
    """For a tooltip. Of several keys, the shortest."""
    keys = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in action.shortcuts())
    key = min(keys, key=len, default="")
    return f"{words} (\u2066{key}\u2069)" if key else words


class CommandButton(TableButton):
    """It has its command's name, state and icon. Its words show only where there is room."""

    def __init__(self, action: QAction, parent: QWidget, repeats: bool = False) -> None:
        """With `repeats`, each of several quick clicks counts."""
        super().__init__(parent, icon=action.objectName())
        self.command, self._repeats = action, repeats
        self.setCheckable(action.isCheckable())
        self.clicked.connect(action.trigger)
        action.changed.connect(self._follow)
        self._follow()

    @property
    def words(self) -> str:
        return self.command.iconText()

    def _follow(self) -> None:
        action = self.command
        self.icon_name = action.property("picture") or action.objectName()
        self.setEnabled(action.isEnabled())
        self.setChecked(action.isChecked())
        self.setAccessibleName(action.text().removesuffix("…"))
        self.setToolTip(with_key(self.accessibleName(), action))
        self.update()

    def nextCheckState(self) -> None:
        """The command says whether it is on."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._repeats:
            self.mousePressEvent(event)
        else:
            super().mouseDoubleClickEvent(event)


class ToolRow(QObject):
    """Undo, Hint and the sorting control, side by side."""

    def __init__(self, actions: list[QAction], parent: QWidget) -> None:
        super().__init__(parent)
        self.buttons = {
            action.objectName(): CommandButton(action, parent, action.objectName() != "hint")
            for action in actions
        }

    def place(self, room: QRect, font: QFont, at_right: bool) -> None:
        buttons, gap = list(self.buttons.values()), max(room.height() // 7, 3)
        for button in buttons:
            button.setFont(font)
            button.setLayoutDirection(QGuiApplication.layoutDirection())
        free = room.width() - gap * (len(buttons) - 1)
        widths = [button.width_with(button.words) for button in buttons]
        worded = sum(widths) <= free
        if not worded:
            widths = [min(room.height() - 2, free // len(buttons))] * len(buttons)
        x = room.x() + (free - sum(widths)) * at_right
        for button, width in zip(buttons, widths, strict=True):
            height = room.height() if worded else width + 2
            button.setText(button.words if worded else "")
            button.setGeometry(x, room.center().y() - height // 2 + 1, width, height)
            x += width + gap
