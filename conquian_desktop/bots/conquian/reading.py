"""Guessing the other hands from what their owners passed, discarded and laid down."""

from typing import NamedTuple

import numpy as np

from conquian_desktop.bots.conquian.knowledge import PAIRS, SeatKnowledge
from conquian_desktop.bots.conquian.winning import as_rows
from conquian_desktop.bots.network import Floats, Network, layers_of
from conquian_desktop.rules.conquian.melds import BIT, PACK, RANKS, bits_in, mask_of
from conquian_desktop.rules.conquian.moves import Discard, Take
from conquian_desktop.rules.conquian.table import Phase

_ENTRIES = [(card, pair) for card, pairs in PAIRS.items() for pair in pairs]
# Each way to meld a card with a pair: the card as a row, and the places of the pair's two cards.
COMPLETED = as_rows([card for card, _ in _ENTRIES])
FIRST, SECOND = np.array([[b.bit_length() - 1 for b in bits_in(pair)] for _, pair in _ENTRIES]).T

_IN_PAIR = as_rows([pair for _, pair in _ENTRIES])
_SAME_PAIR = np.array([[pair in pairs for _, pair in _ENTRIES] for pairs in PAIRS.values()], "f4")
_SUIT, _RANK = np.divmod(np.arange(len(PACK)), len(RANKS))
_APART = abs(_RANK[:, None] - _RANK)
_SAME_SUIT = _SUIT[:, None] == _SUIT
# A card itself, the others of its rank, and those one and two away in its suit.
_KIN = np.hstack(
    [
        (_APART == 0) & _SAME_SUIT,
        (_APART == 0) & ~_SAME_SUIT,
        *((steps == _APART) & _SAME_SUIT for steps in (1, 2)),
    ]
).astype(np.float32)
_FROM_END = np.minimum(_RANK, len(RANKS) - 1 - _RANK)
_NEAR_END = np.array([_FROM_END == 0, _FROM_END == 1], np.float32)

USES = 3  # a card is of no use to a seat, can be melded, or wins


class Reading(NamedTuple):
    """For each card, the chance that a seat holds it, could meld it, and would win with it."""

    holds: Floats
    melds: Floats
    wins: Floats


def _lendable(layout: tuple[int, ...]) -> int:
    """The melded cards that could leave their melds."""
    cards = 0
    for meld in layout:
        size = meld.bit_count()
        if size > 3:
            is_run = meld & meld >> 1
            cards |= meld ^ (meld & meld >> 1 & meld << 1) if is_run and size < 7 else meld
    return cards


def _trail(knowledge: SeatKnowledge, seat: int, known: int) -> list[int]:
    """The cards that a seat has passed, discarded, discarded last, hit with and taken, and those
    that would have let it meld a card that it passed."""
    passed = discarded = latest = hit_with = taken = melded = 0
    passes = []  # each card, with what was no longer in the seat's hand by then
    received = 0
    for seen in knowledge.table.history:
        move, card = seen.move, BIT[seen.face_up] if seen.face_up else 0
        if move.seat != seat:
            if isinstance(move, Take) and move.discard and move.hit is not None:
                received |= BIT[move.discard]
        elif isinstance(move, Discard):
            latest = BIT[move.card]
        elif isinstance(move, Take) and move.discard:
            taken, melded = taken | card, sum(map(mask_of, move.melds))
            if move.hit is None:
                latest = BIT[move.discard]
            else:
                hit_with |= BIT[move.discard]
        elif seen.phase is Phase.OFFER:
            passed |= card
            passes.append((card, melded | discarded | hit_with))
        discarded |= latest
    # No card ever enters a hand, so whatever came out of it later was in it at each pass.
    dealt = (known | discarded | hit_with | sum(knowledge.layouts[seat])) & ~(taken | received)
    unlikely = 0
    for card, spent in passes:
        for pair in PAIRS[card]:
            if pair & dealt & ~spent:
                unlikely |= pair
    return [passed, discarded, latest, hit_with, taken, unlikely]


def clues(knowledge: SeatKnowledge, seat: int) -> Floats:
    """What the reader goes by: one row for each card of the pack."""
    layout, size = knowledge.layouts[seat], knowledge.view.hand_sizes[seat]
    known = knowledge.known(seat)
    lendable, ends = _lendable(layout), knowledge.ends(layout)
    trail = _trail(knowledge, seat, known)
    masks = [
        *trail,
        knowledge.unseen,
        knowledge.unseen & ~trail[-1],
        known,
        lendable,
        sum(layout),
        ends,
    ]
    rows = as_rows([*masks, knowledge.hand])
    passed, discarded, *_, unseen, likely, certain, lent, _, _, _ = rows
    share = min(size / max(knowledge.unseen.bit_count(), 1), 1)
    usable = np.array([likely * share + certain, likely * share + certain + lent, unseen * share])
    pairs = usable[:, FIRST] * usable[:, SECOND]
    refused = np.minimum(np.array([passed, discarded]) @ _SAME_PAIR, 1)
    pairs = np.vstack([pairs * (1 - refused.max(0)), pairs[0] * refused])
    whole = [share, size / 5, *(size <= count for count in (0, 1, 2, 3, 4, 6))]
    whole += [len(layout) / 2, knowledge.view.stock_size / 10, knowledge.options.hitting]
    whole += [trail[0].bit_count() / 5, trail[1].bit_count() / 3]
    return np.vstack(
        [
            (rows @ _KIN).reshape(-1, len(PACK)),
            np.sqrt(pairs @ COMPLETED),
            np.sqrt(pairs @ _IN_PAIR),
            _NEAR_END,
            np.broadcast_to(np.array(whole, np.float32)[:, None], (len(whole), len(PACK))),
        ]
    ).T


def read_hand(reader: Network, knowledge: SeatKnowledge, seat: int) -> Reading:
    size = knowledge.view.hand_sizes[seat]
    known = knowledge.known(seat)
    unseen, certain, ends = as_rows(
        [knowledge.unseen, known, knowledge.ends(knowledge.layouts[seat])]
    )
    # The reader's answers: each use of a card that the seat doesn't hold, then that it holds it.
    guess = layers_of(reader, clues(knowledge, seat))[-1]
    holds = guess[:, USES] * unseen
    holds = np.minimum(holds * (size - known.bit_count()) / (holds.sum() + 1e-9), 0.98) + certain
    uses = guess[:, :USES] / (guess[:, :USES].sum(1, keepdims=True) + 1e-9)
    return Reading(holds, np.maximum(1 - uses[:, 0], ends), uses[:, 2])
