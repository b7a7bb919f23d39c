"""The numbers that describe the position each choice leaves, one row for each choice."""

import numpy as np

from conquian_desktop.bots.konkan.choices import Choice
from conquian_desktop.bots.konkan.endings import stakes
from conquian_desktop.bots.konkan.knowledge import SeatKnowledge
from conquian_desktop.bots.konkan.masks import (
    ANY,
    BIT,
    POINTS,
    WILD,
    WORTH,
    cards_of,
    mask_of,
    pairs_of,
    size_of,
)
from conquian_desktop.bots.konkan.reading import Reading, gives_a_win
from conquian_desktop.bots.network import Floats
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import replace, seats_from
from conquian_desktop.rules.konkan.moves import Play

_NO_DISCARD = [0.0] * 7
_USUAL_DISCARD = [0.6, 0.4, 0, 0, 0, 0, 0.7]


def _one_of(value: int, count: int) -> list[float]:
    row = [0.0] * count
    if 0 <= value < count:
        row[value] = 1
    return row


def points_of(counts: int) -> int:
    """Without the jokers."""
    once, twice = cards_of(counts & ANY), cards_of(counts >> 1 & ANY)
    return sum(map(POINTS.__getitem__, once + twice + twice))


def _discard(knowledge: SeatKnowledge, following: Reading, card: Card) -> list[float]:
    plain, read = following.danger(knowledge, card)
    size, bit = knowledge.view.hand_sizes[following.seat], BIT[card]
    # Small hands hold few pairs, but go out with the one that they have.
    scale = min((14 / size) ** 2, 12) * 2
    return [
        min(plain * scale, 3),
        min(read * scale, 3),
        min(read * scale, 3) * (size == 3),
        bool(bit & following.thrown),
        bool(bit & following.passed),
        bool(bit & following.unlikely),
        POINTS[card] / 10,
    ]


def _hand(choice: Choice, per_card: float) -> list[float]:
    after, shape = choice.after, choice.shape
    live, packing, down, ready = after.live, shape.packing, after.down, shape.ready
    size, jokers, loose = size_of(shape.cards), shape.cards // WILD, mask_of(shape.loose)
    count, pairs = size_of(shape.loose), pairs_of(loose)
    points = points_of(shape.cards) + jokers * after.table.options.joker_penalty if down else 0
    return [
        choice.promise / 3,
        down,
        ready,
        min(shape.short, 60) / 30,
        0 < shape.short <= 10,
        shape.lacks_run,
        size / 7,
        *_one_of(size, 5),
        jokers,
        jokers - packing.used // WILD,
        points / 30,
        min(points, 30) / 15,
        points_of(shape.loose) / 30,
        count / 4,
        *_one_of(count, 8),
        count - loose.bit_count(),
        (loose & ~pairs.near).bit_count() / 2,
        (loose & pairs.near & WORTH[9]).bit_count() / 3,
        packing.count / 6,
        min(packing.count - 3 * len(packing.melds), 3) / 2,
        (size - packing.count - count) / 2,
        *_one_of(-1 if down else shape.unmelded - 1, 6),
        size_of(shape.cards & 3 * after.ends.swaps),
        live(shape.two_fewer) * per_card,
        live(shape.one_fewer) * per_card,
        live(shape.fitting) * per_card / 2,
        live(pairs.runs | pairs.sets) * per_card,
        live(pairs.near) * per_card / 4,
        live(shape.opening) * per_card,
        live(shape.out) * per_card,
        (live(shape.out) * per_card) ** 0.5,
        live(shape.out_by_pickup) * per_card,
        live(shape.out_by_pickup & WORTH[10]) * per_card,
        live(shape.hand) * per_card,
        live(after.ends.swaps) / 2,
        live(after.ends.every) * per_card / 2,
        live(after.ends.tops | after.ends.bottoms) * per_card / 2,
        len(after.table.melds) / 6,
    ]


def _situation(knowledge: SeatKnowledge) -> list[float]:
    """What is the same for every choice."""
    table, options, sizes = knowledge.table, knowledge.table.options, knowledge.view.hand_sizes
    others, side = seats_from(knowledge.seat, options.players)[1:], options.side_of(knowledge.seat)
    rivals = [seat for seat in others if seat not in side]
    down = [sizes[seat] for seat in rivals if seat in table.down]
    partner = next((sizes[seat] for seat in others if seat in side and seat in table.down), 0)
    turns = table.plays / options.players
    return [
        *_one_of(options.players - 2, 4),
        options.partners,
        options.partners and not partner,
        *_one_of(partner - 1, 3),
        partner / 4,
        min(turns, 20) / 6,
        min(turns, 6) / 3,
        len(down) / len(rivals),
        not down,
        *(down.count(size) for size in (1, 2, 3, 4)),
        sum(size > 4 for size in down),
        sum(down) / len(rivals) / 4,
        others[0] in table.down,
        min(sizes[others[0]], 7) / 4,
        sizes[others[-1]] < 3,
        knowledge.live(WILD) / 2,
        sum(len(table.known[seat]) for seat in rivals),
        min(table.opening / 51 - 1, 1),
        options.opening_needs_run,
        options.rising_opening,
        options.pickup_lay_off,
        options.not_down_penalty / 100 - 1,
        *stakes(table, knowledge.seat),
    ]


def as_if_alone(features: Floats, knowledge: SeatKnowledge) -> Floats:
    """The same choices, at a table where the partner is one more opponent."""
    table = replace(knowledge.table, options=replace(knowledge.table.options, partners=False))
    common = [*_situation(SeatKnowledge(replace(knowledge.view, table=table))), 0]
    alone = features.copy()
    alone[:, -len(common) :] = common
    return alone


def describe(knowledge: SeatKnowledge, choices: list[Choice], weaker: float = 0) -> Floats:
    """`weaker` is for training: the share of the other seats that simpler players have."""
    following = Reading(knowledge.table, knowledge.table.after(knowledge.seat))
    per_card, waiting = 8 / max(knowledge.live(ANY), 8), knowledge.table.to_move != knowledge.seat
    discards: dict[Card, list[float]] = {}
    rows = []
    for choice in choices:
        action = [not waiting, False, False, *(_USUAL_DISCARD if waiting else _NO_DISCARD)]
        if isinstance(choice.move, Play):
            card = choice.move.discard
            if card not in discards:
                discards[card] = _discard(knowledge, following, card)
            fits = bool(BIT[card] & choice.after.ends.every)
            action = [False, fits, gives_a_win(choice.after, card), *discards[card]]
        rows.append(action + _hand(choice, per_card))
    common = [*_situation(knowledge), weaker]
    features = np.empty((len(rows), len(rows[0]) + len(common)), np.float32)
    features[:, : -len(common)], features[:, -len(common) :] = rows, common
    return features
