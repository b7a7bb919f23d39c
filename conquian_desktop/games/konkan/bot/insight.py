"""What the coach marks on the table: danger, the cards waited for, and what the others hold."""

from random import Random

from conquian_desktop.games.bots.bot import Insight
from conquian_desktop.games.konkan.bot.counting import Draws
from conquian_desktop.games.konkan.bot.engine.choices import waiting
from conquian_desktop.games.konkan.bot.engine.masks import ANY, WILD, copies, size_of
from conquian_desktop.games.konkan.bot.engine.shapes import loose_count
from conquian_desktop.games.konkan.bot.engine.sight import Other
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.seeing import cards_in, cards_of
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import FACES, Card, Cards
from conquian_desktop.rules.game import View, seats_from

_TO_PICK_UP = 3  # cards: a pair, and a discard
_PROBABLE, _POINTED_TO = 0.4, 1.5  # a chance, and so many times what the bare count gives


def dangers(knowledge: SeatKnowledge, cards: Cards) -> dict[Card, float]:
    """For each card, the chance that the next seat could use it at once."""
    following = knowledge.sight.others[0]
    if following.seat.size < _TO_PICK_UP and not knowledge.sight.rules.pickup_lay_off:
        return dict.fromkeys(cards, 0)
    return {card: uses for card, (uses, _) in knowledge.read(following, cards).items()}


def _waits(knowledge: SeatKnowledge) -> Cards:
    sight = knowledge.sight
    hand = waiting(sight)
    if sight.own.asking:
        return cards_of(hand.aim.wanted | WILD)
    draws = Draws(sight, hand)
    # A hand with no loose card goes out with any card, and waits for none.
    out = draws.out if loose_count(hand.shape) else ()
    return tuple(card for card in FACES if card in (*draws.melding, *draws.opening, *out))


def _holds(knowledge: SeatKnowledge, other: Other) -> dict[Card, float]:
    hidden = other.seat.size - size_of(other.seat.known)
    share = hidden / max(copies(knowledge.sight.unseen, ANY), 1)
    found = {
        card: holds
        for card, (_, holds) in knowledge.read(other, FACES).items()
        if (live := knowledge.live((card,))) * hidden
        and holds >= max(_PROBABLE, _POINTED_TO * (1 - (1 - share) ** live))
    }
    return found | dict.fromkeys(cards_in(other.seat.known), 1.0)


def insight(view: View[Table], rng: Random) -> Insight:
    seats = seats_from(view.seat, len(view.hand_sizes))
    if view.seat in view.table.standing.out:
        return Insight({}, {}, tuple({} for _ in seats))
    knowledge = SeatKnowledge(view)
    others = (seat for seat in seats[1:] if seat in view.table.seats_in)
    holds = {
        seat: _holds(knowledge, other)
        for seat, other in zip(others, knowledge.sight.others, strict=True)
    }
    return Insight(
        dangers(knowledge, tuple(dict.fromkeys(view.hand))),
        {card: knowledge.live((card,)) for card in _waits(knowledge)},
        tuple(holds.get(seat, {}) for seat in sorted(seats)),
    )
