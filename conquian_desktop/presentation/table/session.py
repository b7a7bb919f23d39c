"""The flow of play on the table. Whatever a change involves, it ends in one snapshot."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import Zone
from conquian_desktop.play.modes.mode import LookBack, Mode
from conquian_desktop.play.modes.stack import ModeStack
from conquian_desktop.presentation.background import NewTimer, Requests
from conquian_desktop.presentation.coaching.hints import Hints
from conquian_desktop.presentation.coaching.move_check import MoveCheck
from conquian_desktop.presentation.table.opponents import Opponents
from conquian_desktop.presentation.table.playback import MovePlayback
from conquian_desktop.presentation.table.presenter import TableOptions, present
from conquian_desktop.presentation.table.snapshot import Snapshot
from conquian_desktop.presentation.table.table_state import Offered, TableState
from conquian_desktop.rules.game import Move
from conquian_desktop.words import Phrase

_TIME_TO_SEE = 1100  # milliseconds before an auto-pass, at any speed


class TableSession:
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
        self._show = show
        self._shown: Snapshot | None = None
        self._changing = self._changed = False
        self._pauses: set[str] = set()
        self._spoken: list[Phrase] = []
        self._sounds: list[str] = []
        self._opponents = Opponents(worker, self._on_opponents_move)
        self._step_timer, self._pass_timer = new_timer(self._next_step), new_timer(self._auto_pass)
        self._laid: list[Mode] = []  # the stack as the table last found it
        self._set_aside: TableState | None = None  # during a look back
        self.hints, self.check = Hints(self), MoveCheck(self, new_timer, self._make)

    @property
    def mode(self) -> Mode:
        return self.modes.top

    @contextmanager
    def change(self) -> Iterator[None]:
        """Changes nest, and the outermost ends in the snapshot."""
        outermost, self._changing, self._changed = not self._changing, True, True
        try:
            yield
            while outermost and self._changed:  # showing one may cancel a drag
                self._changed = False
                self._publish()
        finally:
            self._changing = not outermost

    def _publish(self) -> None:
        snapshot, heard = present(self.table_state, self.options), (self._spoken, self._sounds)
        snapshot = snapshot._replace(coach=self.check.status or self.hints.status)
        if snapshot != self._shown or any(heard):
            self._shown, self._spoken, self._sounds = snapshot, [], []
            self._show(snapshot._replace(spoken=tuple(heard[0]), sounds=tuple(heard[1])))

    def enter(self, mode: Mode) -> None:
        self._set_aside = self.table_state if isinstance(mode, LookBack) else None
        self.modes.enter(mode)
        self.lay_table()

    def leave(self) -> None:
        """After a look back the table is as it was left, with any turn half built."""
        table, self._set_aside = self._set_aside, None
        self.modes.leave()
        if table is None or table.mode is not self.mode:
            self.lay_table()
            return
        with self.change():
            self.table_state = table
            self._think()
            self._show_steps(0)

    def next_deal(self) -> None:
        if self.table_state.over and self.mode.shows_result:
            self.modes.next_deal()
            self.lay_table()

    def lay_table(self) -> None:
        """Gather the cards up, and lay out the top mode."""
        with self.change():
            self.stop()
            for mode in set(self._laid) - set(self.modes.modes):
                mode.end()
            self._laid = list(self.modes.modes)
            self.mode.resume()
            self.table_state = table = TableState(self.mode)
            self._opponents.warm_up(self.mode.match.sitting.game.name)
            self._think()
            if self.mode.playable and self.mode.position == 0:
                table.playback = MovePlayback()
                table.playback.waiting += table.story[0]
            self._show_steps(1)

    def stop(self) -> None:
        self._step_timer.stop()
        self.check.drop()
        self.drop_pending()

    def configure(self, options: TableOptions) -> None:
        before, self.options = self.options, options
        if self._shown and options != before:
            with self.change():
                if options.auto_pass and not before.auto_pass:
                    self._prepare_auto_pass()
                if options.coach_mode != before.coach_mode:
                    self.check.look_ahead()

    def pause(self, reason: str) -> None:
        """Nothing moves until every reason, such as a dialog, has been taken back."""
        self._pauses.add(reason)

    def resume(self, reason: str) -> None:
        self._pauses.discard(reason)

    def cover(self) -> None:
        """The viewer is leaving the table, and anybody may come back to it."""
        if self.mode.match.keeps_secrets and not self.mode.covered:
            if isinstance(self.mode, LookBack):
                self.modes.leave()
            self.lay_table()

    def uncover(self) -> None:
        with self.change():
            self.mode.covered = False
            self.table_state.lay()
            if not self.table_state.playback.running:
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
            elif self.check.is_due(draft.move):
                self.check.hold(draft.move, moved, to)
            else:
                self._make(draft.move, 0, moved, to)

    def reset(self) -> None:
        if self.check.holds:
            self.check.take_back()
        elif self.table_state.your_turn:
            self.accept(self.table_state.drafts[0].draft)
            del self.table_state.drafts[1:]

    def undo(self) -> None:
        drafts = self.table_state.drafts
        if self.check.holds:
            self.check.take_back()
        elif self.table_state.can_undo and self.table_state.touched:
            drafts.pop()
            self.accept(drafts.pop().draft)
        elif self.table_state.can_undo:
            self.mode.match.undo(lambda: self._skipped_pass() is not None)
            self._jump()

    def redo(self) -> None:
        if self.mode.playable and self.mode.match.can_redo:
            self.mode.match.redo()
            self._jump()

    def hurry(self) -> None:
        """Catch up with the game, if it is only the playback that the viewer is waiting for."""
        playback = self.table_state.playback
        waits = self.table_state.turn_is_next or self.mode.state.table.outcome
        if waits and playback.running and not self.check.holds:
            with self.change():
                self._show_steps(len(playback.waiting))

    def say(self, sentence: Phrase) -> None:
        with self.change():
            self.table_state.remark = sentence
            self._spoken.append(sentence)

    def refuse(self, sentence: Phrase) -> None:
        self._sounds.append("refuse")
        self.say(sentence)

    def announce(self, steps: list[MoveStep]) -> None:
        """Speak and sound steps that have just come on show."""
        self._spoken += (s.sentence for s in steps if not (s.private and self.mode.covered))
        self._sounds += (step.sound for step in steps[-1:])

    def drop_pending(self) -> None:
        """The auto-pass or the hint that is on its way was for another position."""
        self._pass_timer.stop()
        self.hints.drop()

    def _think(self) -> None:
        self._opponents.think(self.mode)
        self.check.look_ahead()

    def _jump(self) -> None:
        with self.change():
            self.stop()
            seat = self.mode.to_move
            if seat is not None and seat in self.mode.match.people and seat != self.mode.viewer:
                self.mode.resume()
            self.table_state.show_position()
            self._think()
            self._show_steps(0)
            self._pass_timer.stop()  # or an undone pass would be made again at once
            self.modes.save()

    def _make(
        self, move: Move, shown: int = 0, moved: Sequence[int] = (), to: Zone | None = None
    ) -> None:
        """`shown` of its steps are on the table already."""
        table, before = self.table_state, self.table_state.draft.view
        self.mode.match.push(move)
        table.begin_turn()
        steps = table.kit.narrator.steps(before, table.draft.view, table.names)
        table.story.append(steps)
        table.playback.waiting += steps
        table.playback.advance(shown)
        self._think()
        # The viewer has already seen their own cards move.
        own = list(takewhile(lambda step: step.seat == move.seat == before.seat, steps))
        self._show_steps(max(len(own), 1, shown) - shown, moved, to)
        self.modes.save()

    def _show_steps(self, count: int, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        table, playback, viewer = self.table_state, self.table_state.playback, self.mode.viewer
        self._step_timer.stop()
        playback.pause_after = self.mode.to_move != viewer
        if steps := playback.advance(count):
            table.remark = None
            self.announce(steps)
        table.lay(moved, to)
        if not table.touched:
            table.hand.settle()
            table.note_hand_order()
        if playback.running:
            brief = steps and steps[-1].seat == viewer and steps[-1].sound != "deal"
            self._step_timer.start(self.options.pause // (2 if brief else 1))
        else:
            self._go_on()

    def _next_step(self) -> None:
        with self.change():
            self._show_steps(1)

    def _on_opponents_move(self) -> None:
        if not self.table_state.playback.running:
            with self.change():
                self._go_on()

    def _go_on(self) -> None:
        """The table has caught up with the game."""
        mode, seat = self.mode, self.mode.to_move
        if mode.covered:
            return
        if self._opponents.move is not None:
            self._make(self._opponents.move)
        elif seat == mode.viewer or seat not in mode.match.people:
            self._prepare_auto_pass()
        elif passing := self._skipped_pass():
            self._make(passing.move)
        else:
            mode.resume()
            self.table_state.show_position()
            self.table_state.lay()

    def _skipped_pass(self) -> Draft | None:
        """The pass that is made for the person to move, if they have no choice."""
        match, seat = self.mode.match, self.mode.to_move
        wanted = match.notes.skip_passes if len(match.people) > 1 else self.options.auto_pass
        if not wanted or seat is None or not self.mode.shows_result:
            return None
        return self.table_state.kit.begin(self.mode.state.view(seat)).no_choice_pass()

    def _prepare_auto_pass(self) -> None:
        if self.table_state.your_turn and not self.table_state.touched and self._skipped_pass():
            self._pass_timer.start(_TIME_TO_SEE)

    def _auto_pass(self) -> None:
        if passing := self._skipped_pass():
            with self.change():
                self._make(passing.move)
