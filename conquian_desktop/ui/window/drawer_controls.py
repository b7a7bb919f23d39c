"""Opens and closes the drawer, which is built when it is first wanted."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEasingCurve, QObject, QPoint, QPropertyAnimation, QRect, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.ui.panels.command_buttons import CommandButton
from conquian_desktop.ui.table.view import TableView

if TYPE_CHECKING:
    from conquian_desktop.ui.panels.drawer import Drawer

_IN_THE_DRAWER = ("settings", "rules", "full_screen")
_SLIDE = 180  # milliseconds


class DrawerControls(QObject):
    """The drawer and its handle.

    The table makes way for it. Only in a narrow window does it lie over the felt.
    """

    move_chosen = Signal(int)
    changed = Signal()  # it needs placing anew

    def __init__(
        self, view: TableView, commands: dict[str, QAction], preferences: Preferences
    ) -> None:
        super().__init__(view)
        self._view, self._model = view, view.table_scene.model
        self._commands, self._preferences = commands, preferences
        self.handle = CommandButton(commands["drawer"], view.viewport())
        self.is_open = self.reviewing = False
        self.is_asked = False  # while the player opens or closes it
        self._slide: QPropertyAnimation | None = None
        commands["drawer"].triggered.connect(self._toggle)
        self._model.updated.connect(self._follow)
        preferences.changed.connect(self._follow)

    @cached_property
    def panel(self) -> "Drawer":
        from conquian_desktop.ui.panels.drawer import Drawer

        commands = [self._commands[name] for name in _IN_THE_DRAWER]
        panel = Drawer(self._model, self._view.table_scene.images, commands, self._view.viewport())
        panel.log.chosen.connect(self.move_chosen)
        panel.escaped.connect(self._commands["drawer"].trigger)
        return panel

    @property
    def has_keyboard(self) -> bool:
        focused = QApplication.focusWidget()
        return self.is_open and focused is not None and self.panel.isAncestorOf(focused)

    def show_review(self, panel: QWidget | None) -> None:
        self.panel.show_review(panel)
        self.reviewing = panel is not None
        self._set_open(self.reviewing or self._preferences.now.drawer)
        self.changed.emit()

    def place(self, box: QRect, at_right: bool) -> None:
        if self._slide:
            if self._slide.endValue() == box.topLeft():
                self.panel.resize(box.size())
                return
            self._slide.stop()
        self.panel.setGeometry(box)
        self.panel.show()
        if self.is_asked and self._view.table_scene.travel:
            self._slide = slide = QPropertyAnimation(self.panel, b"pos", self)
            slide.setStartValue(box.topLeft() + QPoint(box.width() * (1 if at_right else -1), 0))
            slide.setEndValue(box.topLeft())
            slide.setDuration(_SLIDE)
            slide.setEasingCurve(QEasingCurve.Type.OutCubic)
            slide.stateChanged.connect(self._end_slide)
            slide.start(QPropertyAnimation.DeletionPolicy.DeleteWhenStopped)

    def _end_slide(self, state: QPropertyAnimation.State) -> None:
        if state == QPropertyAnimation.State.Stopped:
            self._slide = None

    def reword(self) -> None:
        if "panel" in vars(self):
            self.panel.reword()

    def _toggle(self, wanted: bool) -> None:
        """By key, the keyboard goes with it. A review's drawer is not one that was asked for."""
        self.is_asked = True
        if self.reviewing:
            self._set_open(wanted)
        else:
            self._preferences.change(drawer=wanted)
        self.is_asked = False
        if self.is_open and not self.handle.underMouse():
            self.panel.tabs.setFocus()

    def _follow(self) -> None:
        if not self._model.ready:
            return
        if not self.reviewing:
            self._set_open(self._preferences.now.drawer)
        if self.is_open:
            self.panel.follow()

    def _set_open(self, wanted: bool) -> None:
        if wanted == self.is_open:
            return
        if self.has_keyboard:
            self._view.setFocus()
        self.is_open = wanted
        self._commands["drawer"].setChecked(wanted)
        if wanted:
            self.panel.follow()
        else:
            self.panel.hide()
        self.changed.emit()
