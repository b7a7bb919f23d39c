"""The flow of play on the table."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from conquian_desktop.games.table.draft import Assistance, Draft
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import Zone
from conquian_desktop.play.modes.mode import Mode
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.presentation.background import NewTimer, Requests
from conquian_desktop.presentation.table.clock import Clock
from conquian_desktop.presentation.table.opponents import Opponents
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.passing import automatic_pass, turns_by_hand
from conquian_desktop.presentation.table.playback import time_to_deal, time_to_see
from conquian_desktop.presentation.table.presenter import present
from conquian_desktop.presentation.table.publisher import Publisher
from conquian_desktop.presentation.table.results import win_of
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.presentation.table.table_state import Offered, TableState
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase

# In milliseconds.
_BEAT = 700  # at least, before a useless card passes itself
_GLANCE = 500  # at most, in which a card that has just come can't have been seen


class TableSession:
    """The table of the mode on top: it takes intents, makes the moves and plays them back.

    Each intent runs inside `change`, which ends in one snapshot for the window.
    """

    table_state: TableState

    def __init__(
        self,
        modes: ModeStack,
        worker: Requests,
        new_timer: NewTimer,
        show: Callable[[Snapshot], None],
    ) -> None:
        self.modes = modes
        self.worker = worker
        self.options = TableOptions()
        self._publisher = Publisher(self.snapshot, show)
        self.change = self._publisher.change
        self._opponents = Opponents(worker, self._on_opponents_move)
        self._clock = clock = Clock(new_timer)
        self._step_timer = clock.new_timer(self._next_step)
        self._pass_timer = clock.new_timer(self._auto_pass)
        self._glance_timer = clock.new_timer(lambda: None)
        self._laid: list[Mode] = []  # the stack as the table last found it
        self._set_aside: TableState | None = None  # while a mode interrupts it

    @property
    def assistance(self) -> Assistance:
        return self.options.assistance_in(self.mode)

    @property
    def card_is_new(self) -> bool:
        """Whether the face-up card came too lately for a gesture to be meant for it."""
        return self._glance_timer.running

    @property
    def mode(self) -> Mode:
        return self.modes.top

    def snapshot(self) -> Snapshot:
        """The table as it stands, without what has only just happened."""
        return present(self.table_state, self.options, self._pass_timer.running)

    def enter(self, mode: Mode) -> None:
        if not mode.interrupts:
            self._set_aside = None
        elif not self.mode.interrupts:
            self._set_aside = self.table_state
        self.modes.enter(mode)
        self.lay_table()

    def leave(self) -> None:
        """After an interruption the table is as it was left, with any turn half built."""
        table, self._set_aside = self._set_aside, None
        self.modes.leave()
        if table is None or table.mode is not self.mode:
            self.lay_table()
            return
        with self.change():
            self.stop()
            self.table_state = table
            self._think()
            self._show_steps(0)

    def next_deal(self) -> None:
        if self.table_state.over and self.mode.shows_result:
            self.modes.next_deal()
            self.lay_table()

    def skip_to_result(self) -> None:
        """Once every person is out, have the rest of the match played unseen."""
        if self.table_state.people_are_out:
            self.stop()
            self._opponents.play_out(self.mode.match.record, self._on_played_out)
            self.say(Phrase("Playing out the rest of the match…"))

    def _on_played_out(self) -> None:
        self.lay_table()
        self.modes.save()

    def lay_table(self) -> None:
        """Gather the cards up, and lay out the top mode."""
        with self.change():
            self.stop()
            self._publisher.spoken, self._publisher.sounds = [], []  # of a table never shown
            for mode in set(self._laid) - set(self.modes.modes):
                mode.end()
            self._laid = list(self.modes.modes)
            self.mode.resume()
            self.table_state = table = TableState(self.mode)
            self._opponents.warm_up(self.mode.match.sitting.game.name)
            self._think()
            if table.fresh_deal:
                table.rewind(len(table.story[0]))
            elif not self.mode.shows_result and turns_by_hand(table, self.options):
                table.rewind(1)  # a lesson begins with the turn of its card
            self._show_steps(1)
            if table.fresh_deal and self._step_timer.running:
                self._step_timer.start(time_to_deal(self.options.pause, bool(table.cut)))
            elif not self.options.auto_pass:
                self.drop_pending()  # nobody has just turned this card

    def stop(self) -> None:
        self._step_timer.stop()
        self._glance_timer.stop()
        self.drop_pending()

    def pause(self, reason: str) -> None:
        """Nothing moves until every reason, such as a dialog, has been taken back."""
        self._clock.pause(reason)

    def resume(self, reason: str) -> None:
        self._clock.resume(reason)

    def configure(self, options: TableOptions) -> None:
        before, self.options = self.options, options
        if self._publisher.shown and options != before:
            with self.change():
                if options.auto_pass and not before.auto_pass:
                    self.turn_card()
                    self._prepare_auto_pass()
                elif self._pass_timer.running and not automatic_pass(self.table_state, options):
                    self._pass_timer.stop()

    def cover(self) -> None:
        """The viewer is leaving the table, and anybody may come back to it."""
        if self.mode.match.keeps_secrets and not self.mode.covered:
            if self.mode.interrupts:
                self.modes.leave()
            self.lay_table()

    def uncover(self) -> None:
        table = self.table_state
        if table.waits_for_viewer:
            with self.change():
                self.mode.covered, table.last_looked = False, self.mode.viewer
                table.lay()
                self._go_on()

    def accept(self, draft: Draft, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        """Go on to a draft that the present one has offered."""
        table = self.table_state
        with self.change():
            self.drop_pending()
            table.lifted, table.remark, table.pointer = [], None, None
            if draft.move is None:
                table.drafts.append(Offered(draft))
                table.lay(moved, to)
            elif objection := self.mode.objection(draft.move):
                self.refuse(objection)
            else:
                self._try(draft.move, moved, to)

    def pass_card(self, draft: Draft) -> None:
        """A pass that also turns the next card, if that falls to the viewer."""
        self.table_state.turn_asked_at = self.mode.position
        self.accept(draft)

    def turn_card(self) -> None:
        table = self.table_state
        if table.waits_to_turn:
            with self.change():
                table.lifted, table.turn_asked_at = [], self.mode.position
                self._show_steps(1)

    def reset(self) -> None:
        if self.table_state.your_turn:
            self.accept(self.table_state.drafts[0].draft)
            del self.table_state.drafts[1:]

    def undo(self) -> None:
        table = self.table_state
        if table.can_undo and table.touched:
            table.drafts.pop()
            self.accept(table.drafts.pop().draft)
        elif table.can_undo:
            self.mode.match.undo(lambda: automatic_pass(table, self.options) is not None)
            self._jump()

    def redo(self) -> None:
        if self.mode.playable and self.mode.match.can_redo:
            self.mode.match.redo()
            self._jump()

    def hurry(self, others_too: bool = False) -> None:
        """Catch up with the game, if it is only the playback that the viewer is waiting for."""
        table = self.table_state
        waits = others_too or table.turn_is_next or self.mode.state.table.outcome
        if waits and self._step_timer.running:
            with self.change():
                self._show_steps(len(table.playback.waiting))

    def say(self, sentence: Phrase) -> None:
        with self.change():
            self.table_state.remark = sentence
            self.speak(sentence)

    def speak(self, sentence: Phrase) -> None:
        """For a screen reader alone."""
        self._publisher.spoken.append(sentence)

    def refuse(self, sentence: Phrase) -> None:
        self._publisher.sounds.append("refuse")
        self.say(sentence)

    def announce(self, steps: list[MoveStep]) -> None:
        """Speak and sound steps that have just come on show."""
        self._publisher.spoken += (
            s.sentence for s in steps if not (s.private and self.mode.covered)
        )
        self._publisher.sounds += (step.sound for step in steps[-1:])

    def drop_pending(self) -> None:
        """What was on its way, such as a pass, was for another position."""
        self._pass_timer.stop()

    def _think(self) -> None:
        self._opponents.think(self.mode)

    def _jump(self) -> None:
        with self.change():
            self.stop()
            mode, seat = self.mode, self.mode.to_move
            if (seat in mode.match.people and seat != mode.viewer) or mode.state.table.outcome:
                mode.resume()
            self.table_state.show_position()
            self._think()
            self._show_steps(0)
            self.drop_pending()  # or an undone pass would be made again at once
            self.modes.save()

    def _try(self, move: Move, moved: Sequence[int], to: Zone | None) -> None:
        """The viewer has finished a move."""
        self._make(move, 0, moved, to)

    def _make(
        self, move: Move, shown: int = 0, moved: Sequence[int] = (), to: Zone | None = None
    ) -> None:
        """`shown` of its steps are on the table already."""
        mode, table, before = self.mode, self.table_state, self.table_state.draft.view
        mode.match.push(move)
        table.begin_turn()
        steps = table.kit.narrator.steps(before, table.draft.view, table.names)
        table.story.append(steps)
        table.playback.holds_last = False
        table.playback.waiting += steps
        table.playback.advance(shown)
        self._think()
        if mode.match.keeps_secrets and mode.to_move != mode.viewer:
            mode.covered = True
        # The viewer has already seen their own cards move.
        own = list(takewhile(lambda s: s.seat == move.seat == before.seat and not s.turns, steps))
        self._show_steps(max(len(own), 1, shown) - shown, moved, to)
        self.modes.save()

    def _show_steps(self, count: int, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        mode, table, playback = self.mode, self.table_state, self.table_state.playback
        self._step_timer.stop()
        playback.pause_after = mode.to_move != mode.viewer
        by_hand = bool(playback.waiting) and turns_by_hand(table, self.options)
        playback.holds_last = by_hand and not table.turn_asked
        if steps := playback.advance(count):
            table.remark = None
            self.announce(steps)
            self._publisher.win = win_of(table, steps[-1])
        if mode.covered and not (playback.running or mode.match.keeps_secrets):
            mode.covered = False
        face_up = table.face_up
        table.lay(moved, to)
        if steps and self.options.pause and table.face_up not in (None, face_up):
            self._glance_timer.start(min(self.options.pause, _GLANCE))
        if not table.touched:
            table.hand.settle()
            table.note_hand_order()
        if not playback.running:
            self._go_on()
        elif not playback.held:
            self._step_timer.start(time_to_see(playback.shown[-1], mode.viewer, self.options.pause))

    def _next_step(self) -> None:
        with self.change():
            self._show_steps(1)

    def _on_opponents_move(self) -> None:
        if not self.table_state.playback.running:
            with self.change():
                self._go_on()

    def _go_on(self) -> None:
        """The table has caught up with the game."""
        mode, table, seat = self.mode, self.table_state, self.mode.to_move
        if seat == mode.viewer and not mode.covered:
            self._prepare_auto_pass()
            return
        passing = automatic_pass(table, self.options) if seat in mode.match.people else None
        move = passing.move if passing else self._opponents.move
        if move is not None and self._clock.paused:
            self._step_timer.start(self.options.pause)
        elif move is not None:
            self._make(move)
        elif seat in mode.match.people and seat != mode.viewer:
            mode.resume()
            table.show_position()
            table.lay()

    def _prepare_auto_pass(self) -> None:
        table = self.table_state
        if table.your_turn and not table.touched and automatic_pass(table, self.options):
            self._pass_timer.start(max(_BEAT, self.options.pause))

    def _auto_pass(self) -> None:
        if passing := automatic_pass(self.table_state, self.options):
            with self.change():
                self._make(passing.move)
