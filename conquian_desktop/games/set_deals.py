"""A deal whose cards are chosen, for a lesson or a principle's example."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Deal, Game
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written


def set_deal(
    game: Game,
    options: Mapping[str, int],
    dealer: int,
    hands: Sequence[str],
    stock: str,
    moves: Iterable[Written],
) -> Sitting:
    """The deal after these moves. The rest of the pack fills up short hands, and the stock."""
    sitting = Sitting(game, game.options({"players": len(hands), **options}))
    given, top = [tuple(hand.split()) for hand in hands], tuple(stock.split())
    rest = iter(shuffled(without(game.pack, joined(given) + top), "lesson"))
    sizes = zip(given, game.hand_sizes(sitting.options, dealer), strict=True)
    filled = tuple((*hand, *islice(rest, size - len(hand))) for hand, size in sizes)
    sitting.add_deal(Deal(dealer, filled, (*top, *rest)))
    for move in moves:
        sitting.push(game.read_move(move, sitting.options))
    return sitting
