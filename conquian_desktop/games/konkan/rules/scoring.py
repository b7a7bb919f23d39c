"""What a round of Konkan costs each seat, and each side."""

from enum import Enum, auto
from math import prod
from typing import NamedTuple

from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import Card, Cards


class Basis(Enum):
    """Why a seat scores what it does."""

    WENT_OUT = auto()
    PARTNER_WENT_OUT = auto()  # so its cards don't count
    KNOCKED_OUT = auto()  # in an earlier round
    CARDS = auto()
    NOT_DOWN = auto()
    KONKAN = auto()  # another side's, which costs the same whatever the seat holds


class Count(NamedTuple):
    """One seat's own part of a round's score."""

    basis: Basis
    single: int  # before a Hand or a konkan multiplies it
    times: int
    cards: tuple[tuple[Card, int], ...] = ()  # each card that counts, with its points

    @property
    def points(self) -> int:
        return self.single * self.times


def count_out(table: Table, seat: int, hand: Cards, winner: int, finish: str) -> Count:
    """What `seat` scores for itself with `hand`, when `winner` goes out by `finish`."""
    options = table.options
    times = 1 if finish == "out" else 2 * prod(bonus.times for bonus in table.bonuses)
    if seat in table.standing.out:
        return Count(Basis.KNOCKED_OUT, 0, times)
    if seat == winner:
        return Count(Basis.WENT_OUT, -options.out_bonus, times)
    if winner in options.side_of(seat):
        return Count(Basis.PARTNER_WENT_OUT, 0, times)
    if finish == "konkan":
        return Count(Basis.KONKAN, options.not_down_penalty, times)
    if seat not in table.down:
        return Count(Basis.NOT_DOWN, options.not_down_penalty, times)
    cards = tuple((card, penalty(card, options.joker_penalty)) for card in hand)
    return Count(Basis.CARDS, sum(points for _, points in cards), times, cards)


def scores(table: Table, hands: tuple[Cards, ...], winner: int, finish: str) -> tuple[int, ...]:
    """Each seat carries the score of its side."""
    own = [count_out(table, seat, hand, winner, finish).points for seat, hand in enumerate(hands)]
    return tuple(sum(own[each] for each in table.options.side_of(seat)) for seat in range(len(own)))
