"""The numbers that describe the position each choice leaves, one row for each choice."""

import numpy as np

from conquian_desktop.bots.conquian.knowledge import Choice, SeatKnowledge
from conquian_desktop.bots.conquian.reading import COMPLETED, FIRST, SECOND, read_hand
from conquian_desktop.bots.conquian.winning import as_rows, nearest_sets
from conquian_desktop.bots.network import Floats, Network
from conquian_desktop.rules.conquian.moves import Discard, Exchange, Force, Pass, Take
from conquian_desktop.rules.conquian.table import Phase
from conquian_desktop.rules.game import seats_from

_NEVER = 60.0  # as a cost in a logarithm
_FAR = 9


def _log(values: Floats) -> Floats:
    scaled: Floats = np.log(values + 1e-7) / 6 + 1
    return scaled


def _hopes(
    knowledge: SeatKnowledge, held: Floats, melded: Floats, odds: Floats, ready: Floats
) -> tuple[list[Floats], Floats]:
    """How near the winning sets are, and each card's share in them."""
    goal = knowledge.options.goal
    reach = knowledge.hand | knowledge.melded | knowledge.face_up
    sets = as_rows(
        np.append(nearest_sets(goal, knowledge.melded, reach, knowledge.unseen), np.uint64(0))
    )
    out = (1 - held) * (odds == 0)
    broken = (melded.sum(1, keepdims=True) + (out - melded) @ sets.T) > 0.5
    broken[:, -1] = True  # the empty set, which is there so that there always is one
    missing = np.where(broken, np.float32(_FAR), goal - held @ sets.T)
    fewest = missing.min(1)
    cost = broken * np.float32(-_NEVER)
    rarity = (1 - held) * np.log(np.maximum(odds, 0.02))
    # A card that can't be melded on arrival must wait for its neighbours, so it is rarer still.
    strict = np.exp((rarity + (1 - held) * (0.9 * ready - 2.3)) @ sets.T + cost)
    loose = np.exp(rarity @ sets.T + cost - np.float32(0.9) * missing)
    total = strict.sum(1)
    share = strict @ sets / (total[:, None] + 1e-20)
    nearest = ((missing == fewest[:, None]) & ~broken).astype(np.float32)
    second = ((missing == fewest[:, None] + 1) & ~broken).astype(np.float32)
    in_nearest, in_second = nearest @ sets > 0, second @ sets > 0
    live = odds * (1 - held)
    columns = [
        *(fewest == count for count in (1, 2, 3, 4, 5, _FAR)),
        fewest / 4,
        _log(total),
        np.sqrt(total),
        _log(strict.max(1)),
        _log(loose.sum(1)),
        np.log1p(nearest.sum(1)) / 3,
        np.log1p(second.sum(1)) / 4,
        (in_nearest * live * ready).sum(1) / 4,
        (in_nearest * live * (1 - ready)).sum(1) / 4,
        (in_second * ~in_nearest * live * ready).sum(1) / 4,
        (in_nearest * live).sum(1) * (fewest == 1) / 2,
        (held * ~in_nearest).sum(1) / 2,
        (share * live * ready).sum(1),
        (share * live * (1 - ready)).sum(1),
        *np.sort(share * (1 - held) * ready, 1)[:, -6:].T,
    ]
    return columns, share


def _situation(knowledge: SeatKnowledge) -> list[float]:
    """What is the same for every choice."""
    view, options = knowledge.view, knowledge.options
    others = [view.hand_sizes[seat] for seat in seats_from(view.seat, options.players)[1:]]
    following, stock = view.hand_sizes[knowledge.next], view.stock_size
    return [
        stock / 10,
        np.log1p(stock) / 2,
        *(stock <= count for count in (0, 1, 2, 4, 7)),
        *(following <= count for count in (0, 1, 2, 3, 4, 6)),
        following / 5,
        min(others) / 5,
        min(others) == 0,
        view.hand_sizes[knowledge.previous] / 5,
        len(knowledge.layouts[knowledge.next]) / 2,
        options.players == 3,
        options.players == 4,
        *(options.hand_size == size for size in (7, 8, 9)),
        not options.forcing,
        not options.hitting,
        options.fewest_wins,
    ]


