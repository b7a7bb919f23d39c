"""The moves of a deal as the log lists them: with whole melds, and with passes folded."""

from functools import lru_cache
from typing import NamedTuple

from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import Kind, Piles
from conquian_desktop.presentation.table.playback import MovePlayback
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Cards
from conquian_desktop.words import Phrase, tr
from conquian_desktop.words.cards import CardList, CardName

_LONGEST = 150  # rows


class LogRow(NamedTuple):
    """One line of the list of moves."""

    sentence: Phrase
    position: int  # how many moves have been made by then
    seat: int | None  # who acts
    melds: tuple[Cards, ...] = ()  # those that the step has made or changed

    def __str__(self) -> str:
        melds = (tr("Meld: {cards}.", cards=CardList(meld)) for meld in self.melds)
        return " ".join((str(self.sentence), *melds))


class _Lie(NamedTuple):
    """As much of the table as tells a pass from a play."""

    melds: tuple[Cards, ...]
    held: int
    dead: int


def _lie(piles: Piles) -> _Lie:
    return _Lie(
        tuple(tuple(filter(None, pile.cards)) for pile in piles if pile.zone.kind is Kind.MELD),
        sum(len(pile.cards) for pile in piles if pile.zone.kind is Kind.HAND),
        sum(len(pile.cards) for pile in piles if pile.dimmed),
    )


def _cards_named(sentence: Phrase) -> Cards:
    return tuple(value.card for value in sentence.values.values() if isinstance(value, CardName))


def _new_melds(step: MoveStep, before: _Lie, after: _Lie) -> tuple[Cards, ...]:
    if before.melds == after.melds:
        return ()
    listed = (v.cards for v in step.sentence.values.values() if isinstance(v, CardList))
    known = [sorted(meld) for meld in (*before.melds, *listed)]
    return tuple(meld for meld in after.melds if sorted(meld) not in known)


def rows_of(steps: list[tuple[int, MoveStep]]) -> list[LogRow]:
    """Each step comes with its position. Those that only let cards die become one row."""
    rows: list[LogRow] = []
    idle_from, died = 1, list[str]()
    before = _lie(steps[0][1].piles if steps else ())
    for position, step in steps:
        after = _lie(step.piles)
        rows.append(LogRow(step.sentence, position, step.seat, _new_melds(step, before, after)))
        if (after.melds, after.held) != (before.melds, before.held):
            idle_from, died = len(rows), []
        elif after.dead > before.dead:
            died += _cards_named(step.sentence)
            if len(rows) > idle_from + 1:
                passed = Phrase("Passed by everybody: {cards}.", cards=CardList(died))
                rows[idle_from:] = [LogRow(passed, position, None)]
        before = after
    return rows


@lru_cache(1)  # every lift of a card asks again
def _log(
    table: TableState, playback: MovePlayback, shown: int, covered: bool
) -> tuple[LogRow, ...]:
    steps = [(position, step) for position, move in enumerate(table.story) for step in move]
    playable = table.mode.playable  # a replay lists the moves to come as well
    steps = steps[:shown] if playable else steps
    # Under the cover, the screen may be anybody's.
    rows = rows_of([(position, step) for position, step in steps if not (covered and step.private)])
    return tuple(rows[-_LONGEST:] if playable else rows)


def move_log(table: TableState) -> tuple[LogRow, ...]:
    return _log(table, table.playback, len(table.playback.shown), table.mode.covered)
