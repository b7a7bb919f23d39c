"""Changing what is on the table: new games, records, replays and lessons."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from conquian_desktop.play import new_games
from conquian_desktop.play.keeper import Keeper
from conquian_desktop.storage.files import cause_of, write_whole
from conquian_desktop.storage.records import BadRecord, Record, load_record, record_bytes
from conquian_desktop.ui.panels.notice_bar import Notice
from conquian_desktop.ui.window.main_window import MainWindow
from conquian_desktop.words import Phrase

if TYPE_CHECKING:
    from conquian_desktop.play.tutor import Tutor
    from conquian_desktop.ui.window.replay_controls import Replaying


class Games(QObject):
    def __init__(self, window: MainWindow, keeper: Keeper) -> None:
        super().__init__(window)
        self._window = window
        self._session = window.session
        self._keeper = keeper
        self.replaying: Replaying | None = None
        self.tutor: Tutor | None = None
        window.commands["review"].triggered.connect(self.review)
        window.commands["other_seat"].triggered.connect(self._from_next_seat)

    @property
    def on_show(self) -> tuple[Record, int]:
        """The record and the deal that the player is looking at."""
        if self.replaying:
            return self.replaying.replay.record, self.replaying.replay.deal
        return self._session.record, len(self._session.sitting.deals) - 1

    def play(self, record: Record) -> None:
        self._end_replay()
        self.end_lesson()
        self._session.open(record)
        self._window.view.setFocus()

    def open_file(self, path: Path) -> None:
        try:
            record = load_record(path)
        except BadRecord as bad:
            self._window.notices.tell(
                Phrase("{file} can't be opened. {cause}", file=path.name, cause=bad.with_place)
            )
            return
        record.notes.id = new_games.fresh_id()
        self.open_record(record)

    def open_record(self, record: Record) -> None:
        if record.sitting.finished:
            self.replay(record)
        elif record.notes.id == self._session.record.last_game().notes.id:
            self.back_to_game()  # the history's copy of the game in play is older
        else:
            self.play(record)

    def save_file(self, path: Path) -> None:
        try:
            write_whole(path, record_bytes(self.on_show[0]))
        except OSError as error:
            unsaved = Phrase(
                "{file} can't be saved: {cause}", file=path.name, cause=cause_of(error)
            )
            self._window.notices.tell(unsaved)

    def replay(self, record: Record, deal: int = 0) -> None:
        from conquian_desktop.ui.window.replay_controls import Replaying

        self._end_replay()
        self.end_lesson()
        self._session.pause()
        self.replaying = Replaying(self._window, record, deal)
        self.replaying.bar.leave.clicked.connect(self.back_to_game)
        self.replaying.bar.play_on.clicked.connect(self._play_on)

    def review(self) -> None:
        self.replay(*self.on_show)

    def back_to_game(self) -> None:
        self._end_replay()
        self._session.resume()
        self._window.view.setFocus()

    def _end_replay(self) -> None:
        replaying, self.replaying = self.replaying, None
        if replaying:
            replaying.close()

    def _play_on(self) -> None:
        assert self.replaying is not None
        self._practise(new_games.branch(*self.on_show, self.replaying.replay.position))

    def _from_next_seat(self) -> None:
        self._practise(new_games.from_next_seat(*self.on_show))

    def _practise(self, record: Record) -> None:
        self.play(record)
        self._session.say(Phrase("This is practice: it won't count in your statistics."))

    def offer_tutorial(self) -> None:
        preferences = self._window.preferences

        def offered() -> None:
            preferences.change(tutorial_offered=True)

        if not preferences.now.tutorial_offered:
            offer = Phrase("New to Conquian? Learn it on this table in five minutes.")
            self._window.notices.post(
                Notice(offer, Phrase("Teach me"), self.teach, Phrase("No, thanks"), offered)
            )

    def teach(self, lesson: int = 0) -> None:
        from conquian_desktop.play.tutor import Tutor

        self._end_replay()
        self._window.preferences.change(tutorial_offered=True)
        self._window.notices.clear()
        if self.tutor is None:
            self._keeper.keeping = False
            self.tutor = Tutor(self._session)
            self.tutor.changed.connect(self._show_lesson)
        self.tutor.begin(lesson)
        self._window.view.setFocus()

    def _show_lesson(self) -> None:
        tutor = self.tutor
        assert tutor is not None
        action, act = None, None
        if tutor.done and tutor.has_next:
            action, act = Phrase("Next lesson"), tutor.go_on
        leave = (
            Phrase("Back to the game")
            if tutor.done and not tutor.has_next
            else Phrase("Leave the tutorial")
        )
        self._window.notices.clear()
        self._window.notices.post(Notice(tutor.words, action, act, leave, self.end_lesson))

    def end_lesson(self) -> None:
        tutor, self.tutor = self.tutor, None
        if tutor:
            tutor.end()
            self._window.notices.clear()
            self._keeper.keeping = True
