"""A puzzle on the table, over the game in play."""

from typing import Any

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.bot import Hint, WeighedMove
from conquian_desktop.play import puzzles
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.progress_kits import progress_kits, seated
from conquian_desktop.play.puzzles import Mined, Mistake, Puzzle
from conquian_desktop.rules.game import View
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.profiles import Profiles
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_OPPONENTS = ("fox", "owl", "wolf", "coyote")


def explain(game: str, view: View[Any], best: WeighedMove, wrong: WeighedMove) -> Phrase:
    """For the thinking process. The coach's reasons are not stored, so they never go stale."""
    return advice.explain(game, view, best, wrong).sentence


class PuzzleMode(FindTheMove):
    """Making one may raise `HistoryError`, `BadRecord` or `IndexError`, if its game is damaged."""

    def __init__(self, puzzle: Puzzle, profiles: Profiles) -> None:
        self.puzzle, self._progress = puzzle, profiles.progress()
        self.choices: tuple[WeighedMove, ...] = ()  # by the deep search
        self.reason = Phrase("This is the best move.")  # until the coach has given its own
        if isinstance(puzzle, Mined):
            self._set_mined(puzzle, profiles)
        else:
            self._set_mistake(puzzle, profiles)

    def _set_mined(self, puzzle: Mined, profiles: Profiles) -> None:
        sitting, theme = puzzle.sitting(), progress_kits()[puzzle.game].themes[puzzle.theme]
        seat = sitting.to_move or 0
        person, *others = seated(profiles.current, _OPPONENTS[: sitting.options.players - 1])
        self.choices, self.withheld = puzzle.choices(), theme.withheld
        super().__init__(
            Record(sitting, Notes(players=(*others[:seat], person, *others[seat:]))),
            0,
            len(puzzle.moves),
            seat,
            title=Phrase(
                "Puzzle: {theme} {stars}", theme=theme.title, stars="★" * puzzle.difficulty
            ),
            task=theme.task,
            equal=tuple(choice.move for choice in self.choices[: puzzle.equal]),
            any_win=True,
            moral=theme.moral,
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
        return Hint(self.choices[0].move, self.reason, self.choices) if self.choices else None

    def use_reason(self, reason: Phrase | None) -> None:
        self.reason = reason or self.reason

    def _keep(self, ended: FindTheMove) -> None:
        right = self.solved and self.tries == 1 and not self.helped
        puzzles.keep_attempt(self._progress, self.puzzle, right)
