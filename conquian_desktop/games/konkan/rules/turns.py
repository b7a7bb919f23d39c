"""How a move changes a round of Konkan. A seat's secret is the card that it has just drawn."""

from conquian_desktop.games.konkan.rules.moves import Draw, Move, Play, Reshuffle
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.scoring import scores
from conquian_desktop.games.konkan.rules.table import Phase, SeenMove, Table, seat_after
from conquian_desktop.rules.cards import without
from conquian_desktop.rules.game import Deal, Outcome, Standing, State, replace, with_item
from conquian_desktop.rules.refusal import CommonReason, Refusal

Position = State[Table]

MOST_RESHUFFLES = 2
MOST_PICKUPS = 100
_REMEMBERED = 24


def start(options: Options, deal: Deal, standing: Standing) -> Position:
    nothing = ((),) * options.players
    first = seat_after(deal.dealer, options.players, standing.out)
    table = Table(
        options, deal.dealer, standing, Phase.FIRST, first, nothing, (0,) * options.players
    )
    return State(table, deal.hands, deal.stock, nothing)


def apply(state: Position, move: Move) -> Position:
    table = state.table
    if table.phase is Phase.OVER:
        raise Refusal(CommonReason.DEAL_OVER)
    if isinstance(move, Reshuffle):
        return _reshuffle(state, move)
    if table.phase is Phase.RESHUFFLE:
        raise Refusal(RuleReason.RESHUFFLE_DUE)
    if move.seat != table.turn:
        raise Refusal(CommonReason.NOT_YOUR_TURN)
    return _draw(state, move) if isinstance(move, Draw) else _play(state, move)


def _reshuffle(state: Position, move: Reshuffle) -> Position:
    table = state.table
    if table.phase is not Phase.RESHUFFLE:
        raise Refusal(RuleReason.NO_RESHUFFLE)
    if sorted(move.stock) != sorted(table.discards[:-1]):
        raise Refusal(RuleReason.BAD_RESHUFFLE)
    table = replace(
        table, phase=Phase.TURN, discards=table.discards[-1:], reshuffles=table.reshuffles + 1
    )
    return replace(state, table=table, stock=move.stock)


def _draw(state: Position, move: Draw) -> Position:
    if state.table.phase is not Phase.TURN:
        raise Refusal(
            RuleReason.FIRST_TURN if state.table.phase is Phase.FIRST else RuleReason.ALREADY_DRAWN
        )
    drawn = state.stock[:1]
    return State(
        replace(state.table, phase=Phase.DRAWN),
        with_item(state.hands, move.seat, state.hands[move.seat] + drawn),
        state.stock[1:],
        with_item(state.secrets, move.seat, drawn),
    )


def _play(state: Position, play: Play) -> Position:
    table, seat = state.table, play.seat
    result = check_play(table, state.hands[seat], play)
    laid = result.laid
    picked = table.discards[-1:] if play.pickup else ()
    known = without(table.known[seat] + picked + laid.freed, (*laid.new, *laid.added, play.discard))
    seen = SeenMove(play, table.discards[-1] if table.discards else None)
    table = replace(
        table,
        phase=Phase.TURN,
        turn=table.after(seat),
        known=with_item(table.known, seat, known),
        melds=laid.melds,
        owners=table.owners + (seat,) * (len(laid.melds) - len(table.melds)),
        discards=(*table.discards[: len(table.discards) - len(picked)], play.discard),
        down=table.down | {seat} if play.steps else table.down,
        asking=table.asking | {seat} if play.ask else table.asking,
        openings=with_item(table.openings, seat, result.opening or table.openings[seat]),
        pickups=table.pickups + 1 if play.pickup else 0,
        plays=table.plays + 1,
        bonuses=result.bonuses,
        recent=(*table.recent[1 - _REMEMBERED :], seen),
    )
    hands = with_item(state.hands, seat, result.hand)
    state = State(table, hands, state.stock, with_item(state.secrets, seat, ()))
    if result.finish:
        return _end(state, Outcome(result.finish, seat, scores(table, hands, seat, result.finish)))
    if table.pickups == MOST_PICKUPS or (not state.stock and table.reshuffles == MOST_RESHUFFLES):
        return _end(state, Outcome("void", None, (0,) * len(hands)))
    return state if state.stock else replace(state, table=replace(table, phase=Phase.RESHUFFLE))


def _end(state: Position, outcome: Outcome) -> Position:
    return replace(state, table=replace(state.table, phase=Phase.OVER, outcome=outcome))
