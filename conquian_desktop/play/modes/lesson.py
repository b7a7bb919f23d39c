"""A lesson on the real table. Where it stands follows from the moves made, so undo works in it."""

from conquian_desktop.games.bots.bot import Hint
from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.registry import kit_of
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.guided import Guide, GuidedMode, Onward
from conquian_desktop.play.progress_kits import seated
from conquian_desktop.play.seats import Person, Script, Seat
from conquian_desktop.play.your_game import YourGame
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.written import Written
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profile
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_SECTION = "lessons"
_OTHERS = ("rabbit", "fox", "tortoise")  # the middle one is a partner


def _key(lesson: Lesson) -> str:
    return f"{lesson.game.name}/{lesson.id}"


def lessons_of(yours: YourGame) -> tuple[Lesson, ...]:
    return kit_of(yours.game).course.lessons(yours.options)


def finished_lessons(progress: Progress, yours: YourGame) -> list[bool]:
    """For each lesson of the course."""
    ticked = progress.section(_SECTION)
    return [ticked.get(_key(lesson)) is True for lesson in lessons_of(yours)]


class LessonMode(GuidedMode):
    """The other seats follow the lesson's script, or in a whole deal think for themselves."""

    def __init__(self, yours: YourGame, number: int, progress: Progress | None = None) -> None:
        self.yours, self.number, self._progress = yours, number, progress
        self.course = lessons_of(self.yours)
        self.lesson = self.course[number]
        self.shows_progress = self.lesson.shows_progress
        sitting = self.lesson.sitting()
        others = _OTHERS[: sitting.options.players - 1]
        scripted: tuple[Seat, ...] = (Person(), *(Script(self._reply) for _ in others))
        record = Record(sitting, Notes(players=seated(Profile(""), others)))
        seats = () if self.lesson.advice else scripted
        super().__init__(Match(record, seats, len(self.lesson.before)))

    @property
    def shows_result(self) -> bool:  # type: ignore[override]
        return self.lesson.scored

    @property
    def solved(self) -> int:
        return len(self.match.own_moves)

    @property
    def task(self) -> Task | None:
        return next(iter(self.lesson.tasks[self.solved :]), None)

    @property
    def finished(self) -> bool:
        return bool(self.match.sitting.outcome) if self.lesson.advice else not self.task

    @property
    def to_move(self) -> int | None:
        return super().to_move if not self.finished or self._reply() else None

    def objection(self, move: Move) -> Phrase | None:
        return self.task.correction if self.task and not self.task.accepts(move) else None

    def set_hint(self) -> Hint | None:
        finish = Phrase("Like this. Now finish the move.")
        return Hint(self._read(self.task.solution), finish) if self.task else None

    def guide(self, playing_back: bool, to_turn: bool = False) -> Guide:
        text = self._instruction(playing_back, to_turn)
        words = Phrase(
            "Lesson {number} of {count}: {title}\n{text}",
            number=self.number + 1,
            count=len(self.course),
            title=self.lesson.title,
            text=text or self.lesson.moral,
        )
        title = Phrase("{game}: lessons", game=self.yours.preset.title)
        leads_on = not (text or self.lesson.scored or self._is_last)  # a result has its own button
        return Guide(words, Phrase("Next lesson") if leads_on else None, title=title)

    def _instruction(self, playing_back: bool, to_turn: bool) -> Phrase | None:
        """None once the lesson is seen to be over."""
        answering = playing_back or self.to_move not in (None, self.viewer)
        turn = Phrase("Click the stock, or press Space, to turn up a card.")
        if advice := self.lesson.advice:
            if answering or not (self.finished or self.to_move == self.viewer):
                return Phrase("Watch what the others lay and let go: it tells you what they need.")
            return None if self.finished else turn if to_turn else advice(self.state.view(0))
        if to_turn and self.task:
            return self.task.turning or turn
        # A task's words stay until the answer to it has been played back.
        tasks = self.lesson.tasks[max(self.solved - answering, 0) :]
        if tasks and tasks[0].turning and playing_back and not self.solved:
            return tasks[0].turning  # while the cards are dealt
        return tasks[0].words if tasks else None

    @property
    def _is_last(self) -> bool:
        return self.number + 1 == len(self.course)

    @property
    def ends_the_course(self) -> bool:
        return self._is_last and self.finished

    def onward(self) -> Onward:
        if self._is_last:
            return Onward(Phrase("You have finished the lessons."), Phrase("Home"))
        return Onward(Phrase("Fewer points are better."), Phrase("Next lesson"))

    def following(self) -> "LessonMode | None":
        return None if self._is_last else LessonMode(self.yours, self.number + 1, self._progress)

    def keep(self) -> None:
        progress, key = self._progress, _key(self.lesson)
        if progress and self.finished and key not in progress.section(_SECTION):
            progress.put(_SECTION, key, True)

    def _reply(self) -> Move | None:
        replies = [reply for task in self.lesson.tasks[: self.solved] for reply in task.replies]
        due = replies[self.position - len(self.lesson.before) - self.solved :]
        if not due:
            return None
        return self._read(due[0](self.match.sitting.state.table) if callable(due[0]) else due[0])

    def _read(self, written: Written) -> Move:
        return self.match.sitting.game.read_move(written, self.match.sitting.options)
