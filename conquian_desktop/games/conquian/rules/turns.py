"""How a move changes a deal of Conquian.

A seat's secret is the card that it gave in the exchange, and then the card that it got.
"""

from conquian_desktop.games.conquian.rules.melds import Melds, cards_in, extends, is_meld, mask_of
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.reasons import RuleReason
from conquian_desktop.games.conquian.rules.table import Phase, SeenMove, Table
from conquian_desktop.rules.cards import Card, Cards, joined, suit_of, without
from conquian_desktop.rules.game import (
    Deal,
    Outcome,
    Standing,
    State,
    replace,
    seats_from,
    with_item,
)
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.words.cards import CardList, CardName

Position = State[Table]

# What each phase allows, and the answer to anything else.
_ALLOWED: dict[Phase, tuple[tuple[type, ...], RuleReason]] = {
    Phase.EXCHANGE: ((Exchange,), RuleReason.MUST_EXCHANGE),
    Phase.OFFER: ((Take, Pass, Force), RuleReason.TAKE_FIRST),
    Phase.LAST_SAY: ((Pass, Force), RuleReason.FORCE_OR_PASS),
    Phase.FORCED: ((Take,), RuleReason.MUST_TAKE),
    Phase.HIT: ((Discard,), RuleReason.MUST_DISCARD),
}


def start(options: Options, deal: Deal, standing: Standing) -> Position:
    nothing = ((),) * options.players
    first = (deal.dealer + 1) % options.players
    table = Table(options, deal.dealer, standing, nothing, Phase.EXCHANGE, first)
    state = State(table, deal.hands, deal.stock, nothing)
    return state if options.exchange else _turn_first(state)


def apply(state: Position, move: Move) -> Position:
    table = state.table
    if table.phase is Phase.OVER:
        raise Refusal(CommonReason.DEAL_OVER)
    if move.seat != table.to_move:
        raise Refusal(CommonReason.NOT_YOUR_TURN)
    allowed, otherwise = _ALLOWED[table.phase]
    if not isinstance(move, allowed):
        raise Refusal(RuleReason.NO_EXCHANGE if isinstance(move, Exchange) else otherwise)
    assert isinstance(move, Move)
    if isinstance(move, Exchange):
        return _exchange(state, move)
    state = _with(state, history=(*table.history, SeenMove(move, table.phase, table.face_up)))
    if isinstance(move, Take):
        return _take(state, move)
    if isinstance(move, Pass):
        return _pass(state, move)
    if isinstance(move, Force):
        return _force(state, move)
    return _offer_discard(_from_hand(state, move.seat, move.card), move.seat, move.card)


def check_meld(meld: Cards, longest_run: int) -> None:
    if is_meld(meld, longest_run):
        return
    if len(meld) < 3:
        raise Refusal(RuleReason.TOO_SHORT)
    if len(set(map(suit_of, meld))) == 1 and is_meld(meld, 10):
        raise Refusal(RuleReason.RUN_TOO_LONG, longest=longest_run)
    raise Refusal(RuleReason.NOT_A_MELD, cards=CardList(meld))


def _with(state: Position, **changes: object) -> Position:
    return replace(state, table=replace(state.table, **changes))


def _from_hand(state: Position, seat: int, card: Card) -> Position:
    if card not in state.hands[seat]:
        raise Refusal(CommonReason.NOT_IN_HAND, card=CardName(card))
    return replace(state, hands=with_item(state.hands, seat, without(state.hands[seat], [card])))


def _exchange(state: Position, move: Exchange) -> Position:
    table = state.table
    picks = with_item(state.secrets, move.seat, (move.card,))
    state = replace(_from_hand(state, move.seat, move.card), secrets=picks)
    if move.seat != table.dealer:
        return _with(state, to_move=table.after(move.seat))
    got = [picks[table.before(seat)] for seat in range(len(picks))]
    hands = tuple(hand + card for hand, card in zip(state.hands, got, strict=True))
    secrets = tuple(pick + card for pick, card in zip(picks, got, strict=True))
    return _turn_first(replace(state, hands=hands, secrets=secrets))


def _offer(state: Position, card: Card, source: int, due: tuple[int, ...]) -> Position:
    return _with(
        state,
        phase=Phase.OFFER,
        face_up=card,
        source=source,
        due=due,
        to_move=due[0],
        can_force=False,
    )


def _turn(state: Position, source: int, first: int) -> Position:
    due = seats_from(first, len(state.hands))
    return _offer(replace(state, stock=state.stock[1:]), state.stock[0], source, due)


def _turn_first(state: Position) -> Position:
    table = state.table
    first = table.after(table.dealer)
    return _turn(state, table.dealer if table.options.upcard else first, first)


