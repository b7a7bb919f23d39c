"""Tells moves one beat at a time, at the player's pace, and keeps what it has told."""

from collections import deque
from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QObject, QTimer, Signal

from conquian_desktop.drafts.draft import drafts_of
from conquian_desktop.drafts.picture import Beat
from conquian_desktop.play.seats import cast_of
from conquian_desktop.play.stage import YOU
from conquian_desktop.rules.dealing import cut, numbered_deal
from conquian_desktop.storage.records import Record
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

# Milliseconds for a card to travel, and for a beat to be taken in.
PACES = {"off": (0, 0), "fast": (130, 280), "normal": (240, 700), "slow": (420, 1400)}


def story_of(record: Record, deal: int = -1) -> list[list[Beat]]:
    """The beats of a deal's opening, and then those of each move."""
    sitting = record.sitting
    drafts, cast = drafts_of(sitting.game.name), cast_of(record.notes.players)
    views = [state.view(YOU) for state in sitting.states(deal)]
    opening = drafts.opening(views[0], cast)
    played, number = sitting.deals[deal], record.notes.numbers.get(deal % len(sitting.deals))
    was_cut = played is sitting.deals[0] and not played.standing.scored
    if was_cut and number and numbered_deal(sitting.game, sitting.options, number) == played.deal:
        dealer, cards = cut(sitting.game, sitting.options.players, number)
        yours, theirs = (
            Phrase("You cut lowest, with {card}, and dealt."),
            Phrase("{name} cut lowest, with {card}, and dealt."),
        )
        sentence = cast.says(dealer, yours, theirs, card=CardName(cards[dealer]))
        opening[0] = Beat(opening[0].picture, sentence, dealer, opening[0].sound)
    return [opening, *(drafts.beats(before, after, cast) for before, after in pairwise(views))]


class Teller(QObject):
    beat = Signal(object)
    finished = Signal()
    spoken = Signal(object)  # every beat's sentence, shown or skipped

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.pause = PACES["normal"][1]
        self.told: list[Beat] = []
        self._waiting: deque[Beat] = deque()
        self._linger = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._next)

    @property
    def telling(self) -> bool:
        return bool(self._waiting) or self._timer.isActive()

    def restart(self, told: Iterable[Beat]) -> None:
        self._timer.stop()
        self._waiting.clear()
        self.told = list(told)

    def tell(self, beats: Iterable[Beat], at_once: int, linger: bool) -> None:
        """The first `at_once` beats don't wait. With `linger`, there is a pause after the last."""
        self._waiting.extend(beats)
        self._linger = linger
        for _ in range(min(at_once, len(self._waiting)) - 1):
            self._take()
        self._next()

    def hurry(self) -> None:
        if self.telling:
            self.tell((), len(self._waiting), linger=False)

    def _take(self) -> Beat:
        self.told.append(self._waiting.popleft())
        self.spoken.emit(self.told[-1].sentence)
        return self.told[-1]

    def _next(self) -> None:
        self._timer.stop()
        if self._waiting:
            beat = self._take()
            if self._waiting or self._linger:
                self._timer.start(
                    self.pause // 2 if beat.seat == YOU and beat.sound != "deal" else self.pause
                )
            self.beat.emit(beat)
        if not self.telling:
            self.finished.emit()
