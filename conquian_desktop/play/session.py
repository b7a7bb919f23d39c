"""The flow of a game: the player's drafts and the computer's answers become moves."""

from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import QObject, QTimer, Signal

from conquian_desktop.drafts.draft import Draft, Drafts, drafts_of
from conquian_desktop.drafts.picture import Beat, Picture, Zone
from conquian_desktop.play.new_games import after_practice, with_next_deal
from conquian_desktop.play.opponents import Guide, Opponents
from conquian_desktop.play.seats import cast_of, seat_facts
from conquian_desktop.play.stage import YOU, Stage, with_open_hands
from conquian_desktop.play.teller import Teller, story_of
from conquian_desktop.rules.cards import Cards, by_suit
from conquian_desktop.rules.game import Move
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.services.worker import Worker
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase

_TIME_TO_SEE = 1100  # milliseconds before an auto-pass, at any speed


class Session(QObject):
    changed = Signal()
    told = Signal(object)  # a beat
    said = Signal(object)  # a refusal or a hint
    refused = Signal()
    leaving = Signal()  # the record is about to be replaced
    advanced = Signal()  # the record has changed

    record: Record

    def __init__(self, worker: Worker, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker = worker
        self.stage = Stage(self)
        self.teller = Teller(self)
        self.auto_pass = False
        self.remark: Phrase | None = None
        self.paused = True
        self.guide: Guide | None = None
        self._in_earnest: Record | None = None  # the game that waits while you practise
        self._drafts: list[Draft] = []
        self._undone: list[list[Move]] = []
        self._orders: dict[int, tuple[Cards, ...]] = {}  # of the hand, by the moves made
        self._opponents = Opponents(worker, self._on_thought)
        self._auto_timer = QTimer(self, singleShot=True, interval=_TIME_TO_SEE)
        self._auto_timer.timeout.connect(self._pass_by_itself)
        self.teller.beat.connect(self._show_beat)
        self.teller.finished.connect(self._go_on)

    @property
    def sitting(self) -> Sitting:
        return self.record.sitting

    @property
    def drafts(self) -> Drafts:
        return drafts_of(self.sitting.game.name)

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    @property
    def touched(self) -> bool:
        return self.draft != self._drafts[0]

    @property
    def your_turn(self) -> bool:
        waiting = self.teller.telling or self.paused or (self.guide and self.guide.done)
        return self.sitting.to_move == YOU and not waiting

    @property
    def over(self) -> bool:
        return self.sitting.outcome is not None and not self.teller.telling and not self.paused

    @property
    def could_pass_by_itself(self) -> bool:
        return not self.paused and self.your_turn and not self.guide and bool(self.draft.routine())

    @property
    def can_undo(self) -> bool:
        moves = self.sitting.moves[self.guide.set_moves if self.guide else 0 :]
        return not self.paused and (self.touched or any(move.seat == YOU for move in moves))

    @property
    def can_redo(self) -> bool:
        return not self.paused and bool(self._undone)

    @property
    def news(self) -> list[Phrase]:
        """The last things that happened."""
        told = self.teller.told[-4:]
        others = list(takewhile(lambda beat: beat.seat != YOU, reversed(told[:-1])))
        return [beat.sentence for beat in (*reversed(others), *told[-1:]) if beat.sentence]

    def open(self, record: Record) -> None:
        if self._drafts:
            self.leaving.emit()
            if not self.record.notes.practice and self.guide is None:
                self._in_earnest = self.record if record.notes.practice else None
        self._start(record)

    def _start(self, record: Record) -> None:
        self.record, self._undone, self._orders = record, [], {}
        self.resume()
        self.advanced.emit()

    def pause(self) -> None:
        """Leave the stage to a replay."""
        self._stop()
        self.paused = True
        self.changed.emit()

    def resume(self) -> None:
        sitting = self.sitting
        self._stop()
        self.paused = False
        self.stage.gather(
            sitting.game.name, self.drafts.style(sitting.options), len(sitting.game.pack)
        )
        self._begin_turn()
        story = story_of(self.record)
        self.stage.lay(story[0][0].picture if len(story) == 1 else self.draft.picture())
        self.stage.hand.arrange(self.record.notes.hand)
        self._opponents.warm_up(sitting.game.name)
        if len(story) == 1:
            self._opponents.think(self.record, self.guide)
            self.teller.tell(story[0], 1, linger=sitting.to_move != YOU)
        else:
            self._retell(story)

    def next_deal(self) -> None:
        if self.over and self.record.notes.practice and self.sitting.finished:
            self._start(after_practice(self.record, self._in_earnest))
        elif self.over:
            self._start(with_next_deal(self.record))

    def accept(self, draft: Draft, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        """Go on to a draft that the present one has offered."""
        if (
            draft.move is not None
            and self.guide
            and (objection := self.guide.objection(draft.move))
        ):
            self.refuse(objection)
            return
        self.hold_on()
        self.remark = self.stage.pointer = None
        if draft.move is None:
            self._drafts.append(draft)
            self._show(draft.picture(), YOU, moved, to)
        else:
            self._undone = []
            self._make(draft.move, moved, to)

    def reset(self) -> None:
        if self.your_turn:
            self.accept(self._drafts[0])
            del self._drafts[1:]

    def refuse(self, sentence: Phrase) -> None:
        self.say(sentence)
        self.refused.emit()

    def hurry(self) -> None:
        """Catch up with the game, if it is only the telling that the player is waiting for."""
        if self.sitting.to_move == YOU and not self.paused:
            self.teller.hurry()

    def rearranged(self) -> None:
        """The player has changed the order of the hand."""
        if not self.stage.style.hand_groups:
            self.stage.hand.join()
        self._show(
            self.stage.picture, next((s for s, f in enumerate(self.stage.seats) if f.acts), None)
        )
        self.advanced.emit()

    def undo(self) -> None:
        if not self.can_undo:
            return
        if self.touched:
            self._drafts.pop()
            self.accept(self._drafts.pop())
            return
        undone = [self.sitting.pop()]
        while undone[0].seat != YOU or self._was_automatic():
            undone.insert(0, self.sitting.pop())
        self._undone.append(undone)
        self._jump()
        if order := self._orders.get(len(self.sitting.moves)):
            self.stage.hand.arrange(order)
            self.rearranged()

    def _was_automatic(self) -> bool:
        """Whether the move just undone was a pass with no choice, with a choice before it."""
        sitting = self.sitting
        earlier = self.auto_pass and not self.guide and any(m.seat == YOU for m in sitting.moves)
        return earlier and self.drafts.begin(sitting.state.view(YOU)).routine() is not None

    def redo(self) -> None:
        if self.can_redo:
            for move in self._undone.pop():
                self.sitting.push(move)
            self._jump()

    def set_auto_pass(self, on: bool) -> None:
        was, self.auto_pass = self.auto_pass, on
        if on != was and self.could_pass_by_itself:
            self._auto_timer.start()
            self.changed.emit()

    def hold_on(self) -> None:
        """Drop the auto-pass or the hint that is on its way."""
        self._auto_timer.stop()
        self.worker.forget("hint")

    def say(self, sentence: Phrase) -> None:
        self.remark = sentence
        self.said.emit(sentence)
        self.changed.emit()

    def mark_helped(self) -> None:
        self.record.notes.helped.add(len(self.sitting.deals) - 1)
        self.advanced.emit()

    def _stop(self) -> None:
        self.teller.restart(())
        self.hold_on()
        self._opponents.stop()
        self.remark = self.stage.pointer = None

    def _jump(self) -> None:
        self._stop()
        self._begin_turn()
        self._retell(story_of(self.record))
        self._auto_timer.stop()  # or an undone pass would be made again at once
        self.mark_helped()

    def _retell(self, story: list[list[Beat]]) -> None:
        self.teller.restart(beat for beats in story for beat in beats)
        self._opponents.think(self.record, self.guide)
        self._go_on()

    def _begin_turn(self) -> None:
        self._drafts = [self.drafts.begin(self.sitting.state.view(YOU))]
        self.stage.worth = self.draft.worth

    def _make(self, move: Move, moved: Sequence[int] = (), to: Zone | None = None) -> None:
        before = self.draft.view
        if move.seat == YOU:
            self._orders[len(self.sitting.moves)] = self.stage.hand.at_rest
        self.sitting.push(move)
        self.remark = None
        self._begin_turn()
        beats = self.drafts.beats(before, self.draft.view, cast_of(self.record.notes.players))
        # The player has already seen their own cards move.
        own = len(list(takewhile(lambda beat: beat.seat == YOU, beats))) if move.seat == YOU else 0
        if own:
            self.stage.lay(beats[own - 1].picture, moved, to)
            self.stage.hand.settle()
        self._opponents.think(self.record, self.guide)
        self.advanced.emit()
        self.teller.tell(beats, own, linger=self.sitting.to_move != YOU)

    def _on_thought(self) -> None:
        if not self.teller.telling:
            self._go_on()

    def _go_on(self) -> None:
        if self._opponents.move is not None:
            self._make(self._opponents.move)
            return
        picture = self.draft.picture()
        if self.sitting.outcome:
            hands = [tuple(sorted(hand, key=by_suit)) for hand in self.sitting.state.hands]
            picture = with_open_hands(picture, hands)
        if self.auto_pass and self.could_pass_by_itself:
            self._auto_timer.start()
        self._show(picture, self.sitting.to_move)

    def _pass_by_itself(self) -> None:
        if self.auto_pass and (passing := self.draft.routine()):
            self.accept(passing)

    def _show_beat(self, beat: Beat) -> None:
        self.remark = None
        self._show(beat.picture, beat.seat)
        self.told.emit(beat)

    def _show(
        self,
        picture: Picture,
        acting: int | None,
        moved: Sequence[int] = (),
        to: Zone | None = None,
    ) -> None:
        stage = self.stage
        stage.lay(picture, moved, to)
        stage.seats = seat_facts(
            self.drafts, self.draft, self.record.notes.players, stage.hand.cards, acting
        )
        stage.ended = self.over and self.guide is None
        stage.caption = self.drafts.standing(self.draft.view)
        self.record.notes.hand = stage.hand.at_rest
        stage.changed.emit()
        self.changed.emit()