def _action(knowledge: SeatKnowledge, choice: Choice) -> list[float]:
    table, view = knowledge.table, knowledge.view
    passing = choice.kind is Pass
    discarding = choice.kind in (Take, Discard) and choice.hit is None
    source = table.source if passing else view.seat if discarding else knowledge.previous
    if choice.hit is not None:
        source = knowledge.next
    size = choice.hand.bit_count()
    smallest = min(n for seat, n in enumerate(view.hand_sizes) if seat != view.seat)
    forcible = (
        passing and table.phase is Phase.OFFER and knowledge.ends(choice.layout) & choice.card
    )
    return [
        discarding or (passing and len(table.due) > 1),  # the next seat is offered the card
        discarding,
        choice.kind is Force,
        choice.kind is Exchange,
        choice.hit is not None,
        bool(forcible and table.options.forcing),
        table.after(source) == view.seat,  # this seat turns the next card
        size / 5,
        *(size <= count for count in (0, 1, 2, 4)),
        len(choice.layout) / 2,
        table.options.fewest_wins * np.sign(smallest - size),
    ]


def describe(reader: Network, knowledge: SeatKnowledge, choices: list[Choice]) -> Floats:
    others = seats_from(knowledge.view.seat, knowledge.options.players)[1:]
    readings = [read_hand(reader, knowledge, seat) for seat in others]
    holds, melds, wins = np.array(readings).swapaxes(0, 1)
    unseen, their_ends, behind_ends = as_rows(
        [
            knowledge.unseen,
            *(
                knowledge.ends(knowledge.layouts[seat])
                for seat in (knowledge.next, knowledge.previous)
            ),
        ]
    )
    odds = unseen * np.maximum(1 - 0.8 * holds.sum(0), 0.05)
    masks = [m for c in choices for m in (c.hand, sum(c.layout), knowledge.ends(c.layout), c.card)]
    hand, melded, ends, card = as_rows(masks).reshape(len(choices), 4, -1).swapaxes(0, 1)
    held = hand + melded
    ready = np.minimum((held[:, FIRST] * held[:, SECOND]) @ COMPLETED, 1)
    hopes, share = _hopes(knowledge, held, melded, odds, ready)
    danger = 1 - (1 - melds).prod(0)
    fatal = 1 - (1 - wins).prod(0)
    stocked = unseen * np.maximum(1 - holds.sum(0), 0)
    spare = hand * (1 - share)
    unwanted = ends * (1 - np.minimum(4 * share, 1))
    actions = np.array([_action(knowledge, choice) for choice in choices], np.float32)
    offered, pressed = actions[:, 0], actions[:, 2] + actions[:, 4]
    columns = [
        *hopes,
        *np.sort(np.where(hand > 0, share, 1.2), 1)[:, :3].T,
        ready @ odds / 6,
        ends @ unseen / 3,
        unwanted @ odds / 2,
        unwanted @ holds[-1],
        (ends * share) @ holds[-1] * 2,
        (ends * hand).sum(1) / 2,
        hand @ their_ends,
        spare @ their_ends,
        spare @ danger,
        (spare * (1 - danger)).max(1),
        (share * ready) @ (odds * danger) * 2,
        (share * ready) @ (odds * their_ends) * 2,
        card @ danger * offered,
        card @ their_ends * offered,
        card @ danger * actions[:, 3],
        card @ melds[0] * pressed,
        card @ fatal * offered * 3,
        spare @ fatal * 2,
        (spare * (1 - fatal)).max(1),
        (spare * their_ends).max(1),
        (share * ready) @ stocked,
        (share * ready) @ (stocked * (1 - danger)),
        (share * (1 - held)) @ holds.sum(0),
        (share * (1 - held)) @ (stocked * danger),
        unwanted @ stocked / 2,
        (ends * share) @ stocked,
        spare.sum(1) / 3,
        # Whether the seat would have a card to spare after taking one that it has no use for.
        (ends @ stocked) * (1 - spare.max(1)) / 2,
    ]
    threats = [
        danger @ odds / 4,
        their_ends @ odds / 2,
        their_ends @ unseen / 3,
        behind_ends @ odds / 2,
        fatal @ stocked,
        danger @ stocked / 3,
        their_ends @ stocked / 2,
    ]
    common = np.array([*_situation(knowledge), *threats], np.float32)
    shared = np.broadcast_to(common, (len(choices), len(common)))
    return np.concatenate([np.array(columns, np.float32).T, actions, shared], axis=1)
