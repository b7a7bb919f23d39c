"""Hints: the expert's move laid out for the person to finish, and the next best beside it."""

from collections.abc import Callable

from conquian_desktop.games.bots.bot import Hint, WeighedMove
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.presentation.background import Request
from conquian_desktop.presentation.coaching.mid_turn import carries_on, hint_for
from conquian_desktop.presentation.table.coach_rows import ChoiceRow, CoachStatus
from conquian_desktop.presentation.table.presenter import TURN_PROMPT
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.table_state import Offered
from conquian_desktop.words import Phrase

_TOPIC = "hint"
MOST_CHOICES = 3


class Hints:
    """Asks the thinking process for a hint, lays it out, and steps through its choices."""

    def __init__(
        self, session: TableSession, take_back: Callable[[], None], shown: Callable[[], None]
    ) -> None:
        """`take_back` returns a move that the coach is holding. `shown` follows each hint."""
        self._session, self._take_back, self._shown = session, take_back, shown
        self._hint: Hint | None = None  # while its choices are on show
        self._said: tuple[Phrase, Hint, WeighedMove | None] | None = None
        self.status: CoachStatus | None = None

    @property
    def on_show(self) -> tuple[Hint, WeighedMove | None] | None:
        """The hint whose sentence is on the table, with a move that is clearly worse."""
        said = self._said
        return said[1:] if said and said[0] is self._session.table_state.remark else None

    def ask(self) -> None:
        """Asking again goes on to the next choice."""
        session = self._session
        if self.status:
            self.choose((self.status.chosen + 1) % len(self.status.choices))
            return
        self._take_back()
        session.hurry()
        table = session.table_state
        if table.waits_to_turn:
            session.say(TURN_PROMPT)
        if not table.your_turn:
            return
        with session.change():  # a card that was about to pass itself now stays
            session.drop_pending()
        mode = session.mode
        if hint := mode.set_hint():
            self._show((hint, mode.foil if isinstance(mode, FindTheMove) else None))
        else:
            arguments = session.mode.match.sitting.game.name, table.draft
            session.worker.ask(Request(_TOPIC, hint_for, arguments, self._show))

    def _show(self, found: tuple[Hint, WeighedMove | None] | None) -> None:
        session, table = self._session, self._session.table_state
        if found is None:
            session.say(Phrase("The computer could not think of a hint. Please try again."))
            return
        hint, turn = found[0], table.drafts[0].draft
        draft, pointer = turn.preview(hint.move)
        undoes = table.touched and not carries_on(table.draft, hint.move)
        instead = Phrase("{advice} (Undo brings back what you had laid.)", advice=hint.reason)
        with session.change():
            session.accept(draft)
            table.pointer = pointer
            self._said = instead if undoes else hint.reason, *found
            session.speak(table.kit.narrator.move_title(turn.view, hint.move))
            session.say(self._said[0])
            if session.options.hint_choices and session.mode.shows_result and len(hint.choices) > 1:
                rows = (
                    ChoiceRow(table.kit.narrator.move_title(turn.view, choice.move), choice.chances)
                    for choice in hint.choices[:MOST_CHOICES]
                )
                self._hint, self.status = hint, CoachStatus(choices=tuple(rows))
            session.mode.match.note_hint()
            session.modes.save()
            self._shown()

    def choose(self, number: int) -> None:
        if self.status:
            with self._session.change():
                self.status = self.status._replace(chosen=number)
                self.preview(number)
                self._session.say(self._remark(number))

    def preview(self, number: int | None) -> None:
        """Lay one of the choices out; with None, the chosen one again."""
        if self._hint and self.status:
            table, number = (
                self._session.table_state,
                self.status.chosen if number is None else number,
            )
            with self._session.change():
                move = self._hint.choices[number].move
                draft, table.pointer = table.drafts[0].draft.preview(move)
                table.drafts[-1], table.remark = Offered(draft), self._remark(number)
                table.lifted = []
                table.lay()

    def drop(self) -> None:
        self._session.worker.forget(_TOPIC)
        self._hint = self.status = None

    def _remark(self, number: int) -> Phrase:
        assert self._hint
        best, choice = self._hint.choices[0], self._hint.choices[number]
        if number == 0:
            return self._hint.reason
        if best.chances.value - choice.chances.value <= choice.error:
            return Phrase("This is about as good as the best move.")
        return Phrase("This is not as good as the best move.")
