"""Home: a heading, and one page at a time beneath it."""

from datetime import date, datetime, time, timedelta
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFont, QFontInfo, QHideEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from conquian_desktop.desktop.preferences import Preferences
from conquian_desktop.presentation.home.home import HomePresenter
from conquian_desktop.ui.home.daily_page import DailyPage
from conquian_desktop.ui.home.front_page import FrontPage
from conquian_desktop.ui.home.game_page import GamePage
from conquian_desktop.ui.home.ladder_page import LadderPage
from conquian_desktop.ui.home.lessons_page import LessonsPage
from conquian_desktop.ui.home.page import HomePage, Visit
from conquian_desktop.ui.home.parts import Button, Heading, Tile, text
from conquian_desktop.ui.home.pictures import Materials
from conquian_desktop.ui.home.progress_page import ProgressPage
from conquian_desktop.ui.home.puzzles_page import PuzzlesPage
from conquian_desktop.ui.widgets.faces import face_icon
from conquian_desktop.ui.widgets.layouts import FLUSH, Stretch, hbox, vbox
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.words import tr

PAGES: tuple[type[HomePage], ...] = (
    *(FrontPage, GamePage),
    *(DailyPage, LadderPage, PuzzlesPage, LessonsPage, ProgressPage),
)
# In sizes of the text: the room that a page is designed for, and the most that it takes.
_ACROSS, _DOWN, _WIDEST = 58, 42.5, 68
_REDRAWN = (
    QEvent.Type.LanguageChange,
    QEvent.Type.LayoutDirectionChange,
    QEvent.Type.PaletteChange,
)
_SLOW_HISTORY = 1000  # milliseconds between two looks at a history that is still being listed


def _is_the_tables(event: QKeyEvent) -> bool:
    """Whether the key would make or take back a move, out of sight."""
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    plain = not event.modifiers() & held and not Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35
    return plain or any(
        map(event.matches, (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo))
    )


def _until_midnight() -> int:
    """In milliseconds, and a moment more."""
    now = datetime.now()
    midnight = datetime.combine(now.date() + timedelta(1), time())
    return round(1000 * (midnight.timestamp() - now.timestamp())) + 100


