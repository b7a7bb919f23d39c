"""What a seat can work out from its view: its outs, its discards' danger, the others' hands."""

from functools import lru_cache
from random import Random

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.conquian.bot import masks
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.masks import Flags
from conquian_desktop.games.conquian.bot.playout import least_laying
from conquian_desktop.games.conquian.bot.reading import Worlds, sampled_worlds
from conquian_desktop.games.conquian.rules.melds import BIT, bits_in, cards_in, layouts
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.game import State, View

_WORLDS = 1500
_PROBABLY = 0.6
# Most players choose less surely than the reading assumes, so a high danger comes true less often.
_READ, _COMES_TRUE = (0, 0.45, 0.65, 0.85, 0.93, 1), (0, 0.45, 0.58, 0.76, 0.78, 1)


def _most_melded(needed: int, hand: int, longest_run: int) -> int:
    return max((sum(way).bit_count() for way in layouts(needed, hand, longest_run)), default=0)


@lru_cache(maxsize=16)
def gains(knowledge: SeatKnowledge, hand: int, melded: int) -> tuple[int, dict[int, int]]:
    """The most cards that could be in melds, and what each live card that fits would add."""
    longest = knowledge.options.longest_run
    now = _most_melded(melded, hand, longest)
    near = knowledge.unseen & int(masks.fits(np.array([hand | melded]))[0])
    after = {card: _most_melded(melded | card, hand, longest) for card in bits_in(near)}
    return now, {card: max(size - now, 0) for card, size in after.items() if size}


def uses(knowledge: SeatKnowledge, worlds: Worlds, seat: int, card: int) -> tuple[Flags, Flags]:
    """For each world: whether another seat could take the card, and whether it would win."""
    options, hands = knowledge.options, worlds.hands[:, seat]
    melded, cards = (np.full(len(hands), each) for each in (sum(knowledge.layouts[seat]), card))
    laid, _ = least_laying(masks.ends_table(options.longest_run), hands, melded, cards)
    wins = masks.waits_table(options.goal).get(hands | melded) & card != 0
    return wins | (laid != 0), wins


def _waits(knowledge: SeatKnowledge) -> dict[Card, int]:
    """The cards that would win, or if there are none, those that would put more in melds."""
    now, added = gains(knowledge, knowledge.hand, knowledge.melded)
    winning = [card for card, gain in added.items() if now + gain == knowledge.options.goal]
    return dict.fromkeys(cards_in(sum(winning or filter(added.get, added))), 1)


def _holds(knowledge: SeatKnowledge, worlds: Worlds, seat: int) -> dict[Card, float]:
    hidden = cards_in(knowledge.unseen | knowledge.given) if seat != knowledge.view.seat else ()
    chances = {card: float(np.mean(worlds.hands[:, seat] & BIT[card] != 0)) for card in hidden}
    return {card: chance for card, chance in chances.items() if chance >= _PROBABLY}


def _danger(knowledge: SeatKnowledge, worlds: Worlds, card: Card) -> float:
    read = uses(knowledge, worlds, knowledge.next, BIT[card])[0].mean()
    return float(np.interp(read, _READ, _COMES_TRUE))


def insight(view: View[Table], rng: Random) -> Insight:
    knowledge = SeatKnowledge(view)
    worlds = sampled_worlds(knowledge, budget.samples(_WORLDS, 100), rng.getrandbits(64))
    danger = {card: _danger(knowledge, worlds, card) for card in view.hand}
    holds = (_holds(knowledge, worlds, seat) for seat in range(len(view.hand_sizes)))
    return Insight(danger, _waits(knowledge), tuple(holds))


def _state(knowledge: SeatKnowledge, held: list[int], stock: list[int]) -> State[Table]:
    view, hands = knowledge.view, [cards_in(hand) for hand in held]
    secrets: list[Cards] = [()] * len(hands)
    for seat in filter(knowledge.has_picked, knowledge.others):
        secrets[seat], hands[seat] = hands[seat][:1], hands[seat][1:]
    secrets[view.seat] = view.secret
    cards = tuple(cards_in(card)[0] for card in reversed(stock))
    return State(view.table, tuple(hands), cards, tuple(secrets))


def imagine(view: View[Table], rng: Random, count: int) -> list[State[Table]]:
    knowledge = SeatKnowledge(view)
    hands, stocks = sampled_worlds(knowledge, count, rng.getrandbits(64))
    return [_state(knowledge, *each) for each in zip(hands.tolist(), stocks.tolist(), strict=True)]
