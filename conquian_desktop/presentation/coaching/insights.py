"""What the coach marks on the table: danger, the cards waited for, and what others may hold."""

from collections import Counter
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.table.draft import Assistance, HeldCard
from conquian_desktop.games.table.piles import PILE, Kind, Zone
from conquian_desktop.play.modes.lesson import LessonMode
from conquian_desktop.presentation.background import Priority, Request
from conquian_desktop.presentation.table.coach_rows import CardsNote, Danger
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.snapshot import CardRow, Snapshot
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.cards import Card, by_suit
from conquian_desktop.rules.game import View
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase, Plural

_TOPIC = "insight"
_MOST_HELD = 4  # cards that are named for one seat
# The least chance that the next seat could use a card, for each mark.
_BANDS = {Danger.HIGH: 0.5, Danger.SOME: 0.25, Danger.SLIGHT: 0.1, Danger.NONE: 0}


def danger_at(chance: float) -> Danger:
    return next(danger for danger, least in _BANDS.items() if chance >= least)


def _seen_view(table: TableState) -> View[Any] | None:
    """The latest view that holds no card which the table has yet to show."""
    mode = table.mode
    if not table.playback.waiting:
        return mode.state.view(mode.viewer)
    states = mode.match.sitting.states()
    return states[-2].view(mode.viewer) if table.waits_to_turn and states[1:] else None


def _is_to_discard(table: TableState) -> bool:
    """Whether a card of the hand could go on the pile now."""
    for card in dict.fromkeys(card for group in table.hand.cards for card in group):
        with suppress(Refusal):
            return bool(table.draft.drops((HeldCard(table.own_hand, card),), PILE))
    return False


def _waits_note(waits: Mapping[Card, int], held: Collection[Card]) -> CardsNote | None:
    """The cards that another seat probably holds come last, and are told apart."""
    live = sorted(filter(waits.__getitem__, waits), key=lambda card: (card in held, by_suit(card)))
    count = sum(waits.values())
    title = Plural("You wait for {n} live card", "You wait for {n} live cards", count)
    return CardsNote(title, tuple(live), tuple(c for c in live if c in held)) if live else None


def _holds_note(holds: Mapping[Card, float]) -> CardsNote | None:
    likeliest = sorted(holds, key=lambda card: -holds[card])[:_MOST_HELD]
    cards = tuple(sorted(likeliest, key=by_suit))
    return CardsNote(Phrase("Probably holds"), cards) if cards else None


class Insights:
    """Keeps up with what the viewer can work out, and marks as much as the help setting allows."""

    def __init__(self, session: TableSession) -> None:
        self._session = session
        self._asked: View[Any] | None = None
        self._found: tuple[int, View[Any], Insight] | None = None  # with the table's serial

    def _help(self, hinted: bool) -> Assistance:
        """A hint shows all. A lesson speaks of other things, and a puzzle is the person's own."""
        session, mode = self._session, self._session.mode
        running = mode.playable and not mode.covered and not mode.state.table.outcome
        if not running or isinstance(mode, LessonMode):
            return Assistance.REAL
        if hinted:
            return Assistance.GUIDE
        return session.assistance if mode.shows_result else Assistance.REAL

    def follow(self, hinted: bool = False) -> None:
        """Ask anew when the viewer's turn has come, and when they have just moved."""
        session, table = self._session, self._session.table_state
        mode, moves = table.mode, table.mode.match.sitting.moves
        if self._help(hinted) is Assistance.REAL or mode.viewer not in mode.match.people_in:
            return
        due = table.turn_is_next or (moves and moves[-1].seat == mode.viewer)
        view = _seen_view(table) if due else None
        if view is not None and view != self._asked:
            self._asked = view
            session.worker.forget(_TOPIC)
            arguments = mode.match.sitting.game.name, view
            answered = partial(self._answered, table.serial, view)
            session.worker.ask(
                Request(_TOPIC, advice.insight, arguments, answered, 30, Priority.SOON)
            )

    def forget(self) -> None:
        """The table has been laid anew, or has gone back."""
        self._session.worker.forget(_TOPIC)
        self._asked = self._found = None

    def _answered(self, serial: int, view: View[Any], insight: Insight | None) -> None:
        with self._session.change():
            self._found = insight and (serial, view, insight)

    def marked(self, snapshot: Snapshot, hinted: bool) -> Snapshot:
        table, assistance = self._session.table_state, self._help(hinted)
        if self._found is None or assistance is Assistance.REAL:
            return snapshot
        serial, view, insight = self._found
        if (serial, view.seat) != (snapshot.serial, snapshot.viewer):
            return snapshot
        # Danger is for this very position, and only while there is a discard to choose.
        if table.your_turn and view == table.draft.view and (hinted or _is_to_discard(table)):
            cards = (_with_danger(row, table, insight) for row in snapshot.cards)
            snapshot = snapshot._replace(cards=tuple(cards))
        if assistance is Assistance.GUIDE:
            notes = _notes(snapshot, table, insight)
            zones = (row._replace(insight=notes.get(row.zone)) for row in snapshot.zones)
            snapshot = snapshot._replace(zones=tuple(zones))
        return snapshot


def _with_danger(row: CardRow, table: TableState, insight: Insight) -> CardRow:
    if row.zone != table.own_hand or row.card is None or row.card not in insight.danger:
        return row
    return row._replace(danger=danger_at(insight.danger[row.card]))


def _come_into_view(table: TableState) -> set[Card]:
    """The cards on the table that have no twin. The coach may have looked before they came."""
    single = {card for card, n in Counter(table.mode.match.sitting.game.pack).items() if n == 1}
    others = (pile for pile in table.piles if pile.zone != table.own_hand)
    return single.intersection(card for pile in others for card in pile.cards)


def _notes(snapshot: Snapshot, table: TableState, insight: Insight) -> dict[Zone, CardsNote | None]:
    """For each hand that has one."""
    gone, notes = _come_into_view(table), dict[Zone, CardsNote | None]()
    for zone in (row.zone for row in snapshot.zones if not row.open):
        if zone.kind is Kind.HAND and zone.seat is not None and zone != table.own_hand:
            holds = insight.holds[zone.seat].items()
            notes[zone] = _holds_note({card: odds for card, odds in holds if card not in gone})
    if not table.touched:  # half a turn has changed what the hand waits for
        waits = {card: live for card, live in insight.waits.items() if card not in gone}
        held = {card for note in notes.values() if note for card in note.cards}
        notes[table.own_hand] = _waits_note(waits, held)
    return notes
