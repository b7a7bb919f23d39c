"""One draft serves dragging, clicking and the keyboard: each says "these cards go there"."""

from __future__ import annotations

from collections import Counter
from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.table.piles import Piles, Zone
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import Move, View
from conquian_desktop.rules.refusal import Reason
from conquian_desktop.words import Phrase


class DraftReason(Reason):
    WAIT = Phrase("Wait for your turn. Meanwhile you can rearrange your hand.")
    NOT_THERE = Phrase("That card can't go there.")
    NOT_YOURS = Phrase("Those cards are not yours to move.")
    ONE_DISCARD = Phrase("Choose just one card, from your hand.")
    UNFINISHED = Phrase("First finish your melds: each needs three cards that belong together.")


class HeldCard(NamedTuple):
    zone: Zone
    card: Card | None


class Drop(NamedTuple):
    """One way to put the held cards down in a zone."""

    note: Phrase
    draft: Draft
    place: float | None = None  # among the zone's cards: -1 is before the first, 0 on it


class Button(NamedTuple):
    name: str  # of one of the game's commands
    label: Phrase
    draft: Draft


class MeldOffer(NamedTuple):
    """A way to meld the face-up card."""

    melds: tuple[Cards, ...]
    draft: Draft
    warning: Phrase | None = None


class Draft(Protocol):
    """Immutable: a gesture leads to another draft, and a draft with a move is complete."""

    @property
    def view(self) -> View[Any]: ...
    @property
    def move(self) -> Move | None: ...

    def piles(self) -> Piles: ...

    def check_lift(self, held: HeldCard) -> None:
        """Raise a `Refusal` if the card must stay where it is."""

    def drops(self, held: tuple[HeldCard, ...], zone: Zone) -> list[Drop]:
        """At least one, or a `Refusal` that says why not."""

    def buttons(self, groups: tuple[Cards, ...]) -> list[Button]:
        """`groups` is the hand as the player has arranged it."""

    def meld_offers(self) -> list[MeldOffer]: ...

    def prompt(self) -> Phrase:
        """What the player can do now."""

    def progress(self, seat: int, groups: tuple[Cards, ...]) -> Phrase: ...

    def no_choice_pass(self) -> Draft | None:
        """The pass, if the seat has no other move worth a thought."""

    def preview(self, move: Move) -> tuple[Draft, HeldCard | None]:
        """The move laid out but not made, and the card that would finish it."""

    def best_groups(self, kept: Cards) -> tuple[Cards, ...]:
        """The hand less `kept`: its best melds, and then the cards that nearly make one."""

    def uses(self) -> dict[Card, Phrase]:
        """What cards of the hand could do on the melds of the table."""

    def may_lay(self) -> bool:
        """Whether a meld could be laid from the hand now."""

    def worth(self, group: Cards) -> int | None:
        """The points of a group in the hand, if it is a meld."""

    def seen(self) -> Counter[Card]:
        """The cards that are out of play or on the table."""

    def wanted(self) -> dict[Card, int]:
        """The cards that could be melded at once, and how many of each are unseen."""
