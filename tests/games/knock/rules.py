"""The rules of Knock."""

from dataclasses import dataclass

from conquian_desktop.rules import written as read
from conquian_desktop.rules.cards import RANKS, SUITS, without
from conquian_desktop.rules.game import Outcome, Standing, State, replace, with_item
from conquian_desktop.rules.options import PLAYERS, Preset, check_options
from conquian_desktop.rules.refusal import CommonReason, Reason, Refusal
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


class RuleReason(Reason):
    EMPTY_STOCK = Phrase("The stock is empty, so you must knock.")


@dataclass(frozen=True)
class Move:
    seat: int
    swap: str | None = None  # None knocks


@dataclass(frozen=True)
class Options:
    players: int = 2


@dataclass(frozen=True)
class Table:
    options: Options
    dealer: int
    standing: Standing
    to_move: int | None
    discards: tuple = ()
    kitty: tuple = ()
    outcome: Outcome | None = None


def points(card):
    return RANKS.index(card[0]) + 1


def legal_moves(view):
    return [Move(view.seat), *(Move(view.seat, card) for card in view.hand if view.stock_size)]


class Knock:
    name, title, is_match = "knock", Phrase("Knock"), False
    pack = tuple(rank + suit for suit in SUITS for rank in RANKS[:6])
    house_rules = (PLAYERS,)
    presets = (Preset("knock", title, Phrase("The lowest hand wins."), {2: {}, 3: {}, 4: {}}),)

    def options(self, given):
        check_options(self.house_rules, given)
        return Options(**given)

    def plays_match(self, options):
        return False

    def sides(self, options):
        return tuple((seat,) for seat in range(options.players))

    def cut_rank(self, card):
        return points(card)

    def hand_sizes(self, options, dealer, out=()):
        return (4,) * options.players

    def start(self, options, deal, standing):
        table = Table(options, deal.dealer, standing, (deal.dealer + 1) % options.players)
        return State(table, deal.hands, deal.stock, ((),) * options.players)

    def apply(self, state, move):
        if state.table.outcome:
            raise Refusal(CommonReason.DEAL_OVER)
        if move.seat != state.table.to_move:
            raise Refusal(CommonReason.NOT_YOUR_TURN)
        return _swap(state, move) if move.swap else _knock(state, move.seat)

    def chance(self, state, seed):
        return None

    def settle(self, table, outcome):
        return Standing(table.standing.plus(outcome), scored=table.standing.scored + 1)

    def plain_move(self, view):
        return Move(view.seat, max(view.hand, key=points) if view.stock_size else None)

    def same_move(self, one, other):
        return one == other

    def read_move(self, written, options):
        if written["do"] not in ("swap", "knock"):
            name = read.quoted(written["do"])
            raise Refusal(CommonReason.UNKNOWN_MOVE, name=name, moves="swap, knock")
        swaps = written["do"] == "swap"
        read.expect_keys(written, ("seat", "do", "card") if swaps else ("seat", "do"))
        seat = read.as_index(written["seat"], "seat", options.players - 1)
        return Move(seat, read.as_card(written["card"], "card") if swaps else None)

    def write_move(self, move):
        what = {"do": "swap", "card": move.swap} if move.swap else {"do": "knock"}
        return {"seat": move.seat, **what}


def _swap(state, move):
    table, hand = state.table, state.hands[move.seat]
    if move.swap not in hand:
        raise Refusal(CommonReason.NOT_IN_HAND, card=CardName(move.swap))
    if not state.stock:
        raise Refusal(RuleReason.EMPTY_STOCK)
    following = (move.seat + 1) % len(state.hands)
    table = replace(table, to_move=following, discards=(*table.discards, move.swap))
    hands = with_item(state.hands, move.seat, without(hand, [move.swap]) + state.stock[:1])
    return State(table, hands, state.stock[1:], state.secrets)


def _knock(state, seat):
    kitty = (min(sorted(state.hands[seat]), key=points),)
    hands = with_item(state.hands, seat, without(state.hands[seat], kitty))
    seats = range(len(hands))
    winner = min(seats, key=lambda each: sum(map(points, hands[each])))
    finish = "won" if winner == seat else "undercut"
    outcome = Outcome(finish, winner, tuple(int(each == winner) for each in seats))
    table = replace(state.table, to_move=None, kitty=kitty, outcome=outcome)
    return replace(state, table=table, hands=hands)


GAME = Knock()
