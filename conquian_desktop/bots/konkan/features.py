"""The numbers that describe the position each choice leaves, one row for each choice."""

from functools import cache
from itertools import combinations

import numpy as np

from conquian_desktop.bots.konkan.choices import Choice
from conquian_desktop.bots.konkan.hands import POINTS, Kept, SeatKnowledge
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards, suit_of
from conquian_desktop.rules.game import seats_from
from conquian_desktop.rules.konkan.laying import additions, ends, mates, opens
from conquian_desktop.rules.konkan.moves import Play


@cache
def _pairs_for(card: Card) -> list[tuple[Card, Card]]:
    return [(one, two) for one in FACES for two in mates(card, one) if one < two]


@cache
def _partners(card: Card) -> Cards:
    return tuple(other for other in FACES if mates(card, other))


def danger(knowledge: SeatKnowledge, card: Card) -> float:
    """Roughly the chance that the next seat can pick this card up."""
    table, unseen = knowledge.table, knowledge.unseen
    following = table.after(knowledge.seat)
    size, known = knowledge.view.hand_sizes[following], table.known[following]
    if following in table.asking:
        suits = [suit_of(each) for each in known]
        return card == JOKER or 2 * suits.count(suit_of(card)) >= max(len(suits), 1)
    may_add = following in table.down and table.options.pickup_lay_off
    if may_add and card in knowledge.open_ends:
        return 1
    if size < 3 or card == JOKER:
        return size >= 3
    refused = {seen.play.discard for seen in table.recent if seen.play.seat == following}
    each = size / max(unseen.total(), size)

    def held(other: Card) -> float:
        return 1 if other in known else each * unseen[other] * (0.3 if other in refused else 1)

    chance = sum(held(one) * held(two) for one, two in _pairs_for(card))
    return min(chance * (0.3 if card in refused else 1), 1)


def _outs(knowledge: SeatKnowledge, kept: Kept) -> list[float]:
    """How many unseen cards would make a meld, extend one, or be enough to go down."""
    table, packing, loose = knowledge.table, kept.packing, kept.loose
    short = table.opening - packing.value
    has_run = packing.has_run or not table.options.opening_needs_run
    melding: set[Card] = set()
    opening: set[Card] = set()
    high_pairs = pairs = 0
    for first, second in combinations(loose, 2):
        wanted = mates(first, second)
        if wanted and knowledge.live(wanted):
            melding.update(wanted)
            pairs += 1
            high_pairs += POINTS[first] + POINTS[second] >= 18
            for card in wanted if has_run or first[0] != second[0] else ():
                if POINTS[first] + POINTS[second] + POINTS[card] >= short:
                    opening.add(card)
    own = frozenset().union(*map(ends, packing.melds))
    if has_run:
        opening.update(card for card in own if POINTS[card] >= short)
    waiting = not knowledge.down and not opens(table, packing)
    near = {partner for card in loose for partner in _partners(card)}
    per_card = 8 / max(knowledge.unseen.total(), 8)
    return [
        min(pairs, 8) / 4,
        min(high_pairs, 6) / 3,
        knowledge.live(melding) * per_card,
        knowledge.live(own) * per_card,
        knowledge.live(own | knowledge.open_ends | melding) * per_card / 2,
        knowledge.live(opening) * per_card * waiting,
        knowledge.live(near) * per_card / 4,
        knowledge.gap_outs(loose, packing.melds) * per_card * 2,
    ]


def _hand(knowledge: SeatKnowledge, kept: Kept) -> list[float]:
    table, down, (promise, cards, packing, loose) = knowledge.table, knowledge.down, kept
    jokers, ready = cards.count(JOKER), down or opens(table, packing)
    points = sum(map(POINTS.__getitem__, cards)) + jokers * table.options.joker_penalty
    unmelded = len(cards) - packing.count
    swaps = [each.card for meld in table.melds for each in additions(meld) if each.frees]
    return [
        promise / 3,
        down,
        ready,
        0 if ready else min(table.opening - packing.value, 60) / 30,
        not ready and table.options.opening_needs_run and not packing.has_run,
        len(cards) / 7,
        len(cards) == 1,
        len(cards) == 2,
        jokers,
        jokers - sum(meld.cards.count(JOKER) for meld in packing.melds),
        points * down / 30,
        sum(map(POINTS.__getitem__, loose)) / 30,
        len(loose) / 4,
        *(len(loose) == count for count in range(6)),
        len(loose) - len(set(loose)),
        packing.count / 6,
        packing.count - 3 * len(packing.melds),
        unmelded - len(loose),
        unmelded > len(loose),
        *(not down and unmelded <= count for count in (1, 2, 3, 4, 5)),
        sum(card in cards for card in swaps),
        knowledge.live(tuple(swaps)),
        knowledge.live(knowledge.open_ends) * 4 / max(knowledge.unseen.total(), 4),
        len(table.melds) / 6,
    ]


def _situation(knowledge: SeatKnowledge) -> list[float]:
    """What is the same for every choice."""
    table, options, sizes = knowledge.table, knowledge.table.options, knowledge.view.hand_sizes
    others = seats_from(knowledge.seat, options.players)[1:]
    down = [sizes[seat] for seat in others if seat in table.down]
    return [
        options.players == 2,
        options.players == 3,
        min(table.plays / options.players, 16) / 6,
        len(down) / len(others),
        not down,
        *(down.count(size) for size in (1, 2, 3, 4)),
        sum(size > 4 for size in down),
        sum(down) / len(others) / 4,
        others[0] in table.down,
        min(sizes[others[0]], 7) / 4,
        sizes[others[-1]] < 3,
        knowledge.unseen[JOKER] / 2,
        sum(JOKER in table.known[seat] for seat in others),
        table.opening / 51 - 1,
        options.pickup_lay_off,
    ]


def describe(knowledge: SeatKnowledge, choices: list[Choice]) -> Floats:
    common, rows = _situation(knowledge), []
    for move, after, kept in choices:
        feeds = danger(after, move.discard) if isinstance(move, Play) else 0
        action = [not isinstance(move, Play), min(4 * feeds, 2)]
        rows.append([*action, *_hand(after, kept), *_outs(after, kept), *common])
    return np.array(rows, np.float32)
