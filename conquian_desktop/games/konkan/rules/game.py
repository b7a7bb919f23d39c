"""Konkan behind the interface that all games share."""

from collections.abc import Mapping
from typing import Any

from conquian_desktop.games.konkan.rules import moves, turns
from conquian_desktop.games.konkan.rules.melds import PACK
from conquian_desktop.games.konkan.rules.options import (
    HAND_SIZE,
    HOUSE_RULES,
    PARTNERS_TABLE,
    PRESETS,
    Options,
)
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.table import Phase, Table, seat_after
from conquian_desktop.rules.cards import JOKER, RANKS, Card, rank_of
from conquian_desktop.rules.game import Game, Outcome, Seats, Standing, State, View, seats_from
from conquian_desktop.rules.options import HouseRule, Preset, check_options
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase


class Konkan:
    """The rules of Konkan and Hand."""

    name = "konkan"
    title = Phrase("Konkan")
    pack = PACK
    house_rules: tuple[HouseRule, ...] = HOUSE_RULES
    presets: tuple[Preset, ...] = PRESETS
    is_match = True

    start = staticmethod(turns.start)
    apply = staticmethod(turns.apply)
    write_move = staticmethod(moves.write_move)

    def options(self, given: Mapping[str, Any]) -> Options:
        check_options(HOUSE_RULES, given)
        options = Options(**given)
        if options.partners and options.players != PARTNERS_TABLE:
            raise Refusal(RuleReason.PARTNERS_NEED_FOUR, players=options.players)
        if options.partners and options.knock_out:
            raise Refusal(RuleReason.KNOCK_OUT_ALONE)
        return options

    def plays_match(self, options: Options) -> bool:
        return True

    def sides(self, options: Options) -> tuple[tuple[int, ...], ...]:
        return tuple(dict.fromkeys(map(options.side_of, range(options.players))))

    def cut_rank(self, card: Card) -> int | None:
        return None if card == JOKER else RANKS.index(rank_of(card))

    def hand_sizes(self, options: Options, dealer: int, out: Seats = ()) -> tuple[int, ...]:
        first, seats = seat_after(dealer, options.players, out), range(options.players)
        return tuple(0 if seat in out else HAND_SIZE + (seat == first) for seat in seats)

    def chance(self, state: State[Table], seed: str) -> moves.Reshuffle | None:
        table = state.table
        if table.phase is not Phase.RESHUFFLE:
            return None
        return moves.Reshuffle(shuffled(table.discards[:-1], f"{seed}/{table.reshuffles}"))

    def settle(self, table: Table, outcome: Outcome) -> Standing:
        before = table.standing
        if outcome.winner is None:
            return before._replace(dealer=table.dealer)
        totals = before.plus(outcome)
        limit = table.options.knock_out
        leaving = (seat for seat in table.seats_in if limit and totals[seat] > limit)
        out = (*before.out, *sorted(leaving, key=totals.__getitem__, reverse=True))
        seats = tuple(seat for seat in seats_from(table.dealer + 1, len(totals)) if seat not in out)
        winners: Seats = seats if len(seats) == 1 else ()
        if table.last_round:
            lowest = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
            outright = outcome.finish == "konkan"
            winners = table.options.side_of(outcome.winner) if outright else lowest
        dealer = max(seats, key=outcome.scores.__getitem__)
        return Standing(totals, dealer, scored=before.scored + 1, winners=winners, out=out)

    def plain_move(self, view: View[Table]) -> moves.Move:
        if view.table.phase is Phase.TURN:
            return moves.Draw(view.seat)
        return moves.Play(view.seat, min(view.secret + view.hand, key=lambda card: card == JOKER))

    def same_move(self, one: moves.Move, other: moves.Move) -> bool:
        return moves.unordered(one) == moves.unordered(other)

    def read_move(self, written: Written, options: Options) -> moves.Move:
        return moves.read_move(written, options.players)


GAME: Game = Konkan()
