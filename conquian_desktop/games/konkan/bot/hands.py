"""A hand's best ways of melding, as plain numbers from which `shapes` makes its arrays."""

from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import (
    REAL,
    cards_of,
    copies_in,
    ends_of,
    meld_mask,
    unplaced,
)
from conquian_desktop.games.konkan.bot.plans import ways_to_meld
from conquian_desktop.games.konkan.rules.solver import GUARDS, Packing, counted
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards

_MOST_WAYS = 6
_MOST_GIVEN_UP = 3  # cards, by a way that melds fewer than the best
_SMALL_HAND = 8
# In the solver's layout, where a subtraction clears a card's guard if the hand lacks it.
_ONE: dict[Card | None, int] = {None: 0, **{card: counted([card]) for card in FACES}}

Discards = tuple[Card | None, ...]  # None leaves the hand as it is


class Hand:
    """Some cards at the table that `knowledge` describes, and what each discard would leave.

    Without `discards`, they are the cards that are worth a thought.
    """

    def __init__(self, knowledge: SeatKnowledge, cards: Cards, discards: Discards = ()) -> None:
        self.knowledge, self.cards = knowledge, cards
        once, twice = copies_in(cards)
        self.once, self.twice, self.jokers = once & REAL, twice & REAL, cards.count(JOKER)
        self._rows: dict[int, tuple[int, ...]] = {}
        options = knowledge.table.options
        ways, whole = (
            ways_to_meld(cards, options.low_ace, options.jokers_in_meld),
            counted(cards) | GUARDS,
        )
        self.discards = discards or self._spare_cards(ways, whole)
        # For each discard, the places in `ways` of the best ways to meld the rest.
        best = [_best_ways(ways, whole - _ONE[card]) for card in self.discards]
        self.way_counts = list(map(len, best))
        rows = self._rows
        self.ways = [rows.get(at) or self._row(at, ways[at]) for places in best for at in places]

    def _row(self, place: int, way: Packing) -> tuple[int, ...]:
        """The cards that a way leaves, its figures, and the cards that fit its melds."""
        once, twice, jokers = self.once, self.twice, self.jokers
        for meld in way.melds:
            kept = ~meld_mask(meld.cards)
            once, twice = once & kept | twice, twice & kept
            jokers -= meld.cards.count(JOKER)
        figures = way.count, way.value, way.has_run, len(way.melds)
        row = self._rows[place] = (once, twice, jokers, *figures, *ends_of(way.melds))
        return row

    def _spare_cards(self, ways: list[Packing], whole: int) -> Cards:
        size, left, loose = len(self.cards), 0, 0
        places = [place for place in _best_ways(ways, whole) if ways[place].count < size]
        for place in places:
            if ways[place].count >= ways[places[0]].count - 1 or size < _SMALL_HAND:
                once, twice = self._row(place, ways[place])[:2]
                left |= once
                loose |= unplaced(self.knowledge.ends, once, twice)[0]
        return cards_of(loose or left or self.once) or (JOKER,)


def _best_ways(ways: list[Packing], held: int) -> list[int]:
    found: list[int] = []
    least = 0
    for place, (count, _, _, used, _) in enumerate(ways):
        if count < least:
            break
        if (held - used) & GUARDS == GUARDS:
            found.append(place)
            if len(found) == _MOST_WAYS:
                break
            if len(found) == 1:
                least = count - _MOST_GIVEN_UP
    return found
