"""A puzzle on the table, over the game in play."""

from conquian_desktop.games.bots.bot import Hint, WeighedMove
from conquian_desktop.games.bots.principles import OTHER, Reason
from conquian_desktop.play import puzzles
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.play.puzzles import Mined, Mistake, Puzzle
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_OPPONENTS = ("fox", "owl", "wolf", "coyote")


class PuzzleMode(FindTheMove):
    """Every puzzle sets the same task, so that nothing but the cards tells the answer.

    Making one may raise `HistoryError`, `BadRecord` or `IndexError`, if its game is damaged.
    """

    def __init__(self, puzzle: Puzzle, profiles: Profiles, drill: Phrase | None = None) -> None:
        """`drill` is the name of the principle that is being drilled."""
        self.puzzle, self.drill, self._progress = puzzle, drill, profiles.progress()
        self.choices: tuple[WeighedMove, ...] = ()  # by the deep search
        # The coach's reasons are not stored, so they never go stale.
        self._reason = Reason(OTHER, Phrase("This is the best move."))
        if isinstance(puzzle, Mined):
            self._set_mined(puzzle, profiles)
        else:
            self._set_mistake(puzzle, profiles)
        self.withheld = progress_kits()[self.match.sitting.game.name].withheld
        if drill:
            self.title = Phrase("Drill: {principle}", principle=drill)
            if isinstance(puzzle, Mined):
                self.task = Phrase("Find the best move. The principle doesn't always apply!")

    def _set_mined(self, puzzle: Mined, profiles: Profiles) -> None:
        sitting = puzzle.sitting()
        seat = sitting.to_move or 0
        person, *others = seated(profiles.current, _OPPONENTS[: sitting.options.players - 1])
        self.choices = puzzle.choices()
        super().__init__(
            Record(sitting, Notes(players=(*others[:seat], person, *others[seat:]))),
            0,
            len(puzzle.moves),
            seat,
            title=Phrase("Puzzle {stars}", stars="★" * puzzle.difficulty),
            task=Phrase("Find the best move."),
            foil=self.choices[puzzle.equal],
            equal=tuple(choice.move for choice in self.choices[: puzzle.equal]),
            any_win=True,
            ended=self._keep,
        )

    def _set_mistake(self, puzzle: Mistake, profiles: Profiles) -> None:
        record, seat = profiles.history().record(puzzle.entry), puzzle.entry.seat
        if record.sitting.deals[puzzle.deal].moves[puzzle.position].seat != seat:
            raise IndexError(puzzle.position)
        super().__init__(
            record,
            puzzle.deal,
            puzzle.position,
            seat,
            title=Phrase("Puzzle: from one of your games"),
            task=Phrase("You went wrong here. Find a better move."),
            ended=self._keep,
        )

    def set_hint(self) -> Hint | None:
        if not self.choices:
            return None
        principle, sentence = self._reason
        return Hint(self.choices[0].move, sentence, self.choices, principle)

    def use_reason(self, reason: Reason | None) -> None:
        self._reason = reason or self._reason

    def _keep(self, ended: FindTheMove) -> None:
        right = self.solved and self.tries == 1 and not self.helped
        puzzles.keep_attempt(self._progress, self.puzzle, right)
