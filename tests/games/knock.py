"""Knock: a tiny third rummy, to show that shared code needs no edit for another game.

Four cards each. A turn either swaps a card for the top of the stock, or knocks. The knock ends the
deal: the knocker's lowest card goes to the kitty, and the lowest hand wins.
"""

from collections import Counter
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

from conquian_desktop.games.course import Course
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.games.table.draft import Button, DraftReason, Drop
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.games.table.piles import (
    PILE,
    Kind,
    Pile,
    TableStyle,
    Zone,
    hand_of,
    hands_and_stock,
)
from conquian_desktop.rules.cards import RANKS, SUITS, without
from conquian_desktop.rules.game import Outcome, Standing, State, replace, with_item
from conquian_desktop.rules.options import PLAYERS
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase

KITTY = Zone(Kind.OWN)


class Move(NamedTuple):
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


def rank(card):
    return RANKS.index(card[0])


class Rules:
    name, title, is_match = "knock", Phrase("Knock"), False
    pack = tuple(each + suit for suit in SUITS for each in RANKS[:6])
    house_rules, presets = (PLAYERS,), ()

    def options(self, given):
        return Options(**given)

    def plays_match(self, options):
        return False

    def sides(self, options):
        return tuple((seat,) for seat in range(options.players))

    def cut_rank(self, card):
        return rank(card)

    def hand_sizes(self, options, dealer, out=()):
        return (4,) * options.players

    def start(self, options, deal, standing):
        table = Table(options, deal.dealer, standing, (deal.dealer + 1) % options.players)
        return State(table, deal.hands, deal.stock, ((),) * options.players)

    def apply(self, state, move):
        table, hand = state.table, state.hands[move.seat]
        if move.swap:
            following = (move.seat + 1) % len(state.hands)
            table = replace(table, to_move=following, discards=(*table.discards, move.swap))
            hands = with_item(state.hands, move.seat, without(hand, [move.swap]) + state.stock[:1])
            return State(table, hands, state.stock[1:], state.secrets)
        kitty = (min(hand, key=rank),)
        hands = with_item(state.hands, move.seat, without(hand, kitty))
        winner = min(range(len(hands)), key=lambda seat: sum(map(rank, hands[seat])))
        outcome = Outcome("won", winner, tuple(int(seat == winner) for seat in range(len(hands))))
        table = replace(table, to_move=None, kitty=kitty, outcome=outcome)
        return replace(state, table=table, hands=hands)

    def chance(self, state, seed):
        return None

    def settle(self, table, outcome):
        return Standing(table.standing.plus(outcome), scored=table.standing.scored + 1)

    def plain_move(self, view):
        return Move(view.seat, max(view.hand, key=rank) if view.stock_size else None)

    def read_move(self, written, options):
        return Move(written["seat"], written.get("card"))

    def write_move(self, move):
        return {"seat": move.seat, "do": "swap" if move.swap else "knock", "card": move.swap}


@dataclass(frozen=True)
class Draft:
    view: object
    move: Move | None = None

    def piles(self):
        table = self.view.table
        kitty = Pile(KITTY, table.kitty, Phrase("Kitty"))
        return (*hands_and_stock(self.view, self.view.hand), Pile(PILE, table.discards), kitty)

    def check_lift(self, held):
        if held.zone != hand_of(self.view.seat):
            raise Refusal(DraftReason.NOT_YOURS)

    def drops(self, held, zone):
        if zone not in (PILE, KITTY) or len(held) > 1:
            raise Refusal(DraftReason.NOT_THERE)
        move = Move(self.view.seat, held[0].card if zone == PILE else None)
        return [Drop(Phrase("Swap") if zone == PILE else Phrase("Knock"), Draft(self.view, move))]

    def buttons(self, groups):
        return [Button("knock", Phrase("Knock"), Draft(self.view, Move(self.view.seat)))]

    def prompt(self):
        return Phrase("Swap a card, or knock.")

    def progress(self, seat, groups):
        return Phrase("Playing")

    def seen(self):
        return Counter(self.view.table.discards)

    def wanted(self):
        return {}

    def meld_offers(self):
        return []

    def uses(self):
        return {}

    def may_lay(self):
        return False

    def best_groups(self, kept):
        return ()

    def no_choice_pass(self):
        return None

    def worth(self, group):
        return None


def steps(before, after, names):
    seat = before.table.to_move
    words = Phrase("{name} knocked.") if after.table.outcome else Phrase("{name} swapped a card.")
    return [MoveStep(Draft(after).piles(), words.fill(name=names.titles[seat]), seat)]


NARRATOR = SimpleNamespace(
    opening=lambda view, names: [MoveStep(Draft(view).piles(), Phrase("Dealt."), None, "deal")],
    steps=steps,
    standing=lambda view: None,
    score=lambda total: Phrase("{count} won", count=total),
)
BOT = SimpleNamespace(choose=lambda view, *level: Rules().plain_move(view))


def kit(shared_melds):
    style = TableStyle(True, shared_melds, hand_groups=False, full_pack=True)
    commands = (GameCommand("knock", Phrase("Knock"), "K"),)
    table = TableKit(Draft, lambda options: style, NARRATOR, commands)
    return GameKit(Rules(), "french-clear", table, lambda: BOT, Course((), lambda options: ()))
