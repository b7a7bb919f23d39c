"""Lessons on the real table. The game in play waits, and comes back afterwards."""

from PySide6.QtCore import QObject, Signal

from conquian_desktop.bots.bot import Hint
from conquian_desktop.play.session import Session
from conquian_desktop.play.stage import YOU
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.written import Written
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from conquian_desktop.teaching.course import Lesson, Task, all_lessons
from conquian_desktop.words import Phrase


class Tutor(QObject):
    """Where a lesson stands follows from the moves made, so undo works in it too."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._waiting = session.record
        self._lessons = all_lessons()
        self._number = 0
        self._shown: Phrase | None = None
        session.changed.connect(self._follow)

    @property
    def lesson(self) -> Lesson:
        return self._lessons[self._number]

    @property
    def set_moves(self) -> int:
        return len(self.lesson.before)

    @property
    def _moves(self) -> list[Move]:
        return self._session.sitting.moves[self.set_moves :]

    @property
    def _solved(self) -> int:
        return sum(move.seat == YOU for move in self._moves)

    @property
    def task(self) -> Task | None:
        return next(iter(self.lesson.tasks[self._solved :]), None)

    @property
    def has_next(self) -> bool:
        following = self._lessons[self._number + 1 : self._number + 2]
        return any(lesson.game == self.lesson.game for lesson in following)

    @property
    def words(self) -> Phrase:
        course = [lesson for lesson in self._lessons if lesson.game == self.lesson.game]
        return Phrase(
            "Lesson {number} of {count}: {title}\n{text}",
            number=course.index(self.lesson) + 1,
            count=len(course),
            title=self.lesson.title,
            text=self.task.words if self.task else self.lesson.moral,
        )

    def begin(self, number: int) -> None:
        self._number, self._shown = number, None
        self._session.guide = self
        players = (self._waiting.notes.players[YOU], Player(level="easy"))
        self._session.open(Record(self.lesson.sitting(), Notes(players=players)))

    def go_on(self) -> None:
        self.begin(self._number + 1)

    def end(self) -> None:
        self._session.changed.disconnect(self._follow)
        self._session.guide = None
        self._session.open(self._waiting)

    @property
    def done(self) -> bool:
        return self.task is None

    def objection(self, move: Move) -> Phrase | None:
        assert self.task is not None
        return None if self.task.accepts(move) else self.task.correction

    def reply(self) -> Move | None:
        tasks = self.lesson.tasks[: self._solved]
        replies = [reply for task in tasks for reply in task.replies]
        due = replies[len(self._moves) - self._solved :]
        return self._read(due[0]) if due else None

    def hint(self) -> Hint:
        assert self.task is not None
        return Hint(self._read(self.task.solution), Phrase("Like this. Now finish the move."))

    def _read(self, written: Written) -> Move:
        sitting = self._session.sitting
        return sitting.game.read_move(written, sitting.options)

    def _follow(self) -> None:
        settled = not self._session.teller.telling and self.reply() is None
        if self._shown is None or (settled and self.words != self._shown):
            self._shown = self.words
            self.changed.emit()
