"""The home page: a heading, and one page at a time beneath it."""

from datetime import date
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontInfo, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.ui.dialogs.profile_editor import portrait_icon
from conquian_desktop.ui.home.front_page import PAGES, FrontPage
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Button, Tile, choice, text
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.text import announce
from conquian_desktop.words import tr

# In sizes of the text: the room that a page is designed for, and the most that it takes.
_ACROSS, _DOWN, _WIDEST = 58, 42.5, 64
_REDRAWN = (
    QEvent.Type.LanguageChange,
    QEvent.Type.LayoutDirectionChange,
    QEvent.Type.PaletteChange,
)


def _is_the_tables(event: QKeyEvent) -> bool:
    """Whether the key would make or take back a move, out of sight."""
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    plain = not event.modifiers() & held and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35
    return plain or any(
        map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
    )


class Home(QScrollArea):
    left = Signal()
    profiles_wanted = Signal()
    statistics_wanted = Signal()

    page: HomePage

    def __init__(self, activities: Activities, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.visit = Visit(
            activities, preferences, self.go_to, self.left.emit, self.statistics_wanted.emit
        )
        self._name, self._built_for = "", self.size()
        self._later = QTimer(self, singleShot=True, interval=40)  # a resize comes in many steps
        self._later.timeout.connect(self.refresh)
        self.setWidgetResizable(True)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def open(self, page: str, game: str, day: date) -> None:
        games = progress_kits()
        self.visit.game, self.visit.day = game if game in games else next(iter(games)), day
        self.show()
        self.raise_()
        self._name = page
        self._build()

    def go_to(self, name: str) -> None:
        """Coming back, the keyboard is on the tile that was left."""
        if name == self._name:
            self.refresh()
            return
        before, self._name = self._name, name
        self.visit.day, self.visit.activities.to_watch = date.today(), None
        self._build("" if name else before)
        announce(self, str(self.page.title))

    def refresh_soon(self) -> None:
        self._later.start()

    def refresh(self) -> None:
        if self.isVisible():
            focused: QWidget | None = self.focusWidget()
            while focused and focused.objectName()[:3] in ("", "qt_") and focused is not self:
                focused = focused.parentWidget()
            self._build(focused.objectName() if focused else "")

    def _build(self, focus: str = "") -> None:
        self._later.stop()
        self._built_for = self.size()
        least = max(QFontInfo(self.font()).pixelSize(), 13)
        em = max(min(self.width() / _ACROSS, self.height() / _DOWN), least)
        width = round(min(_WIDEST * em, self.width()) - 2.4 * em)
        kind = next((each for each in PAGES if each.name == self._name), FrontPage)
        content, font = QWidget(), QFont(self.font())
        font.setPixelSize(round(em))
        content.setFont(font)
        self.page = kind(self.visit, em, width)
        column = vbox(self._heading(kind, em, width), (self.page, 1), spacing=round(0.8 * em))
        spare = max(round((self.height() - _DOWN * em) / 3), 0)
        margins = 0, round(0.9 * em) + spare, 0, round(1.2 * em) + 2 * spare
        hbox(Stretch(), column, Stretch(), on=content, margins=margins)
        if before := self.takeWidget():
            before.deleteLater()  # one of its buttons may be in the middle of a click
        self.setWidget(content)
        self.setAccessibleName(str(kind.title))
        named = content.findChild(QWidget, focus) if focus else None
        first = named if named and named.isEnabled() else self.page.first or content.findChild(Tile)
        (first or content).setFocus()

    def _heading(self, kind: type[HomePage], em: float, width: int) -> QWidget:
        heading, profiles = QWidget(), self.visit.activities.profiles
        heading.setFixedWidth(width)
        heading.setMinimumHeight(round(3 * em))
        row = hbox(on=heading, margins=FLUSH, spacing=round(em))
        if kind is not FrontPage:
            row.addWidget(Button("home", f"‹ {tr('Home')}", partial(self.go_to, "")))
        title = text("Conquian Desktop" if kind is FrontPage else kind.title, 1.75 * em, bold=True)
        title.setWordWrap(False)
        row.addWidget(title, 1)
        if kind.by_game:
            games: dict[str, object] = {game: rules_of(game).title for game in progress_kits()}
            row.addLayout(choice("game", games, self.visit.game, self._choose_game))
        name = heading.fontMetrics().elidedText(
            str(profiles.current.title), Qt.TextElideMode.ElideRight, 110
        )
        person = Button("profile", name, self.profiles_wanted.emit)
        person.setToolTip(tr("Profiles"))
        person.setAccessibleDescription(tr("Profiles"))
        row.addWidget(person.with_picture(portrait_icon(profiles, profiles.current), 1.9 * em))
        return heading

    def _choose_game(self, game: str) -> None:
        self.visit.game = game
        self.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(_is_the_tables(event))
            return True
        if event.type() in _REDRAWN and self.isVisible():
            self._later.start()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self._name:
            self.go_to("")
        else:
            self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.widget() and self.size() != self._built_for:
            self._later.start()
