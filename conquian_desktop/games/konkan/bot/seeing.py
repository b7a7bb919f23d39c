"""Between the rules and the engine: a view becomes a sight, and a choice becomes a move."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from conquian_desktop.games.konkan.bot.engine.choices import Choice, choice_of, untouched
from conquian_desktop.games.konkan.bot.engine.masks import REAL, Pile, each, plus, suit_of
from conquian_desktop.games.konkan.bot.engine.melds import MaskMeld, ends_of, span
from conquian_desktop.games.konkan.bot.engine.plans import NEW, Placed, Plan
from conquian_desktop.games.konkan.bot.engine.sight import Board, Rules, Seat, Sight, Turn, sight_of
from conquian_desktop.games.konkan.rules.melds import read_meld
from conquian_desktop.games.konkan.rules.moves import Draw, Play, Step
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.table import Phase, SeenMove, Table
from conquian_desktop.rules.cards import FACES, JOKER, Card, Cards
from conquian_desktop.rules.game import View

BIT = {card: 1 << index for index, card in enumerate(FACES)}


def mask_of(cards: Iterable[Card]) -> int:
    return reduce(or_, map(BIT.__getitem__, cards), 0)


def card_of(bit: int) -> Card:
    return FACES[bit.bit_length() - 1]


def cards_of(mask: int) -> Cards:
    return tuple(map(card_of, each(mask)))


def pile_of(cards: Iterable[Card]) -> Pile:
    return reduce(plus, map(BIT.__getitem__, cards), Pile(0, 0, 0))


def cards_in(pile: Pile) -> Cards:
    return cards_of(pile.once) + cards_of(pile.twice) + (JOKER,) * pile.jokers


@lru_cache(maxsize=4096)
def mask_meld(cards: Cards) -> MaskMeld:
    return MaskMeld(
        mask_of(cards) & REAL, cards.count(JOKER), read_meld(cards).low or 0, len(cards)
    )


def _written(meld: MaskMeld) -> Cards:
    if not meld.low:
        return read_meld(cards_of(meld.cards) + (JOKER,) * meld.jokers).cards
    places = (span(suit_of(meld.cards), meld.low + step, 1) for step in range(meld.size))
    return tuple(card_of(place) if place & meld.cards else JOKER for place in places)


def rules_at(options: Options, scored: int) -> Rules:
    """The rules of the round that follows so many scored ones."""
    to_come = 0 if options.knock_out else options.rounds - scored - 1
    is_last = not (to_come or options.knock_out)
    return Rules(
        options.opening,
        options.opening_needs_run,
        options.rising_opening,
        options.low_ace,
        options.joker_penalty,
        options.pickup_lay_off,
        options.jokers_in_meld,
        options.partners,
        options.konkan,
        options.konkan and (is_last or options.ask_any_round),
        options.out_bonus,
        options.not_down_penalty,
        options.bonus_hands,
        options.knock_out,
        to_come,
    )


def _turn(seat: int, move: SeenMove) -> Turn:
    play, opened = move.play, 0
    for step in play.steps:
        opened |= ends_of(mask_meld(step.meld)).every
    return Turn(
        seat,
        BIT[play.discard],
        BIT[move.offered] if move.offered and not play.pickup else 0,
        opened,
    )


def seen(view: View[Table], remembers: bool = True) -> Sight:
    """What the seat knows. It must still be in the match."""
    table, seats_in = view.table, view.table.seats_in
    seats = [
        Seat(
            view.hand_sizes[seat],
            seat in table.down,
            seat in table.asking,
            pile_of(table.known[seat]),
            table.standing.totals[seat],
        )
        for seat in seats_in
    ]
    board = Board(
        rules_at(table.options, table.standing.scored),
        seats,
        [mask_meld(meld.cards) for meld in table.melds],
        pile_of(table.discards),
        [_turn(seats_in.index(move.play.seat), move) for move in table.recent],
        table.plays if table.phase is Phase.FIRST else max(table.plays, 1),
        table.opening,
        view.stock_size,
        seats_in.index(table.turn),
        BIT[table.discards[-1]] if table.phase is Phase.TURN else 0,
    )
    return sight_of(board, seats_in.index(view.seat), pile_of(view.hand), remembers)


def steps_of(plan: Plan) -> tuple[Step, ...]:
    return tuple(Step(_written(meld), None if on == NEW else on) for on, meld in plan.steps)


def move_of(seat: int, sight: Sight, choice: Choice) -> Draw | Play:
    if not choice.discard:
        return Draw(seat)
    steps, pickup = steps_of(choice.plan), bool(sight.top)
    asks = pickup and not steps and not sight.own.asking
    return Play(seat, card_of(choice.discard), steps, pickup, asks)


def choice_for(view: View[Table], sight: Sight, move: Draw | Play) -> Choice:
    """Any legal move of the seat, as the engine has it."""
    if isinstance(move, Draw):
        return untouched(sight)
    laid = check_play(view.table, view.hand, move).laid
    steps = [
        Placed(NEW if step.on is None else step.on, mask_meld(step.meld)) for step in move.steps
    ]
    plan = Plan(steps, pile_of(laid.hand), [mask_meld(meld.cards) for meld in laid.melds])
    return choice_of(sight, plan, BIT[move.discard])
