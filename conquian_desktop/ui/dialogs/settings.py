"""The settings. Each change shows on the table at once; OK saves them, and Cancel undoes them."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.desktop.sound import Sounds
from conquian_desktop.presentation.settings import Settings
from conquian_desktop.ui.decks.parts import Message
from conquian_desktop.ui.decks.work import Work
from conquian_desktop.ui.dialogs.common import Standard, button_box, size_in_lines
from conquian_desktop.ui.dialogs.settings_decks import DecksPage
from conquian_desktop.ui.dialogs.settings_general import GeneralPage
from conquian_desktop.ui.dialogs.settings_help import HelpPage
from conquian_desktop.ui.dialogs.settings_table import TablePage
from conquian_desktop.ui.widgets.file_drop import accept_files
from conquian_desktop.ui.widgets.layouts import scrolling, vbox
from conquian_desktop.ui.widgets.text import Retranslator
from conquian_desktop.words import Phrase

_INSET = 12  # pixels from the window's edge


def _without(settings: Settings, deck_id: str) -> Settings:
    usual = Settings()
    decks = {
        game: usual.deck_of(game) if deck == deck_id else deck
        for game, deck in settings.decks.items()
    }
    return replace(settings, decks=decks)


class SettingsDialog(QDialog):
    """The settings, whose changes show on the table at once."""

    def __init__(
        self, preferences: Preferences, sounds: Sounds, game_name: str, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._preferences, self._before = preferences, preferences.now
        self._removed_deck = False
        self._wording = Retranslator()
        self._wording.bind(self.setWindowTitle, Phrase("Settings"))
        self.tabs, self.message, self.work = QTabWidget(), Message(), Work()
        self._wording.bind(self.tabs.setAccessibleName, Phrase("Settings"))
        self.decks = DecksPage(preferences, game_name, self.work)
        self.table_page = TablePage(preferences, game_name, self.work)
        self.help = HelpPage(preferences, game_name)
        self.general = GeneralPage(preferences)
        for page, title in (
            (self.decks, Phrase("Decks")),
            (self.table_page, Phrase("Table")),
            (self.general, Phrase("General")),
            (self.help, Phrase("Help in play")),
        ):
            tab = self.tabs.addTab(scrolling(page), "")
            self._wording.bind(partial(self.tabs.setTabText, tab), title)
        self.buttons = button_box(self, Standard.Ok | Standard.Cancel)
        vbox((self.tabs, 1), self.message, self.work, self.buttons, on=self)
        self.work.failed.connect(self.message.say)
        self.work.busy_changed.connect(self._follow_work)
        self.decks.notice.connect(self.message.say)
        self.decks.removed.connect(self._forget_deck)
        self.general.volume_set.connect(partial(sounds.play, "place"))
        preferences.changed.connect(self._refresh)
        self.setAcceptDrops(True)
        self._refresh()
        # Two whole rows of decks, if the window is tall enough for the hand to stay in view.
        room = 2 * parent.height() // (3 * self.fontMetrics().height())
        size_in_lines(self, 34, max(25, min(room, 28)))
        self.decks.gallery.setFocus()

    def setVisible(self, visible: bool) -> None:
        if visible and (window := self.parentWidget()):  # only now is its size settled
            self._stand_aside(window)
        super().setVisible(visible)

    def _stand_aside(self, window: QWidget) -> None:
        """In the top corner, so that the hand and the stock stay in view."""
        spare = window.width() - self.width() - _INSET
        x = _INSET if self.layoutDirection() == Qt.LayoutDirection.RightToLeft else spare
        corner, screen = window.mapToGlobal(QPoint(x, 0)), window.screen().availableGeometry()
        self.move(
            max(screen.left(), min(corner.x(), screen.right() - self.width())),
            max(screen.top(), min(corner.y(), screen.bottom() - self.height() - 4 * _INSET)),
        )

    def _refresh(self) -> None:
        self.message.hide()
        self._wording.reword()
        for page in (self.decks, self.table_page, self.general, self.help):
            page.refresh()

    def _follow_work(self) -> None:
        if self.work.busy:
            self.message.hide()
        for widget in (self.tabs, self.buttons.button(Standard.Ok)):
            widget.setEnabled(not self.work.busy)
        if not self.work.busy:  # the focus has fled to Cancel
            (
                self.table_page.felts if self.table_page.isVisible() else self.decks.gallery
            ).setFocus()

    def _forget_deck(self, deck_id: str) -> None:
        """Cancel can't bring a removed deck back, so it must not return to it."""
        self._before, self._removed_deck = _without(self._before, deck_id), True
        self._preferences.show(_without(self._preferences.now, deck_id))
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event, not self.work.busy)

    def dropEvent(self, event: QDropEvent) -> None:
        first, *others = accept_files(event)
        if self.table_page.isVisible():
            self.table_page.use_picture(first)
        else:
            self.decks.import_deck((first, *others) if others else first)

    def done(self, result: int) -> None:
        self.work.stop()
        if not result:
            self._preferences.show(self._before)
        if result or self._removed_deck:
            self._preferences.change()
        self.table_page.discard_unused_pictures()
        super().done(result)
