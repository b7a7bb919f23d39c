"""What each game supplies in order to describe its moves."""

from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.table.piles import Piles, SeatName
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import Move, View
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList

_FEW_CARDS = 2


class Event(Enum):
    """What a step means to the table, for the characters to answer."""

    GAIN = auto()  # the seat has melded
    BLOW = auto()  # it has done what the others must mind, such as forcing or going down
    WIN = auto()


class Rarity(IntEnum):
    """How great a win is."""

    NONE = 0
    DEAL = 1
    MATCH = 2
    RARE = 3
    RAREST = 4


class MoveStep(NamedTuple):
    """One step of a move, as the table shows it."""

    piles: Piles
    sentence: Phrase
    seat: int | None  # who acts
    sound: str = "place"
    private: bool = False  # the sentence names a card that only the viewer has seen
    says: Phrase | None = None  # in a bubble at the seat that acts
    new_card: bool = False  # what the seats have said was about another card
    turns: bool = False  # the seat turns the stock's top card, which a person does by hand
    event: Event | None = None
    against: int | None = None  # the seat that a blow falls on, if it is not all the others
    rarity: Rarity = Rarity.DEAL  # of a win


class SeatNames(NamedTuple):
    """What the seats are called, and which of them are people."""

    titles: tuple[object, ...]
    people: tuple[int, ...] = (0,)

    @property
    def you(self) -> int | None:
        """The seat that is addressed as "you". Several people are all called by name."""
        return self.people[0] if len(self.people) == 1 else None

    def sentence(self, seat: int, yours: Phrase, theirs: Phrase, **values: object) -> Phrase:
        """Most languages need another verb for "you", so each has a sentence of its own."""
        return (yours if seat == self.you else theirs).fill(name=self.titles[seat], **values)

    def named(self, sentence: Phrase) -> Phrase:
        """A draft's sentence, with a name for each `SeatName`."""
        values = sentence.values.items()
        names = {key: self.titles[each.seat] for key, each in values if isinstance(each, SeatName)}
        return sentence.fill(**names) if names else sentence


class Narrator(Protocol):
    """A game's module `table.narrator`. It is given views, so it can't give a hidden card away."""

    def opening(self, view: View[Any], names: SeatNames) -> list[MoveStep]:
        """What happens between the deal and the first move."""

    def steps(self, before: View[Any], after: View[Any], names: SeatNames) -> list[MoveStep]:
        """The move between two views."""

    def move_title(self, view: View[Any], move: Move) -> Phrase:
        """A move that the view's seat could make, in a few words."""

    def stage(self, view: View[Any]) -> Phrase | None:
        """How far the match has come, to follow the game's name: "round 2 of 5"."""

    def standing(self, view: View[Any]) -> Phrase | None:
        """What else is to be kept in mind, such as the points that it takes to go down."""

    def alert(self, view: View[Any], seat: int) -> Phrase | None:
        """Why everybody should beware of a seat, from public facts alone."""

    def score(self, total: int) -> Phrase: ...


def laying_title(laid: Cards) -> list[Phrase]:
    """The part of a move's title that names the cards laid, if there are any."""
    return [Phrase("Lay {cards}.", meaning="name of a move", cards=CardList(laid))] if laid else []


def few_cards_alert(held: int) -> Phrase | None:
    return Plural("{n} card left", "{n} cards left", held) if 0 < held <= _FEW_CARDS else None