def _offer_discard(state: Position, seat: int, card: Card) -> Position:
    return _offer(state, card, seat, seats_from(seat, len(state.hands))[1:])


def _restate(state: Position, seat: int, melds: Melds, taken: Cards) -> Position:
    """Lay the seat's melds anew, with `taken` among them."""
    table, cards = state.table, joined(melds)
    before = table.melded(seat)
    for meld in melds:
        check_meld(meld, table.options.longest_run)
    for card in cards:
        if cards.count(card) > 1:
            raise Refusal(RuleReason.CARD_TWICE, card=CardName(card))
        if card == table.face_up and not taken:
            raise Refusal(RuleReason.FACE_UP_PASSED, card=CardName(card))
    if unused := without(taken, cards):
        raise Refusal(RuleReason.FACE_UP_UNUSED, card=CardName(unused[0]))
    if missing := without(before, cards):
        raise Refusal(RuleReason.MELD_TAKEN_BACK, card=CardName(missing[0]))
    for card in without(cards, before + taken):
        state = _from_hand(state, seat, card)
    tidy = tuple(cards_in(mask_of(meld)) for meld in melds)
    return _with(state, melds=with_item(table.melds, seat, tidy))


def _take(state: Position, move: Take) -> Position:
    assert state.table.face_up is not None
    state = _restate(state, move.seat, move.melds, (state.table.face_up,))
    if not state.hands[move.seat]:
        if move.discard is not None or move.hit is not None:
            raise Refusal(RuleReason.WINNER_DISCARDS)
        return _end(state, move.seat)
    if move.discard is None:
        raise Refusal(RuleReason.NO_DISCARD)
    state = _from_hand(state, move.seat, move.discard)
    if move.hit is None:
        return _offer_discard(state, move.seat, move.discard)
    return _hit(state, state.table.after(move.seat), move.hit, move.discard)


def _hit(state: Position, victim: int, index: int, card: Card) -> Position:
    table = state.table
    melds = table.melds[victim]
    if not table.options.hitting:
        raise Refusal(RuleReason.NO_HITTING)
    if index >= len(melds):
        raise Refusal(RuleReason.NO_SUCH_MELD)
    if not extends(card, melds[index], table.options.longest_run):
        raise Refusal(RuleReason.HIT_DOES_NOT_FIT, card=CardName(card))
    melds = with_item(melds, index, cards_in(mask_of((*melds[index], card))))
    state = _with(state, melds=with_item(table.melds, victim, melds))
    if not state.hands[victim]:
        return _end(state, victim)
    return _with(state, phase=Phase.HIT, to_move=victim, face_up=None, due=(), can_force=False)


def _pass(state: Position, move: Pass) -> Position:
    if state.table.phase is Phase.LAST_SAY:
        if move.melds is not None:
            raise Refusal(RuleReason.FORCE_OR_PASS)
        return _bury(state)
    if move.melds is not None:
        state = _restate(state, move.seat, move.melds, ())
    table, due = state.table, state.table.due[1:]
    assert table.face_up is not None
    can_force = table.options.forcing and any(
        extends(table.face_up, meld, table.options.longest_run) for meld in table.melds[move.seat]
    )
    if not due and not can_force:
        return _bury(state)
    phase = Phase.OFFER if due else Phase.LAST_SAY
    return _with(state, phase=phase, due=due, to_move=table.after(move.seat), can_force=can_force)


def _force(state: Position, move: Force) -> Position:
    table = state.table
    if not table.can_force:
        raise Refusal(RuleReason.CANNOT_FORCE if table.options.forcing else RuleReason.NO_FORCING)
    victim = table.before(move.seat)
    return _with(state, phase=Phase.FORCED, to_move=victim, due=(), can_force=False)


def _bury(state: Position) -> Position:
    table = state.table
    state = _with(state, dead=(*table.dead, table.face_up))
    if state.stock:
        return _turn(state, table.after(table.source), table.after(table.source))
    sizes = [len(hand) for hand in state.hands]
    decided = table.options.fewest_wins and sizes.count(min(sizes)) == 1
    return _end(state, sizes.index(min(sizes)) if decided else None)


def _end(state: Position, winner: int | None) -> Position:
    players = len(state.hands)
    prize = players - 1 + state.table.standing.pool
    scores = tuple(prize if seat == winner else -1 for seat in range(players))
    outcome = Outcome("drawn" if winner is None else "won", winner, scores)
    return _with(
        state,
        phase=Phase.OVER,
        to_move=None,
        face_up=None,
        due=(),
        can_force=False,
        outcome=outcome,
    )