class Home(QScrollArea):
    """The frame of Home's pages, each of which is made afresh for the room that there is."""

    left = Signal()
    built = Signal()  # a page
    profiles_wanted = Signal()
    new_game_wanted = Signal()

    page: HomePage

    def __init__(self, home: HomePresenter, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._home, self._preferences = home, preferences
        self._name, self._built_for, self._today = "", self.size(), home.today()
        self._asks_a_newcomer = False
        self.visit = self._new_visit(self._today)
        self._later = QTimer(self, singleShot=True, interval=40)  # a resize comes in many steps
        self._later.timeout.connect(self.refresh)
        self.next_look = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.next_look.timeout.connect(self.refresh)
        self.setWidgetResizable(True)
        self.setFrameShape(self.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoFillBackground(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.hide()

    def _new_visit(self, day: date, part: str = "") -> Visit:
        leads = self.go_to, self.left.emit, self.new_game_wanted.emit
        return Visit(self._home, Materials(self._preferences.now), *leads, day, part=part)

    def open(self, page: str, day: date | None = None, part: str = "") -> None:
        self._name, self._today, self._asks_a_newcomer = page, self._home.today(), False
        self.visit = self._new_visit(day or self._today, part)
        self.show()
        self.raise_()
        self._build()

    def go_to(self, name: str) -> None:
        """Coming back, the keyboard is on the tile that was left."""
        if name == self._name:
            self.refresh()
            return
        before, self._name, visit = self._name, name, self.visit
        visit.day, visit.part, visit.offer, visit.size = self._today, "", "", 0
        self._home.stop_waiting()
        self._build("" if name else before)

    def refresh_soon(self) -> None:
        if self.isVisible():
            self._later.start()

    def refresh(self) -> None:
        if self.isVisible():
            focused: QWidget | None = self.focusWidget()
            while focused and focused.objectName()[:3] in ("", "qt_") and focused is not self:
                focused = focused.parentWidget()
            self._build(focused.objectName() if focused else "")

    def _follow_the_date(self) -> None:
        """At midnight the page turns over, unless another day is being looked at."""
        before, self._today = self._today, self._home.today()
        if self.visit.day == before:
            self.visit.day = self._today

    def _follow_the_person(self) -> None:
        """The question is a newcomer's, and doesn't stay for somebody who has their game."""
        asked, self._asks_a_newcomer = self._asks_a_newcomer, self._home.is_newcomer
        if self._asks_a_newcomer:
            self._name = GamePage.name
        elif asked and self._name == GamePage.name:
            self._name, self.visit.offer, self.visit.size = "", "", 0

    def _build(self, focus: str = "") -> None:
        self._later.stop()
        self._follow_the_date()
        self.visit.materials = self.visit.materials.under(self._preferences.now)
        self._follow_the_person()
        self._built_for = self.size()
        least = max(QFontInfo(self.font()).pixelSize(), 13)
        em = max(min(self.width() / _ACROSS, self.height() / _DOWN), least)
        width = round(min(_WIDEST * em, self.width()) - 2.4 * em)
        kind = next((each for each in PAGES if each.name == self._name), FrontPage)
        content, font = QWidget(), QFont(self.font())
        font.setPixelSize(round(em))
        content.setFont(font)
        same, scrolled = isinstance(vars(self).get("page"), kind), self.verticalScrollBar().value()
        self.page = kind(self.visit, em, width)
        if not same:
            announce(self, str(kind.title))
        if self.visit.remark:
            announce(self, self.visit.remark)
        self.visit.remark = ""
        self.next_look.start(_SLOW_HISTORY if self._home.is_listing_history else _until_midnight())
        column = vbox(self._heading(kind, em, width), (self.page, 1), spacing=round(0.8 * em))
        spare = max(round((self.height() - _DOWN * em) / 3), 0)
        margins = 0, round(0.9 * em) + spare, 0, round(1.2 * em) + 2 * spare
        hbox(Stretch(), column, Stretch(), on=content, margins=margins)
        if before := self.takeWidget():
            before.deleteLater()  # one of its buttons may be in the middle of a click
        self.setWidget(content)
        self.verticalScrollBar().setValue(scrolled if same else 0)
        self.setAccessibleName(str(kind.title))
        named = content.findChild(QWidget, focus) if focus else None
        first = named if named and named.isEnabled() else self.page.first or content.findChild(Tile)
        (first or content).setFocus()
        self.built.emit()

    def _heading(self, kind: type[HomePage], em: float, width: int) -> QWidget:
        heading, shown, newcomer = QWidget(), self._home.heading(), self._home.is_newcomer
        heading.setFixedWidth(width)
        heading.setMinimumHeight(round(3 * em))
        row = hbox(on=heading, margins=FLUSH, spacing=round(0.7 * em))
        change = partial(self.go_to, GamePage.name)
        if kind is FrontPage:
            row.addWidget(Heading(shown.game, 1.9 * em, change))
            row.addStretch(1)
        else:
            if not newcomer:
                row.addWidget(Button("home", f"‹ {tr('Home')}", partial(self.go_to, "")))
            title = text(kind.title, 1.75 * em, bold=True)
            title.setWordWrap(False)
            row.addWidget(title, 1)
            if kind is not GamePage:
                row.addWidget(Heading(shown.game, 1.1 * em, change))
        name = heading.fontMetrics().elidedText(shown.person, Qt.TextElideMode.ElideRight, 110)
        person = Button("profile", name, self.profiles_wanted.emit)
        person.setToolTip(tr("Profiles"))
        person.setAccessibleDescription(tr("Profiles"))
        row.addWidget(person.with_picture(face_icon(shown.face), 1.9 * em))
        return heading

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(_is_the_tables(event))
            return True
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            announce(self, self.accessibleName())
        woke = event.type() == QEvent.Type.WindowActivate and self._today != self._home.today()
        if (woke or event.type() in _REDRAWN) and self.isVisible():
            self._later.start()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif isinstance(self.page, GamePage) and self._home.is_newcomer:
            self.page.keep_the_mark()  # nobody is asked twice
            self.go_to("")
        elif self._name:
            self.go_to("")
        else:
            self.left.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.widget() and self.size() != self._built_for:
            self._later.start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.next_look.stop()
            self.visit.materials.let_go()
