"""A lesson on the real table. Where it stands follows from the moves made, so undo works in it."""

from conquian_desktop.games.bots.bot import Hint
from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.registry import kit_of
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.guided import Guide, GuidedMode
from conquian_desktop.play.seats import Person, Script, Seat
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.written import Written
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_SECTION = "lessons"


def _key(lesson: Lesson) -> str:
    return f"{lesson.game.name}/{lesson.id}"


def finished_lessons(progress: Progress, game: str) -> list[bool]:
    """For each lesson of the game's course."""
    ticked = progress.section(_SECTION)
    return [ticked.get(_key(lesson)) is True for lesson in kit_of(game).course.lessons]


class LessonMode(GuidedMode):
    shows_result = False

    def __init__(self, game: str, number: int, progress: Progress | None = None) -> None:
        self.number = number
        self._progress = progress
        self.course = kit_of(game).course.lessons
        self.lesson = self.course[number]
        sitting = self.lesson.sitting()
        others = sitting.options.players - 1
        notes = Notes(players=(Player(human=True), *[Player(level="easy")] * others))
        seats: tuple[Seat, ...] = (Person(), *(Script(self._reply) for _ in range(others)))
        super().__init__(Match(Record(sitting, notes), seats, len(self.lesson.before)))

    @property
    def solved(self) -> int:
        return len(self.match.own_moves)

    @property
    def task(self) -> Task | None:
        return next(iter(self.lesson.tasks[self.solved :]), None)

    @property
    def to_move(self) -> int | None:
        return super().to_move if self.task or self._reply() else None

    def objection(self, move: Move) -> Phrase | None:
        return self.task.correction if self.task and not self.task.accepts(move) else None

    def set_hint(self) -> Hint | None:
        finish = Phrase("Like this. Now finish the move.")
        return Hint(self._read(self.task.solution), finish) if self.task else None

    def guide(self, playing_back: bool, to_turn: bool = False) -> Guide:
        # A task's words stay until the answer to it has been played back.
        answering = playing_back or self.to_move not in (None, self.viewer)
        tasks = self.lesson.tasks[max(self.solved - answering, 0) :]
        words = Phrase(
            "Lesson {number} of {count}: {title}\n{text}",
            number=self.number + 1,
            count=len(self.course),
            title=self.lesson.title,
            text=tasks[0].words if tasks else self.lesson.moral,
        )
        if not tasks and self.number + 1 == len(self.course):
            return Guide(words)
        onward = None if tasks else Phrase("Next lesson")
        return Guide(words, onward, leave=Phrase("Leave the tutorial"))

    def following(self) -> "LessonMode | None":
        if self.number + 1 == len(self.course):
            return None
        return LessonMode(self.lesson.game.name, self.number + 1, self._progress)

    def keep(self) -> None:
        progress, key = self._progress, _key(self.lesson)
        if progress and not self.task and key not in progress.section(_SECTION):
            progress.put(_SECTION, key, True)

    def _reply(self) -> Move | None:
        replies = [reply for task in self.lesson.tasks[: self.solved] for reply in task.replies]
        due = replies[self.position - len(self.lesson.before) - self.solved :]
        return self._read(due[0]) if due else None

    def _read(self, written: Written) -> Move:
        return self.match.sitting.game.read_move(written, self.match.sitting.options)
