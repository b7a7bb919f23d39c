"""The numbers that describe the position each choice leaves, one row for each choice."""

import numpy as np
from numpy.typing import ArrayLike

from conquian_desktop.games.bots.network import Floats
from conquian_desktop.games.konkan.bot.choices import Candidates
from conquian_desktop.games.konkan.bot.endings import stakes
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import ANY, WILD, WORTH, Ints, count, live, points_of
from conquian_desktop.games.konkan.bot.reading import dangers, following, gifts
from conquian_desktop.games.konkan.bot.shapes import promise
from conquian_desktop.rules.game import replace, seats_from

_USUAL_DISCARD = np.array([[0.6], [0.4], [0], [0], [0], [0], [0.7]])  # for a seat that waits


def _one_of(values: Ints, kinds: int) -> list[ArrayLike]:
    return list(values == np.arange(kinds)[:, None])


def _action(choices: Candidates) -> list[ArrayLike]:
    shapes, seat = choices.shapes, following(choices)
    card, discards = shapes.discard, shapes.discard != 0
    to_move = np.array([each.table.to_move == each.seat for each in choices.seats])[choices.seat_of]
    # Small hands hold few pairs, but go out with the one that they have.
    scale = np.minimum((14 / np.maximum(seat.size, 1)) ** 2, 12) * 2
    plain, read = np.minimum(dangers(seat, shapes.unseen, card) * scale, 3)
    shown = card & np.array([seat.thrown, seat.passed, seat.unlikely]) != 0
    risks = np.array([plain, read, read * (seat.size == 3), *shown, points_of(card) / 10])
    return [
        to_move & ~discards,
        card & shapes.fits != 0,
        gifts(choices, seat),
        *np.where(discards, risks, _USUAL_DISCARD * ~to_move),
    ]


def _hand(choices: Candidates) -> list[ArrayLike]:
    shapes = choices.shapes
    size, loose, short, down = shapes.size, shapes.loose, shapes.short, shapes.down
    joker = np.array([each.table.options.joker_penalty for each in choices.seats])[choices.seat_of]
    points = (points_of(shapes.once) + points_of(shapes.twice) + shapes.jokers * joker) * down
    return [
        promise(shapes) / 3,
        down,
        shapes.ready,
        np.minimum(short, 60) / 30,
        (short > 0) & (short <= 10),
        shapes.lacks_run,
        size / 7,
        *_one_of(size, 5),
        shapes.jokers,
        shapes.spare_jokers,
        points / 30,
        np.minimum(points, 30) / 15,
        (points_of(loose) + points_of(shapes.loose_twice)) / 30,
        shapes.loose_size / 4,
        *_one_of(shapes.loose_size, 8),
        count(shapes.loose_twice),
        count(loose & ~shapes.paired) / 2,
        count(loose & shapes.paired & WORTH[9]) / 3,
        shapes.melded / 6,
        np.minimum(shapes.melded - 3 * shapes.melds, 3) / 2,
        (size - shapes.melded - shapes.loose_size) / 2,
        *_one_of(np.where(down, -1, shapes.unmelded - 1), 6),
        count(shapes.once & shapes.swaps) + count(shapes.twice & shapes.swaps),
    ]


def _waits(choices: Candidates) -> list[ArrayLike]:
    """The unseen cards that would help, mostly as a part of all that are unseen."""
    shapes = choices.shapes
    per_card = 8 / np.maximum(live(shapes.unseen, ANY), 8)

    def share(cards: Ints) -> Floats:
        return np.asarray(live(shapes.unseen, cards) * per_card, np.float32)

    return [
        share(shapes.two_fewer),
        share(shapes.one_fewer),
        share(shapes.fitting) / 2,
        share(shapes.completing),
        share(shapes.paired) / 4,
        share(shapes.opening),
        (out := share(shapes.out)),
        out**0.5,
        share(shapes.out_by_pickup),
        share(shapes.out_by_pickup & WORTH[10]),
        share(shapes.hand),
        live(shapes.unseen, shapes.swaps) / 2,
        share(shapes.fits) / 2,
        share(shapes.tops | shapes.bottoms) / 2,
        choices.by_candidate([len(each.plan.melds) for each in choices.candidates]) / 6,
        share(shapes.two_fewer & WORTH[10]),
        np.minimum(shapes.value, 90) / 45 * (1 - shapes.down),
    ]


def _situation(knowledge: SeatKnowledge) -> list[float]:
    """What is the same for every choice."""
    table, options, sizes = knowledge.table, knowledge.table.options, knowledge.view.hand_sizes
    others, side = seats_from(knowledge.seat, options.players)[1:], options.side_of(knowledge.seat)
    others = tuple(seat for seat in others if seat not in table.standing.out)
    rivals = [seat for seat in others if seat not in side]
    down = [sizes[seat] for seat in rivals if seat in table.down]
    partner = next((sizes[seat] for seat in others if seat in side and seat in table.down), 0)
    turns = table.plays / (len(others) + 1)
    return [
        *(len(others) + 1 == players for players in (2, 3, 4, 5)),
        options.partners,
        options.partners and not partner,
        *(partner == size for size in (1, 2, 3)),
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


def as_if_alone(features: Floats, choices: Candidates) -> Floats:
    """The same choices, at a table where the partner is one more opponent."""

    def situation(knowledge: SeatKnowledge) -> list[float]:
        table = replace(knowledge.table, options=replace(knowledge.table.options, partners=False))
        alone = SeatKnowledge(replace(knowledge.view, table=table))
        alone.unseen = knowledge.unseen
        return [*_situation(alone), 0]

    common = np.array([*map(situation, choices.seats)], np.float32)
    return np.hstack([features[:, : -common.shape[1]], common[choices.seat_of]])


def describe(choices: Candidates) -> Floats:
    """The last number is for training: the share of the other seats that simpler players have."""
    own = np.array([*_action(choices), *_hand(choices), *_waits(choices)], np.float32)
    common = np.array([[*_situation(each), 0] for each in choices.seats], np.float32)
    return np.hstack([own.T, common[choices.seat_of]])
