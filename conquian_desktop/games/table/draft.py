"""One draft serves dragging, clicking and the keyboard: each says "these cards go there"."""

from __future__ import annotations

from collections import Counter
from enum import Enum
from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.table.piles import Piles, Zone
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import Move, View
from conquian_desktop.rules.refusal import Reason
from conquian_desktop.words import Phrase


class DraftReason(Reason):
    WAIT = Phrase("Wait for your turn. Meanwhile you can rearrange your hand.")
    TURN_FIRST = Phrase("First turn the top card of the stock.")
    NOT_THERE = Phrase("That card can't go there.")
    NOT_YOURS = Phrase("Those cards are not yours to move.")
    ONE_DISCARD = Phrase("Choose just one card, from your hand.")
    UNFINISHED = Phrase("First finish your melds: each needs three cards that belong together.")


class Assistance(Enum):
    """How much the table helps. Each value is the setting's."""

    GUIDE = "guide"  # it marks what can be used, and offers the ways to use it
    MARKS = "marks"  # it only marks
    REAL = "real"  # nothing on it tells what a hand could do


class HeldCard(NamedTuple):
    """A card that the player has lifted, and where from."""

    zone: Zone
    card: Card | None


class Drop(NamedTuple):
    """One way to put the held cards down in a zone."""

    note: Phrase
    draft: Draft
    place: float | None = None  # among the zone's cards: -1 is before the first, 0 on it


class Button(NamedTuple):
    """A command that can be given now, and the draft that it leads to."""

    name: str  # of one of the game's commands
    label: Phrase
    draft: Draft
    urged: bool = False  # it can't be a mistake, so it may stand out


class Use(NamedTuple):
    """What a card of the hand could do on a meld of the table."""

    note: Phrase
    cards: Cards  # it, and any other that must go with it
    zone: Zone
    place: float


class MeldOffer(NamedTuple):
    """A way to meld the face-up card."""

    melds: tuple[Cards, ...]
    draft: Draft
    warning: Phrase | None = None


class Draft(Protocol):
    """A move in the making.

    A draft is immutable: a gesture leads to another, and one that has a move is complete.
    """

    @property
    def view(self) -> View[Any]: ...
    @property
    def move(self) -> Move | None: ...

    def piles(self) -> Piles: ...

    def check_lift(self, held: HeldCard) -> None:
        """Raise a `Refusal` if the card must stay where it is."""

    def drops(self, held: tuple[HeldCard, ...], zone: Zone) -> list[Drop]:
        """At least one, or a `Refusal` that says why not."""

    def buttons(self, groups: tuple[Cards, ...], assistance: Assistance = ...) -> list[Button]:
        """`groups` is the hand as the player has arranged it."""

    def meld_offers(self) -> list[MeldOffer]: ...

    def prompt(self, assistance: Assistance = ...) -> Phrase:
        """What the player can do now."""

    def progress(
        self, seat: int, groups: tuple[Cards, ...], assistance: Assistance = ...
    ) -> Phrase:
        """How near a seat is to its goal. Values named `count` and `goal` also make a meter."""

    def no_choice_pass(self) -> Draft | None:
        """The pass, if the seat has no other move worth a thought."""

    def preview(self, move: Move) -> tuple[Draft, HeldCard | None]:
        """The move laid out but not made, and the card that would finish it."""

    def best_groups(self, kept: tuple[Cards, ...]) -> tuple[Cards, ...]:
        """The hand in groups: the `kept` melds, the best of the rest, and what nearly makes one."""

    def uses(self) -> dict[Card, Use]:
        """What cards of the hand could do on the melds of the table."""

    def check_lay(self, meld: Cards) -> None:
        """Raise a `Refusal` if no move of this turn could lay that meld of the hand."""

    def worth(self, group: Cards) -> int | None:
        """The points of a group in the hand, if it is a meld."""

    def seen(self) -> Counter[Card]:
        """The cards that are out of play or on the table."""
