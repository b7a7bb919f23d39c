"""Guesses at the hidden cards that fit what a seat has seen."""

from random import Random
from typing import NamedTuple

from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.masks import BIT, REAL, WILD, copies_in, in_sets, pairs_of
from conquian_desktop.games.konkan.bot.reading import Reading
from conquian_desktop.games.konkan.rules.laying import unseen_by
from conquian_desktop.rules.cards import Card, Cards

_DRAWS = 2  # the most that one seat makes in a playout
_MOST_SWAPS = 9


class World(NamedTuple):
    hands: tuple[Cards, ...]
    # What each seat will draw. With one stock, a pickup would change everybody's later cards, and
    # that luck would drown the difference between two moves.
    draws: tuple[Cards, ...]


def _hand(knowledge: SeatKnowledge, reading: Reading, pool: list[Card], rng: Random) -> Cards:
    """Dealt from the pool, and then bettered once for each turn that the seat has had: a random
    hand would be far less of a threat than a real one."""
    table = knowledge.table
    hidden = knowledge.view.hand_sizes[reading.seat] - len(reading.known)
    down = reading.seat in table.down
    swaps = 1 if down else min(table.plays // table.options.players, _MOST_SWAPS)
    held = [pool.pop() for _ in range(hidden)]
    for _ in range(swaps if pool and hidden else 0):
        held.append(pool.pop())
        once, twice = copies_in((*held, *reading.known))
        pairs = pairs_of(once & REAL)
        melding = pairs.runs | in_sets(once & REAL) | WILD
        uses = [
            bool(BIT[card] & pairs.near) * (1 + rng.random()) * reading.likelihood(card)
            + 3 * bool(BIT[card] & melding)
            - bool(BIT[card] & twice)
            for card in held
        ]
        pool.insert(0, held.pop(uses.index(min(uses))))
    return (*reading.known, *held)


def _spread(cards: list[Card], count: int, rng: Random) -> list[Card]:
    """Evenly spaced through the sorted cards, so that each comes up about as often as it should."""
    start = rng.random()
    picked = [cards[int((index + start) * len(cards) / count)] for index in range(count)]
    rng.shuffle(picked)
    return picked


def worlds(knowledge: SeatKnowledge, count: int, rng: Random) -> list[World]:
    """None at all if too few cards are left unseen for every seat to draw."""
    view, table = knowledge.view, knowledge.table
    unseen = sorted(unseen_by(view).elements())
    if view.stock_size < _DRAWS * table.options.players:
        return []
    readings = [Reading(table, seat) for seat in range(table.options.players)]
    found = []
    for own in zip(*(_spread(unseen, count, rng) for _ in range(_DRAWS)), strict=True):
        pool = rng.sample(unseen, len(unseen))
        draws = tuple(pool.pop(pool.index(card) if card in pool else -1) for card in own)
        hands = tuple(
            view.hand if each.seat == view.seat else _hand(knowledge, each, pool, rng)
            for each in readings
        )
        others = (
            draws if each.seat == view.seat else (pool.pop(), pool.pop()) for each in readings
        )
        found.append(World(hands, tuple(others)))
    return found
