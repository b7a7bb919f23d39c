"""The cards, zones and seats of the table."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from conquian_desktop.drafts.picture import NEW_MELD, Kind, Pile, Style, Zone
from conquian_desktop.models.rows import RowModel
from conquian_desktop.play.stage import YOU, YOUR_HAND, SeatFacts, Stage
from conquian_desktop.rules.cards import Card
from conquian_desktop.words import Phrase, Plural, tr
from conquian_desktop.words.cards import CardList, CardName, card_title


class CardRow(NamedTuple):
    """One for each piece of the pack, always."""

    piece: int
    zone: Zone
    place: int
    card: Card | None  # None lies face down
    group: int = 0
    fresh: bool = False
    pointed: bool = False
    lifted: bool = False
    stands_for: Card | None = None

    def __str__(self) -> str:
        if self.card is None:
            return tr("A face-down card")
        title = card_title(self.card)
        if self.stands_for:
            title = tr("Joker, standing for {card}", card=CardName(self.stands_for))
        return tr("{card}, lifted", card=title) if self.lifted else title


class ZoneRow(NamedTuple):
    zone: Zone
    title: Phrase
    target: Phrase | None = None  # what dropping the lifted cards here does
    size: int = 0
    open: bool = False  # its cards lie face up
    caption: Phrase | None = None
    unfinished: bool = False
    groups: tuple[tuple[int, int | None], ...] = ()  # of your hand: each one's size and worth

    def __str__(self) -> str:
        if self.target:
            return tr("{place} (drop here: {action})", place=self.title, action=self.target)
        return str(self.title)


class SeatRow(NamedTuple):
    facts: SeatFacts

    def __str__(self) -> str:
        return tr("{name}: {progress}, {score}", **self.facts._asdict())


def _title(stage: Stage, pile: Pile) -> Phrase:
    kind, seat, _ = pile.zone
    size, shown = len(pile.cards), [card for card in pile.cards if card]
    name = stage.seats[seat].name if seat is not None else ""
    if kind is Kind.HAND and seat != YOU:
        if shown:
            return Phrase("Hand of {name}: {cards}", name=name, cards=CardList(shown))
        return Plural("Hand of {name}: {n} card", "Hand of {name}: {n} cards", size, name=name)
    if kind is Kind.HAND:
        return Plural("Your hand: {n} card", "Your hand: {n} cards", size)
    if kind is Kind.MELD:
        whose = Phrase("Your meld: {cards}") if seat == YOU else Phrase("Meld of {name}: {cards}")
        return (Phrase("Meld: {cards}") if seat is None else whose).fill(
            name=name, cards=CardList(shown)
        )
    if kind is Kind.PILE:
        return (
            Phrase("Pile: {cards}", cards=CardList(shown[-1:]))
            if shown
            else Phrase("Pile: no card is face up")
        )
    assert pile.caption is not None
    return pile.caption


class TableModel(QObject):
    gathered = Signal()
    settled = Signal()  # all three models have taken in a change

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self.cards, self.zones, self.seats = RowModel(self), RowModel(self), RowModel(self)
        self.style: Style = stage.style
        self.game = ""
        self.caption: Phrase | None = None
        stage.gathered.connect(self._gather)
        stage.changed.connect(self._refresh)

    def reword(self) -> None:
        for model in (self.cards, self.zones, self.seats):
            model.reword()
        self.settled.emit()

    def _gather(self) -> None:
        self.style, self.game = self._stage.style, self._stage.game
        self.cards.show(
            [CardRow(n, s.zone, s.place, None) for n, s in enumerate(self._stage.spots)]
        )
        self.gathered.emit()

    def _refresh(self) -> None:
        stage = self._stage
        groups = tuple((len(group), stage.worth(group)) for group in stage.hand.cards)
        zones = [
            ZoneRow(
                pile.zone,
                _title(stage, pile),
                stage.targets.get(pile.zone),
                len(pile.cards),
                any(pile.cards),
                pile.caption,
                pile.unfinished,
                groups if pile.zone == YOUR_HAND else (),
            )
            for pile in stage.picture
        ]
        self.caption = stage.caption
        self.seats.show([SeatRow(facts) for facts in stage.seats])
        if not stage.ended:
            zones.append(ZoneRow(NEW_MELD, Phrase("New meld"), stage.targets.get(NEW_MELD)))
        self.zones.show(zones)
        self.cards.show(self._card_rows())
        self.settled.emit()

    def _card_rows(self) -> list[CardRow]:
        stage = self._stage
        piles = {pile.zone: pile for pile in stage.picture}
        in_hand = [(piece, n) for n, group in enumerate(stage.hand.groups) for piece in group]
        places = {piece: (place, group) for place, (piece, group) in enumerate(in_hand)}
        fresh = {pile.zone: Counter(pile.fresh) for pile in stage.picture if pile.fresh}
        pointed, rows = stage.pointed, []
        for piece, (zone, card, place) in enumerate(stage.spots):
            is_fresh = bool(card and zone in fresh and fresh[zone][card])
            if card and is_fresh:
                fresh[zone][card] -= 1
            stands_for = piles[zone].stands_for[place] if piles[zone].stands_for else None
            place, group = places.get(piece, (place, 0))
            rows.append(
                CardRow(
                    piece,
                    zone,
                    place,
                    card,
                    group,
                    is_fresh,
                    piece == pointed,
                    piece in stage.lifted,
                    stands_for,
                )
            )
        return rows
