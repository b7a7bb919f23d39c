"""The order that a person keeps their hand in. Neighbours that make a meld are a group."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any

from conquian_desktop.rules.cards import Card, Cards, by_suit

_SMALLEST_MELD = 3
Ids = tuple[int, ...]
_Merit = tuple[int, int, int]  # cards in melds, melds that were there before, and points


class HandOrder:
    """The viewer's hand from left to right, by the cards' ids, cut into groups."""

    def __init__(self, worth: Callable[[Cards], int | None]) -> None:
        """`worth` gives the points of a meld, and None for any other cards."""
        self._worth = worth
        # A card that is out on the table in a draft keeps its place, so that Reset restores it.
        self._order: list[int] = []
        self._faces: dict[int, Card] = {}
        self._held: set[int] = set()
        self.groups: list[Ids] = []

    @property
    def cards(self) -> tuple[Cards, ...]:
        return tuple(map(self._cards_of, self.groups))

    @property
    def melds(self) -> list[Ids]:
        return [group for group in self.groups if self._worth(self._cards_of(group)) is not None]

    @property
    def at_rest(self) -> tuple[Cards, ...]:
        """The cards as Reset would leave them."""
        return self.cards if len(self._order) == len(self._held) else (self._cards_of(self._order),)

    def hold(self, held: Mapping[int, Card]) -> None:
        """New cards go to the right-hand end."""
        if held.keys() != self._held or not held.items() <= self._faces.items():
            self._held = set(held)
            self._faces.update(held)
            self._order += sorted(self._held - set(self._order), key=lambda n: by_suit(held[n]))
            self._regroup()

    def settle(self) -> None:
        """Forget the cards that have left for good."""
        self._order = [card_id for card_id in self._order if card_id in self._held]

    def arrange(
        self,
        groups: Iterable[Cards],
        kept: Sequence[Ids] = (),
        rest_by: Callable[[Card], Any] = by_suit,
    ) -> None:
        """The `kept` groups, then these as far as the hand has their cards, and then the rest."""
        rest = sorted(self._held.difference(*kept), key=lambda n: (rest_by(self._faces[n]), n))
        self.groups = list(kept)
        for group in groups:
            self.groups.append(())
            for card in group:
                if (card_id := next((n for n in rest if self._faces[n] == card), None)) is not None:
                    rest.remove(card_id)
                    self.groups[-1] += (card_id,)
        out = [card_id for card_id in self._order if card_id not in self._held]
        self._order = [*(card_id for group in self.groups for card_id in group), *rest, *out]
        self._regroup()

    def move(self, ids: Sequence[int], beside: int | None, after: bool) -> None:
        """Put cards next to another; with none, at that end."""
        if beside in ids or not self._held.issuperset(ids):
            return
        order = [card_id for card_id in self._order if card_id not in ids]
        place = len(order) * after if beside is None else order.index(beside) + after
        self._order = [*order[:place], *ids, *order[place:]]
        self.groups.append(tuple(ids))
        self._regroup()

    def _cards_of(self, ids: Iterable[int]) -> Cards:
        return tuple(self._faces[card_id] for card_id in ids)

    def _regroup(self) -> None:
        """Cut the row into the melds that hold the most cards. On a tie, old groups stay."""
        row = tuple(card_id for card_id in self._order if card_id in self._held)
        cards = self._cards_of(row)
        # For each start of the row.
        best: list[tuple[_Merit, tuple[range, ...]]] = [((0, 0, 0), ())]
        for end in range(1, len(row) + 1):
            best.append(best[-1])
            for start in range(end - _SMALLEST_MELD + 1):
                if (points := self._worth(cards[start:end])) is not None:
                    (count, old, total), melds = best[start]
                    merit = (
                        count + end - start,
                        old + (row[start:end] in self.groups),
                        total + points,
                    )
                    if merit > best[end][0]:
                        best[end] = merit, (*melds, range(start, end))
        cuts = sorted(
            {0, len(row), *(at for meld in best[-1][1] for at in (meld.start, meld.stop))}
        )
        self.groups = [row[start:end] for start, end in pairwise(cuts)]
