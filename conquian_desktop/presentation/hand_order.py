"""The order and the groups that the player keeps the hand in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from conquian_desktop.rules.cards import Card, Cards, by_suit


class HandOrder:
    def __init__(self, grouped: bool) -> None:
        self._grouped = grouped  # or else the hand is one row
        # A card that is out on the table in a draft keeps its place, so that Reset restores it.
        self._groups: list[list[int]] = []
        self._held: Mapping[int, Card] = {}
        self._faces: dict[int, Card] = {}  # also of the cards that are out

    @property
    def groups(self) -> list[list[int]]:
        present = (
            [card_id for card_id in group if card_id in self._held] for group in self._groups
        )
        return [group for group in present if group]

    @property
    def cards(self) -> tuple[Cards, ...]:
        return tuple(tuple(self._held[card_id] for card_id in group) for group in self.groups)

    @property
    def at_rest(self) -> tuple[Cards, ...]:
        """The cards as Reset would leave them."""
        return tuple(tuple(map(self._faces.__getitem__, group)) for group in self._groups if group)

    def hold(self, held: Mapping[int, Card], is_meld: Callable[[Cards], bool]) -> None:
        """New cards go to the right-hand end, and don't spoil a meld that is there."""
        self._held = held
        self._faces.update(held)
        placed = {card_id for group in self._groups for card_id in group}
        new = sorted(held.keys() - placed, key=lambda card_id: by_suit(held[card_id]))
        if new and (not self.groups or is_meld(self.cards[-1])):
            self._keep([*self._groups, new])
        elif new:
            next(group for group in reversed(self._groups) if held.keys() & group).extend(new)

    def settle(self) -> None:
        """Forget the cards that have left for good."""
        self._groups = self.groups

    def arrange(self, groups: Sequence[Cards], rest_by: Callable[[Card], Any] = by_suit) -> None:
        """These groups, as far as the hand has their cards, and then the rest in one."""
        rest = sorted(self._held, key=lambda card_id: rest_by(self._held[card_id]))
        arranged: list[list[int]] = []
        for group in groups:
            arranged.append([])
            for card in group:
                card_id = next((card_id for card_id in rest if self._held[card_id] == card), None)
                if card_id is not None:
                    rest.remove(card_id)
                    arranged[-1].append(card_id)
        self._keep([*arranged, rest])

    def _keep(self, groups: list[list[int]]) -> None:
        row = [card_id for group in groups for card_id in group]
        self._groups = [group for group in (groups if self._grouped else [row]) if group]

    def move(self, card_ids: Sequence[int], beside: int | None, after: bool) -> None:
        """Put cards next to another; with none, into a group of their own at that end."""
        if beside in card_ids:
            return
        groups = [
            [card_id for card_id in group if card_id not in card_ids] for group in self._groups
        ]
        if beside is None:
            groups.insert(len(groups) if after else 0, list(card_ids))
        for group in groups:
            if beside is not None and beside in group:
                place = group.index(beside) + after
                group[place:place] = card_ids
        self._keep(groups)
