"""Knock's computer player and coach. It imagines the hidden cards, and plays each deal out."""

from statistics import fmean

from conquian_desktop.games.bots.bot import Chances, Insight, Luck, WeighedMove
from conquian_desktop.games.bots.principles import ONLY, OTHER, Example, Principle, Reason
from conquian_desktop.rules.cards import without
from conquian_desktop.rules.game import State, replace
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName
from tests.games.knock.rules import GAME, Move, legal_moves, points

SLIP, MISTAKE, LINE_MOVES = 0.05, 0.15, 2
_DEALS = 40
_LOW = 12  # points: a hand worth a knock

KNOCK_WHEN_LOW = Principle(
    "knock-when-low",
    Phrase("Knock when you are low"),
    Phrase("Each turn that you wait lets the others shed a high card."),
    Example(
        ("AC AD 2C 2D", ""),
        "",
        (),
        {"seat": 0, "do": "knock"},
        {"seat": 0, "do": "swap", "card": "AC"},
    ),
)


def quick_move(view):
    return Move(view.seat) if sum(map(points, view.hand)) <= _LOW else GAME.plain_move(view)


def imagine(view, rng, count):
    unseen = without(GAME.pack, view.hand + view.table.discards + view.table.kitty)
    states = []
    for _ in range(count):
        rest = rng.sample(unseen, len(unseen))
        hands = tuple(
            view.hand if seat == view.seat else tuple(rest.pop() for _ in range(size))
            for seat, size in enumerate(view.hand_sizes)
        )
        states.append(State(view.table, hands, tuple(rest), ((),) * len(hands)))
    return states


def outlook(state, seat):
    while (mover := state.table.to_move) is not None:
        state = GAME.apply(state, quick_move(state.view(mover)))
    won = float(state.table.outcome.winner == seat)
    return Chances(won, 0, 1 - won)


def weigh(view, rng, played=None):
    deals = imagine(view, rng, _DEALS)

    def weighed(move):
        win = fmean(outlook(GAME.apply(deal, move), view.seat).win for deal in deals)
        return WeighedMove(move, Chances(win, 0, 1 - win))

    return sorted(map(weighed, legal_moves(view)), key=lambda each: -each.chances.win)


def choose(view, level, rng, style=None):
    return weigh(view, rng)[0].move if level == "expert" else quick_move(view)


def is_choice(view):
    return len(legal_moves(view)) > 1


def reason(view, best, other, later=(), laid=()):
    if other is None:
        return Reason(ONLY, Phrase("The stock is empty, so knock."))
    if best.move.swap:
        return Reason(OTHER, Phrase("Swap {card} away.", card=CardName(best.move.swap)))
    held = sum(map(points, view.hand))
    return KNOCK_WHEN_LOW.because(Phrase("you hold only {points}", points=held))


def insight(view, rng):
    """Nobody can take a discard, so no card is dangerous."""
    return Insight(dict.fromkeys(view.hand, 0), {}, tuple({} for _ in view.hand_sizes))


def deal_luck(state, seat):
    return outlook(state, seat).value - (2 / len(state.hands) - 1)


def card_luck(before, move, seat):
    if not move.swap:
        return None
    stocks = (before.stock[turn:] + before.stock[:turn] for turn in range(len(before.stock)))
    values = [outlook(GAME.apply(replace(before, stock=each), move), seat).value for each in stocks]
    return Luck(before.stock[0], values[0] - fmean(values))
