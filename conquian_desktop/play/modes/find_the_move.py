"""One position in which to find a good move: a mistake tried again, or a puzzle."""

from collections.abc import Callable

from conquian_desktop.coach.review import Grade
from conquian_desktop.games.bots.bot import Hint, WeighedMove
from conquian_desktop.play.match import Match
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.play.new_games import branch
from conquian_desktop.rules.game import Move
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase


class FindTheMove(Mode):
    """A try is shown and judged but never made, so that it turns up no card."""

    depth, shows_result = 4, False

    def __init__(
        self,
        record: Record,
        deal: int,
        position: int,
        seat: int,
        *,
        title: Phrase,
        task: Phrase,
        best: Hint | None = None,
        equal: tuple[Move, ...] = (),
        any_win: bool = False,
        foil: WeighedMove | None = None,
        following: "Callable[[], FindTheMove] | None" = None,
        ended: "Callable[[FindTheMove], object] | None" = None,
    ) -> None:
        """`best` is the answer, in place of the coach's, and `equal` are moves as good as it.

        With `any_win`, so is every move that wins the deal. `foil` is the tempting wrong move.
        `ended` is called once, at the first try or look at the answer, which settles the attempt.
        """
        super().__init__(Match(branch(record, deal, position, seat), first_move=position))
        self.title, self.task, self.following = title, task, following
        self.tries, self.solved = 0, False
        self.foil, self._equal, self._any_win = foil, equal, any_win
        self._best, self._ended = best, ended

    @property
    def helped(self) -> bool:
        """Whether the answer has been shown."""
        return bool(self.match.notes.helped)

    def set_hint(self) -> Hint | None:
        return self._best

    def is_equal(self, move: Move) -> bool:
        """Whether the move is known to be good, whatever the coach makes of it."""
        game = self.match.sitting.game
        outcome = game.apply(self.state, move).table.outcome
        wins = self._any_win and outcome is not None and outcome.winner == self.viewer
        return wins or any(game.same_move(move, each) for each in self._equal)

    def note_try(self, grade: "Grade") -> None:
        if not self.solved:
            self.tries += 1
            self.solved = not grade.verdict.is_error
            self.keep()

    def keep(self) -> None:
        if self._ended and (self.tries or self.helped):
            ended, self._ended = self._ended, None
            ended(self)
