"""Conquian behind the interface that all games share."""

from collections.abc import Mapping
from typing import Any

from conquian_desktop.games.conquian.rules import moves, turns
from conquian_desktop.games.conquian.rules.legal import legal_moves
from conquian_desktop.games.conquian.rules.melds import PACK, RANKS
from conquian_desktop.games.conquian.rules.options import HOUSE_RULES, MOST_DEALT, PRESETS, Options
from conquian_desktop.games.conquian.rules.reasons import RuleReason
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.cards import Card, rank_of
from conquian_desktop.rules.game import Game, Outcome, Seats, Standing, State, View
from conquian_desktop.rules.options import HouseRule, Preset, check_options
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase


class Conquian:
    """The rules of Conquian."""

    name = "conquian"
    title = Phrase("Conquian")
    pack = PACK
    house_rules: tuple[HouseRule, ...] = HOUSE_RULES
    presets: tuple[Preset, ...] = PRESETS
    is_match = False

    start = staticmethod(turns.start)
    apply = staticmethod(turns.apply)
    write_move = staticmethod(moves.write_move)

    def options(self, given: Mapping[str, Any]) -> Options:
        check_options(HOUSE_RULES, given)
        options = Options(**given)
        most = MOST_DEALT // options.players
        if options.hand_size > most:
            raise Refusal(RuleReason.TOO_MANY_DEALT, players=options.players, most=most)
        return options

    def plays_match(self, options: Options) -> bool:
        return options.first_to > 0

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return tuple((seat,) for seat in range(options.players))

    def cut_rank(self, card: Card) -> int:
        return RANKS.index(rank_of(card))

    def hand_sizes(self, options: Options, dealer: int, out: Seats = ()) -> tuple[int, ...]:
        return (options.hand_size,) * options.players

    def chance(self, state: State[Table], seed: str) -> None:
        """The stock is never shuffled again."""

    def settle(self, table: Table, outcome: Outcome) -> Standing:
        before = table.standing
        pool = before.pool - sum(outcome.scores)
        after = Standing(before.plus(outcome), table.after(table.dealer), pool, before.scored + 1)
        if not self.plays_match(table.options):
            return after
        won = tuple(
            before.deals_won(seat) + (seat == outcome.winner) for seat in range(len(after.totals))
        )
        winners = tuple(seat for seat, wins in enumerate(won) if wins == table.options.first_to)
        return after._replace(won=won, winners=winners)

    def plain_move(self, view: View[Table]) -> moves.Move:
        return next(legal_moves(view))

    def same_move(self, one: moves.Move, other: moves.Move) -> bool:
        return moves.unordered(one) == moves.unordered(other)

    def read_move(self, written: Written, options: Options) -> moves.Move:
        return moves.read_move(written, options.players)


GAME: Game = Conquian()
