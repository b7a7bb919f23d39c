"""Bonus Hands: what multiplies a round's scores again under `bonus_hands`."""

from enum import Enum, auto

from conquian_desktop.games.konkan.rules.melds import real
from conquian_desktop.rules.cards import JOKER, Card, Cards

_COLOURS = ({"D", "H"}, {"C", "S"})


class Bonus(Enum):
    ONE_SUIT = auto()
    ONE_COLOUR = auto()
    JOKER_LAST = auto()

    @property
    def times(self) -> int:
        return 4 if self is Bonus.ONE_SUIT else 2


def bonuses_of(laid: Cards, discard: Card) -> tuple[Bonus, ...]:
    """What a Hand earns with these fourteen cards and its last discard."""
    suits = {card[1] for card in real((*laid, discard))}
    earned = {
        Bonus.ONE_SUIT: len(suits) == 1,
        Bonus.ONE_COLOUR: suits in _COLOURS,
        Bonus.JOKER_LAST: discard == JOKER,
    }
    return tuple(bonus for bonus in Bonus if earned[bonus])
