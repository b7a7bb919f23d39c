"""Puts the theme into effect in the whole application."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QStyleFactory, QToolTip

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.widgets.style import FlatStyle
from conquian_desktop.ui.widgets.theme import DARK_COLOURS, LIGHT_COLOURS, palette_of

_Scheme = Qt.ColorScheme
_SCHEMES = {"": _Scheme.Unknown, "light": _Scheme.Light, "dark": _Scheme.Dark}


class Theming(QObject):
    """Keeps the light or dark look in step with the setting and the system."""

    changed = Signal()

    def __init__(self, preferences: Preferences, window: QMainWindow) -> None:
        super().__init__(window)
        self._preferences, self._window = preferences, window
        hints = QApplication.styleHints()
        # By default, Tab on macOS skips buttons, and some moves are only buttons.
        hints.setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        self._choose_scheme()
        hints.colorSchemeChanged.connect(self._use_palette)
        preferences.changed.connect(self._follow)

    def use_style(self) -> None:
        """Qt's style classes are slow to load, so the first frame does with the palette alone."""
        in_use, menus = QApplication.style(), self._window.menuBar()
        systems = in_use.property("replaces") or in_use.name()
        if native := QStyleFactory.create(systems):  # menus stay the system's own
            native.setParent(self._window)
            for widget in (menus, *menus.findChildren(QMenu)):
                widget.setStyle(native)
        if not isinstance(in_use, FlatStyle):
            style = FlatStyle()
            style.setProperty("replaces", systems)
            QApplication.setStyle(style)
            self._use_palette()

    def _follow(self, before: Settings) -> None:
        if before.theme != self._preferences.now.theme:
            self._choose_scheme()

    def _choose_scheme(self) -> None:
        """The system draws the title bar and the file dialogs to match, where it can."""
        QApplication.styleHints().setColorScheme(_SCHEMES[self._preferences.now.theme])
        self._use_palette()

    def _use_palette(self) -> None:
        """A system that doesn't say gets dark, like the table."""
        theme, system = self._preferences.now.theme, QApplication.styleHints().colorScheme()
        light = theme == "light" if theme else system == _Scheme.Light
        palette = palette_of(LIGHT_COLOURS if light else DARK_COLOURS)
        QApplication.setPalette(palette)
        QToolTip.setPalette(palette)
        self.changed.emit()
