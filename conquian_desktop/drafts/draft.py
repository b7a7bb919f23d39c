"""One draft serves dragging, clicking and the keyboard: each says "these cards go there"."""

from __future__ import annotations

from collections import Counter
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from conquian_desktop.drafts.picture import Beat, Cast, Picture, Style, Zone
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import Move, Options, View
from conquian_desktop.rules.refusal import Reason
from conquian_desktop.words import Phrase


class DraftReason(Reason):
    WAIT = Phrase("Wait for your turn. Meanwhile you can rearrange your hand.")
    NOT_THERE = Phrase("That card can't go there.")
    NOT_YOURS = Phrase("Those cards are not yours to move.")
    ONE_DISCARD = Phrase("Choose just one card, from your hand.")
    UNFINISHED = Phrase("First finish your melds: each needs three cards that belong together.")


class Held(NamedTuple):
    zone: Zone
    card: Card | None


class Landing(NamedTuple):
    """One way in which held cards can come to rest in a zone."""

    note: Phrase
    draft: Draft
    place: float | None = None  # among the zone's cards: -1 is before the first, 0 on it


class Button(NamedTuple):
    name: str
    label: Phrase
    draft: Draft


class Way(NamedTuple):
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

    def picture(self) -> Picture: ...

    def check_lift(self, held: Held) -> None:
        """Raise a `Refusal` if the card must stay where it is."""

    def landings(self, held: tuple[Held, ...], zone: Zone) -> list[Landing]:
        """At least one, or a `Refusal` that says why not."""

    def buttons(self, groups: tuple[Cards, ...]) -> list[Button]:
        """`groups` is the hand as the player has arranged it."""

    def ways(self) -> list[Way]: ...

    def prompt(self) -> Phrase:
        """What the player can do now."""

    def progress(self, seat: int, groups: tuple[Cards, ...]) -> Phrase: ...

    def routine(self) -> Draft | None:
        """The pass that auto-pass may make."""

    def showing(self, move: Move) -> tuple[Draft, Held | None]:
        """The move laid out but not made, and the card that would finish it."""

    def best_groups(self) -> tuple[Cards, ...]:
        """The best melds in the hand."""

    def worth(self, group: Cards) -> int | None:
        """The points of a group in the hand, if it is a meld."""

    def seen(self) -> Counter[Card]:
        """The cards that are out of play or on the table."""

    def wanted(self) -> dict[Card, int]:
        """The cards that could be melded at once, and how many of each are unseen."""


class Drafts(Protocol):
    """A game's package in `drafts`."""

    def begin(self, view: View[Any]) -> Draft: ...

    def style(self, options: Options) -> Style: ...

    def opening(self, view: View[Any], cast: Cast) -> list[Beat]:
        """What happens between the deal and the first move."""

    def beats(self, before: View[Any], after: View[Any], cast: Cast) -> list[Beat]:
        """One move, told from two views so that it can't give a hidden card away."""

    def standing(self, view: View[Any]) -> Phrase | None:
        """A line on the sitting, such as the round or the pool."""

    def score(self, total: int) -> Phrase: ...


def drafts_of(game: str) -> Drafts:
    return cast(Drafts, import_module(f"{__package__}.{game}"))
