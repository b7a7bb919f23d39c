"""What the other seats' plays say about their hands."""

from functools import cache, cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from conquian_desktop.games.konkan.bot.choices import Candidates
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import (
    ANY,
    BIT,
    REAL,
    WILD,
    Flags,
    Ints,
    M,
    Unseen,
    cards_of,
    count,
    live,
    mask_of,
    pairs_of,
)
from conquian_desktop.games.konkan.bot.plans import fullest_plan
from conquian_desktop.games.konkan.bot.shapes import columns
from conquian_desktop.games.konkan.rules.laying import mates
from conquian_desktop.games.konkan.rules.melds import konkan_in
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import FACES, Card, Cards

_MOST_PAIRS = 6  # for one card
_BESIDE_A_DISCARD = 0.5  # how likely a seat is to hold such a card, against any other


@cache
def pairs_for(card: Card) -> tuple[tuple[Card, Card], ...]:
    """The pairs of real cards that make a meld with this one."""
    return tuple((one, two) for one in FACES for two in mates(card, one) if one < two)


@cache
def _pair_masks() -> Ints:
    """By a pair's first or second card, by pair and by face. Where there is none, it is 0."""
    found = np.zeros((2, _MOST_PAIRS, len(FACES)), np.int64)
    for face, card in enumerate(FACES):
        for place, (one, two) in enumerate(pairs_for(card)):
            found[:, place, face] = BIT[one], BIT[two]
    return found


def _unlikely(thrown: M) -> M:
    """Players keep pairs, so what a seat threw away it probably held no neighbour of."""
    return pairs_of(thrown & REAL).near


class Reading:
    """One other seat, as the table has seen it lately."""

    def __init__(self, table: Table, seat: int) -> None:
        self.seat = seat
        self.known = table.known[seat]
        self.thrown = self.passed = 0  # masks
        for seen in table.recent:
            if seen.play.seat == seat:
                self.thrown |= BIT[seen.play.discard]
                if seen.offered and not seen.play.pickup:
                    self.passed |= BIT[seen.offered]

    @cached_property
    def unlikely(self) -> int:
        return _unlikely(self.thrown)

    def likelihood(self, card: Card) -> float:
        return _BESIDE_A_DISCARD if BIT[card] & self.unlikely else 1


class Following(NamedTuple):
    """The next seat, with a row for each choice."""

    size: Ints  # of its hand
    hidden: Ints  # cards
    known: Ints
    thrown: Ints
    passed: Ints
    unlikely: Ints


def following(choices: Candidates) -> Following:
    def read(knowledge: SeatKnowledge) -> tuple[int, ...]:
        seen = Reading(knowledge.table, knowledge.table.after(knowledge.seat))
        size = knowledge.view.hand_sizes[seen.seat]
        return size, size - len(seen.known), mask_of(seen.known), seen.thrown, seen.passed

    size, hidden, known, thrown, passed = columns([*map(read, choices.seats)])[:, choices.seat_of]
    return Following(size, hidden, known, thrown, passed, _unlikely(thrown))


def dangers(seat: Following, unseen: Unseen[Ints], cards: Ints) -> NDArray[np.float64]:
    """How many pairs for each card the seat can be expected to hold. The first row goes by the
    unseen cards alone, and the second by its discards too."""
    pairs = _pair_masks()[:, :, count(np.maximum(cards - 1, 0))]
    each = seat.hidden / np.maximum(live(unseen, ANY), seat.size)
    is_known = pairs & seat.known != 0
    plain = np.where(is_known, 1, each * live(unseen, pairs))
    read = np.where(~is_known & (pairs & seat.unlikely != 0), _BESIDE_A_DISCARD * plain, plain)
    found = np.array([plain[0] * plain[1], read[0] * read[1]]).sum(1)
    return np.where(cards == WILD, 1, found) * (seat.size >= 3)


def gives_a_win(after: SeatKnowledge, card: Card) -> bool:
    """Whether the table shows that the next seat goes out with this discard."""
    table = after.table
    seat = table.after(after.seat)
    known: Cards = (*table.known[seat], card)
    hidden = after.view.hand_sizes[seat] + 1 - len(known)
    if hidden > 1:
        return False
    if seat in table.asking:
        return bool(konkan_in(known))
    if len(known) < 3 and not table.options.pickup_lay_off and not after.ends.swaps:
        return False  # no meld can be made with it
    # A hidden card can be the discard. Stand in for it with one that is of no use.
    useless = cards_of(REAL & ~after.ends.every & ~pairs_of(mask_of(known) & REAL).near)
    stand_in = useless[:hidden]
    plan = fullest_plan(table, seat, known + stand_in, card)
    return plan is not None and plan.goes_out and (not hidden or plan.left == stand_in)


def gifts(choices: Candidates, seat: Following) -> Flags:
    """The discards with which the next seat visibly goes out."""
    found, discards = np.zeros(len(choices), bool), choices.shapes.discard
    for row in np.flatnonzero((seat.hidden <= 1) & (discards != 0)).tolist():
        found[row] = gives_a_win(choices.after(row), cards_of(int(discards[row]))[0])
    return found


def without_gifts(choices: Candidates) -> Candidates:
    """Leave out the discards that visibly give the next seat the round, unless all do."""
    return choices.preferring(choices.goes_out | ~gifts(choices, following(choices)))
