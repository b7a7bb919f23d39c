"""Going for konkan: a run of ten or eleven and a set. The judge knows nothing of it."""

from typing import NamedTuple

import numpy as np

from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot import endings
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import (
    ANY,
    BIT,
    WILD,
    cards_of,
    copies_in,
    less,
    mask_of,
)
from conquian_desktop.games.konkan.bot.plans import konkan_plan
from conquian_desktop.games.konkan.rules.melds import HIGH_ACE, rank_at
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.rules.cards import JOKER, RANKS, SUITS, Cards, without

_RUNS = [
    mask_of(rank_at(place) + suit for place in range(low, low + size))
    for suit in SUITS
    for size in (10, 11)
    for low in range(1, HIGH_ACE - size + 2)
]
_SETS = [mask_of(rank + suit for suit in SUITS) for rank in RANKS]
# Roughly how likely each rival is to end the round in a turn, before and after going down.
_ENDS_IT, _ENDS_IT_WHEN_DOWN = 0.12, 0.2
_BY_A_HAND = 0.3  # of the rounds that a rival ends


class Target(NamedTuple):
    """The konkan that a hand is likeliest to make."""

    chance: float
    lacking: int  # cards


def _chance(knowledge: SeatKnowledge, copies: list[float]) -> float:
    """Of finding one each of cards with so many unseen copies, before a rival ends the round."""
    table, jokers = knowledge.table, knowledge.live(WILD)
    if copies.count(0) > jokers:
        return 0
    rivals = table.options.rivals_of(knowledge.seat)
    ending = sum(_ENDS_IT_WHEN_DOWN if seat in table.down else _ENDS_IT for seat in rivals)
    chance, each = 1.0, 2 / max(knowledge.live(ANY), 1)  # a turn shows a discard and a draw
    for count in range(1, len(copies) + 1):
        finding = each * (sum(copies[:count]) + jokers)
        chance *= finding / (finding + ending)
    return chance


def target(knowledge: SeatKnowledge, hand: Cards) -> Target:
    (held, twice), jokers, found = copies_in(hand), hand.count(JOKER), []
    most = max((run & held).bit_count() for run in _RUNS)
    for run in (run for run in _RUNS if (run & held).bit_count() >= most - 1):
        rest = less(held, twice, run)[0]
        _, outs, rank = max(((s & rest).bit_count(), knowledge.live(s & ~rest), s) for s in _SETS)
        needed = max(HAND_SIZE - run.bit_count() - (rank & rest).bit_count(), 0)
        copies = [float(knowledge.live(BIT[card])) for card in cards_of(run & ~held)]
        copies = sorted(copies + [outs / max(needed, 1)] * needed)[jokers:]
        found.append(Target(_chance(knowledge, copies), len(copies)))
    return max(found, key=lambda each: (each.chance, -each.lacking))


def target_after(knowledge: SeatKnowledge, move: Draw | Play) -> Target:
    if isinstance(move, Draw):
        return target(knowledge, knowledge.view.hand)
    result = check_play(knowledge.table, knowledge.view.hand, move)
    return Target(1, 0) if result.finish else target(knowledge, result.hand)


def moves(knowledge: SeatKnowledge) -> list[tuple[Draw | Play, float]]:
    """Each with its chance of a konkan, the best first."""
    table, seat, top, cards = knowledge.table, knowledge.seat, knowledge.top, knowledge.cards
    if table.phase is not Phase.FIRST and (plan := konkan_plan(table, cards, top)):
        return [(Play(seat, plan.left[0], plan.steps, pickup=bool(top)), 1)]
    ask = bool(top) and seat not in table.asking
    found: list[tuple[Draw | Play, Target]] = [
        (Play(seat, card, pickup=bool(top), ask=ask), target(knowledge, without(cards, [card])))
        for card in dict.fromkeys(cards)
        if card != top
    ]
    if top:
        # A pickup gives up the draw, so it has to bring the konkan a card nearer.
        now = target(knowledge, knowledge.view.hand)
        found = [(Draw(seat), now), *(each for each in found if each[1].lacking < now.lacking)]
    found.sort(key=lambda each: (-each[1].chance, each[1].lacking))
    return [(move, aim.chance) for move, aim in found]


def endings_with(knowledge: SeatKnowledge, chance: float) -> Floats:
    """For a seat that lays a konkan, with this chance, or nothing."""
    options = knowledge.table.options
    penalty = options.not_down_penalty * len(options.side_of(knowledge.seat))
    beaten = (1 - _BY_A_HAND) * endings.shared(False, 1, penalty)
    beaten += _BY_A_HAND * endings.shared(False, 2, penalty)
    return np.asarray(chance * endings.shared(True, 2, penalty) + (1 - chance) * beaten, np.float32)


def wins(knowledge: SeatKnowledge) -> Floats:
    """The chance of the match after each ending, where going out means a konkan."""
    usual = endings.wins(knowledge.table, knowledge.seat)
    return np.where(endings.GOES_OUT & knowledge.table.last_round, np.float32(1), usual)
