"""Guesses at the hidden cards that fit what a seat has seen."""

from random import Random

from conquian_desktop.games.konkan.bot.engine.masks import WILD, pairs_of, thirds_of
from conquian_desktop.games.konkan.bot.engine.sight import Other
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.seeing import BIT, cards_in, pile_of
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import FACES, Card, Cards
from conquian_desktop.rules.game import State, View, seats_from, with_item

_MOST_SWAPS = 8


def _need(card: Card, hand: list[Card], rng: Random) -> float:
    """How much a seat would want to keep this card of its hand."""
    pile, bit = pile_of(hand), BIT[card]
    melding = thirds_of(pile.once & ~bit) | WILD
    paired = bool(bit & pairs_of(pile.once).near) * (1 + rng.random())
    return paired + 3 * bool(bit & melding) - bool(bit & pile.twice)


def _hand(
    other: Other, weights: dict[Card, float], pool: list[Card], turns: float, rng: Random
) -> Cards:
    """A hand taken from the pool, and then bettered once for each turn that the seat has had: a
    random hand would be far less of a threat than a real one."""

    def take() -> Card:
        return pool.pop(rng.choices(range(len(pool)), [weights[card] for card in pool])[0])

    seat, known = other.seat, cards_in(other.seat.known)
    held = [take() for _ in range(min(seat.size - len(known), len(pool)))]
    swaps = 0 if seat.asking else 1 if seat.down else min(round(turns), _MOST_SWAPS)
    for _ in range(swaps if pool and held else 0):
        held.append(take())
        pool.append(worst := min(held, key=lambda card: _need(card, [*held, *known], rng)))
        held.remove(worst)
    return (*known, *held)


def imagine(view: View[Table], rng: Random, count: int) -> list[State[Table]]:
    knowledge, players = SeatKnowledge(view), len(view.hand_sizes)
    sight, found = knowledge.sight, []
    seats = [seat for seat in seats_from(view.seat, players)[1:] if seat in view.table.seats_in]
    weights = [
        {
            # The reader's chance is of either copy, and is 1 where the table has seen one.
            card: (0.1 if holds > 0.95 else holds) / max(knowledge.live((card,)), 1) + 1e-4
            for card, (_, holds) in knowledge.read(other, FACES).items()
        }
        for other in sight.others
    ]
    nothing: tuple[Cards, ...] = ((),) * players
    for _ in range(count):
        pool, hands = list(cards_in(sight.unseen)), with_item(nothing, view.seat, view.hand)
        for seat, other, weight in zip(seats, sight.others, weights, strict=True):
            hands = with_item(hands, seat, _hand(other, weight, pool, sight.turns, rng))
        stock = tuple(rng.sample(pool, min(view.stock_size, len(pool))))
        found.append(State(view.table, hands, stock, with_item(nothing, view.seat, view.secret)))
    return found
