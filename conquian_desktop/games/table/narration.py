"""What each game supplies in order to describe its moves."""

from typing import Any, NamedTuple, Protocol

from conquian_desktop.games.table.piles import Piles, SeatName
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase


class MoveStep(NamedTuple):
    """One step of a move, as the table shows it."""

    piles: Piles
    sentence: Phrase
    seat: int | None  # who acts
    sound: str = "place"
    private: bool = False  # the sentence names a card that only the viewer has seen
    says: Phrase | None = None  # in a bubble at the seat that acts
    new_card: bool = False  # what the seats have said was about another card


class SeatNames(NamedTuple):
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
    """A game's module in `narration`. It is given views, so it can't give a hidden card away."""

    def opening(self, view: View[Any], names: SeatNames) -> list[MoveStep]:
        """What happens between the deal and the first move."""

    def steps(self, before: View[Any], after: View[Any], names: SeatNames) -> list[MoveStep]:
        """The move between two views."""

    def standing(self, view: View[Any]) -> Phrase | None:
        """A line or two on the sitting, such as the round."""

    def score(self, total: int) -> Phrase: ...
