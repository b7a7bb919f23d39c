"""The toolbar. Its icons take the theme's colour, and its words give way when it is narrow."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QResizeEvent
from PySide6.QtWidgets import QToolBar, QWidget

from conquian_desktop.ui.table.paint import clear_pixmap
from conquian_desktop.ui.widgets.look import finger_size, tinted_icon
from conquian_desktop.ui.widgets.theme import colours

_PADDING = 22  # around a button's icon and words
# It is in the first frame, so it can't wait for the style.
_SHEET = """
QToolBar {{ background: {window}; border: none; padding: 1px 4px; spacing: 1px; }}
QToolBar::separator {{ background: {line}; width: 1px; margin: 9px 4px; }}
QToolButton {{ color: {text}; border: 2px solid transparent; border-radius: 6px; }}
QToolButton {{ padding: 6px 4px; }}
QToolButton:hover, QToolButton:checked {{ background: {hover}; }}
QToolButton:pressed {{ background: {line}; }}
QToolButton:focus {{ border-color: {focus}; }}
QToolButton:disabled {{ color: {disabled}; }}
"""


class Toolbar(QToolBar):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setMovable(False)
        self.setIconSize(QSize(1, 1) * max(20, self.fontMetrics().height(), finger_size() - 16))
        self.toggleViewAction().setVisible(False)
        self.follow_theme()

    @property
    def _commands(self) -> list[QAction]:
        return [action for action in self.actions() if not action.isSeparator()]

    def keep_room_for_icons(self) -> None:
        """They are drawn after the first frame, and nothing may move then."""
        empty = QIcon(clear_pixmap(self.iconSize().width(), self.iconSize().height()))
        for action in self._commands:
            action.setIcon(empty)
            action.setIconVisibleInMenu(False)

    def draw_icons(self) -> None:
        size = self.iconSize() * self.devicePixelRatioF()
        for action in self._commands:
            if not (icon := tinted_icon(action.objectName(), size, colours().accent)).isNull():
                action.setIcon(icon)

    def fit_words(self) -> None:
        """The first commands keep their words longest."""
        metrics, commands = self.fontMetrics(), self._commands
        room = (
            self.width()
            - len(self.actions()) * max(_PADDING, metrics.height())
            - len(commands) * self.iconSize().width()
        )
        for action in commands:
            room -= metrics.horizontalAdvance(action.iconText())
            action.setPriority(
                QAction.Priority.NormalPriority if room > 0 else QAction.Priority.LowPriority
            )
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fit_words()

    def follow_theme(self) -> None:
        sheet = _SHEET.format(**{role: ink.name() for role, ink in colours()._asdict().items()})
        if sheet != self.styleSheet():
            self.setStyleSheet(sheet)
            if self.isVisible():
                self.draw_icons()
