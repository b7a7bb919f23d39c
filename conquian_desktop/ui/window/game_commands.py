"""Entering modes: new games, records, replays, practice, lessons and the home page."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, QSignalBlocker, QTimer, Signal

from conquian_desktop.desktop.saver import GameSaver
from conquian_desktop.play import new_games
from conquian_desktop.play.ladder import mark_rungs
from conquian_desktop.play.modes.guided import Guide
from conquian_desktop.play.modes.mode import Replay
from conquian_desktop.play.modes.stack import mode_for
from conquian_desktop.presentation.home.activities import Activities
from conquian_desktop.presentation.table.snapshot import ReplayStatus
from conquian_desktop.storage.files import cause_of, write_whole
from conquian_desktop.storage.records import BadRecord, Record, load_for_window, record_bytes
from conquian_desktop.ui.panels.notice_bar import Notice
from conquian_desktop.ui.window.home_controls import HomeControls
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.ui.window.replay_controls import ReplayControls
from conquian_desktop.words import Phrase, Plural

_BEFORE_REVIEW = 5000  # milliseconds
_FIRST_GAME = {"ar": "konkan"}  # by language, where it is not the usual one


class GameCommands(QObject):
    _progressed = Signal()

    def __init__(self, window: MainWindow, saver: GameSaver) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._saver = saver
        self._serial = -1
        self._rung: Notice | None = None  # it goes with the table that it was won at
        self.replay_controls: ReplayControls | None = None
        window.commands["home"].triggered.connect(self._toggle_home)
        window.commands["review"].triggered.connect(self.review)
        window.commands["other_seat"].triggered.connect(self._from_next_seat)
        window.model.updated.connect(self._follow_mode)
        # Not at once: the end of the deal is still to be played back.
        self._review_timer = QTimer(self, singleShot=True, interval=_BEFORE_REVIEW)
        self._review_timer.timeout.connect(lambda: self.activities.review_games())
        self._saver.filed.connect(self._review_timer.start)
        window.closing.connect(self._review_timer.stop)

    @property
    def on_show(self) -> tuple[Record, int]:
        """The record and the deal that are on the table."""
        return self._session.mode.match.record, self._session.mode.deal

    def play(self, record: Record) -> None:
        with self._session.change():
            self._session.enter(mode_for(record))
            if record.notes.practice:
                self._session.say(Phrase("This is practice: it won't count in your statistics."))

    def open_file(self, path: Path) -> None:
        try:
            record = load_for_window(path)
        except BadRecord as bad:
            cannot = Phrase("{file} can't be opened. {cause}", file=path.name, cause=bad.with_place)
            self._window.notices.say(cannot)
            return
        record.notes.id = new_games.fresh_id()
        self.open_record(record)

    def open_record(self, record: Record, seat: int | None = None) -> None:
        """A finished game is replayed, from `seat` if that is given."""
        if record.sitting.finished:
            self._session.enter(Replay(record, viewer=seat))
        elif record.notes.id == self._session.modes.live.match.record.last_game().notes.id:
            self._session.modes.leave_all()  # the history's copy of the game in play is older
            self._session.lay_table()
        else:
            self.play(record)

    def save_file(self, path: Path) -> None:
        try:
            write_whole(path, record_bytes(self.on_show[0]))
        except OSError as error:
            unsaved = Phrase(
                "{file} can't be saved: {cause}", file=path.name, cause=cause_of(error)
            )
            self._window.notices.say(unsaved)

    def review(self) -> None:
        self._session.enter(Replay(*self.on_show, self._session.mode.viewer))

    def play_on(self) -> None:
        mode = self._session.mode
        self.play(new_games.branch(*self.on_show, mode.position, mode.viewer))
        if len(mode.match.people) > 1:
            alone = Phrase("This is practice: the computer plays the other people's cards.")
            self._window.notices.say(alone)

    def _from_next_seat(self) -> None:
        self.play(new_games.from_next_seat(*self.on_show))

    def offer_tutorial(self) -> None:
        """Before the first deal of a launch. The offer stands until it is taken or declined."""
        preferences = self._window.preferences
        never_chose = not (preferences.now.tutorial_offered or preferences.now.house_rules)
        if never_chose and (game := _FIRST_GAME.get(QLocale().name().partition("_")[0])):
            with QSignalBlocker(preferences):  # there is no table yet to follow it
                preferences.change(game=game)

    def teach(self, game: str = "", lesson: int = 0) -> None:
        self._window.preferences.change(tutorial_offered=True)
        self._window.notices.clear()
        self.activities.teach(game or self._window.model.snapshot.game, lesson)

    def show_home(self, page: str = "") -> None:
        self.home_controls.open(page)

    def _toggle_home(self) -> None:
        if self.home_controls.home.isVisible():
            self.home_controls.close()
        else:
            self.show_home()

    @cached_property
    def activities(self) -> "Activities":
        return Activities(self._session, self._saver, self._progressed.emit)

    @cached_property
    def home_controls(self) -> "HomeControls":
        controls = HomeControls(self._window, self._saver, self.activities)
        self._progressed.connect(controls.home.refresh_soon)
        return controls

    def _mark_rungs(self, record: Record) -> None:
        if beaten := set(mark_rungs(self._saver.profiles, record)):
            marked = Plural(
                "That win marks {n} opponent as beaten on your ladder.",
                "That win marks {n} opponents as beaten on your ladder.",
                len(beaten),
            )
            self._rung = Notice(marked, Phrase("The ladder"), partial(self.show_home, "ladder"))
            self._window.notices.post(self._rung)

    def _decline_tutorial(self) -> None:
        self._window.preferences.change(tutorial_offered=True)
        self._window.notices.pin(None)

    def _go_on(self, guide: Guide) -> None:
        if guide.page:
            self.show_home(guide.page)
        else:
            self._session.modes.next_deal()
            self._session.lay_table()

    def _standing_notice(self) -> Notice | None:
        """A guided mode's words, or else the offer of the lessons of the game on the table."""
        mode = self._session.mode
        if guide := self._window.model.snapshot.guide:
            go_on = partial(self._go_on, guide)
            return Notice(guide.words, guide.action, go_on, guide.leave, self._session.leave)
        if self._window.preferences.now.tutorial_offered or not mode.counts:
            return None
        offer = Phrase("New to {game}? Learn it on this table in five minutes.")
        offer = offer.fill(game=mode.match.sitting.game.title)
        no = Phrase("No, thanks")
        return Notice(offer, Phrase("Teach me"), self.teach, no, self._decline_tutorial)

    def _follow_mode(self) -> None:
        window, mode, snapshot = self._window, self._session.mode, self._window.model.snapshot
        window.notices.pin(self._standing_notice())
        if snapshot.serial != self._serial:
            window.notices.withdraw(self._rung)
        if snapshot.result and mode.counts and mode.match.sitting.standing.winners:
            self._mark_rungs(mode.match.record)
        if self.replay_controls and self.replay_controls.review.mode is not mode:
            self.replay_controls.close()
            self.replay_controls = None
        if isinstance(mode, Replay) and snapshot.replay:
            self.replay_controls = self.replay_controls or self._open_replay(mode, snapshot.replay)
            self.replay_controls.bar.show_status(snapshot.replay, snapshot.viewer)
        elif snapshot.serial != self._serial:
            window.view.setFocus()
        self._serial = snapshot.serial

    def _open_replay(self, mode: Replay, status: ReplayStatus) -> "ReplayControls":
        controls = ReplayControls(self._window, mode, status)
        controls.bar.leave.clicked.connect(self._session.leave)
        controls.bar.play_on.clicked.connect(self.play_on)
        return controls
