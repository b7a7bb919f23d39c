"""Conquian's moves, described step by step."""

from dataclasses import replace

from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.conquian.table.piles import piles_of
from conquian_desktop.games.table.narration import (
    Event,
    MoveStep,
    SeatNames,
    few_cards_alert,
    laying_title,
)
from conquian_desktop.games.table.piles import Piles
from conquian_desktop.rules.cards import Card, Cards, joined, without
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.words import Phrase, Plural, in_a_row
from conquian_desktop.words.cards import CardList, CardName


def stage(view: View[Table]) -> None:
    """Conquian's deals are not numbered."""


def standing(view: View[Table]) -> Phrase | None:
    wins = view.table.options.first_to
    return Plural("First to {n} win", "First to {n} wins", wins) if wins else None


def alert(view: View[Table], seat: int) -> Phrase | None:
    held = view.hand_sizes[seat]
    return few_cards_alert(held) if held else Phrase("One card to go")


def move_title(view: View[Table], move: Move) -> Phrase:
    face_up = CardName(view.table.face_up or "")
    if isinstance(move, Exchange):
        return Phrase("Give {card}.", meaning="name of a move", card=CardName(move.card))
    if isinstance(move, Force):
        return Phrase("Force {card}.", meaning="name of a move", card=face_up)
    discard = Phrase("Discard {card}.", meaning="name of a move")
    if isinstance(move, Discard):
        return discard.fill(card=CardName(move.card))
    if isinstance(move, Pass):
        ending = Phrase("Pass {card}.", meaning="name of a move", card=face_up)
    elif move.discard is None:
        return Phrase("Meld the card and win.", meaning="name of a move")
    else:
        hit = Phrase("Hit with {card}.", meaning="name of a move")
        ending = (discard if move.hit is None else hit).fill(card=CardName(move.discard))
    old, new = view.table.melds[view.seat], move.melds or ()
    if new and not all(any({*meld} <= {*each} for each in new) for meld in old):
        changed = (meld for meld in new if {*meld} not in map(set, old))
        made = (
            Phrase("Make {cards}.", meaning="name of a move", cards=CardList(m)) for m in changed
        )
        return in_a_row(*made, ending)
    laid = without(joined(new), view.table.melded(view.seat))
    return in_a_row(*laying_title(laid), ending)


def count_hand(table: Table, seat: int, hand: Cards) -> Phrase:
    assert table.outcome is not None
    winner, pool = table.outcome.winner, table.standing.pool
    if winner is None:
        return Phrase("1 into the pool")
    if seat != winner:
        return Phrase("{count} of {goal}", count=len(table.melded(seat)), goal=table.options.goal)
    if pool:
        return Phrase("1 from each, and the pool's {pool}", pool=pool)
    return Phrase("1 from each player")


def score(total: int) -> Phrase:
    return Plural("{n} counter", "{n} counters", total)


def _turned(view: View[Table], names: SeatNames) -> MoveStep:
    table = view.table
    assert table.face_up is not None
    yours, theirs = Phrase("You turned up {card}."), Phrase("{name} turned up {card}.")
    sentence = names.sentence(table.source, yours, theirs, card=CardName(table.face_up))
    return MoveStep(piles_of(view), sentence, table.source, "deal", new_card=True, turns=True)


def _before_turning(view: View[Table]) -> Piles:
    bare = replace(view.table, face_up=None, to_move=None)
    return piles_of(replace(view, table=bare, stock_size=view.stock_size + 1))


def opening(view: View[Table], names: SeatNames) -> list[MoveStep]:
    dealer = view.table.dealer
    sentence = names.sentence(dealer, Phrase("You dealt."), Phrase("{name} dealt."))
    if view.table.phase is Phase.EXCHANGE:
        return [MoveStep(piles_of(view), sentence, dealer, "deal")]
    return [MoveStep(_before_turning(view), sentence, dealer, "deal"), _turned(view, names)]


def _exchanging(before: View[Table], after: View[Table], names: SeatNames) -> list[MoveStep]:
    seat = before.table.to_move
    assert seat is not None
    chose = names.sentence(
        seat, Phrase("You chose a card to give."), Phrase("{name} chose a card to give.")
    )
    if after.table.phase is Phase.EXCHANGE:
        return [MoveStep(piles_of(after), chose, seat)]
    gave, got = after.secret
    sizes = tuple(size - 1 for size in after.hand_sizes)
    picked = replace(before, hand=without(after.hand, [got]), hand_sizes=sizes)
    words = Phrase("You gave {gave} and got {got}."), Phrase("{name} gave {gave} and got {got}.")
    swapped = names.sentence(after.seat, *words, gave=CardName(gave), got=CardName(got))
    return [
        MoveStep(piles_of(picked), chose, seat),
        MoveStep(_before_turning(after), swapped, None, private=True),
        _turned(after, names),
    ]


def _taking(
    before: View[Table], after: View[Table], move: Take, names: SeatNames
) -> list[MoveStep]:
    table, seat = after.table, move.seat
    card = CardName(before.table.face_up or "")
    took = names.sentence(
        seat, Phrase("You melded {card}."), Phrase("{name} melded {card}."), card=card
    )
    if move.discard is None:
        return [MoveStep(piles_of(after), took, seat, new_card=True, event=Event.GAIN)]
    melds = with_item(before.table.melds, seat, table.melds[seat])
    melded = replace(
        after,
        table=replace(table, face_up=None, to_move=None, melds=melds),
        hand=(*after.hand, move.discard) if seat == after.seat else after.hand,
        hand_sizes=with_item(after.hand_sizes, seat, after.hand_sizes[seat] + 1),
    )
    if move.hit is None:
        last = _discarding(after, seat, move.discard, names)
    else:
        victim = table.after(seat)
        hit = names.sentence(
            seat,
            Phrase("You hit {victim} with {card}."),
            Phrase("{name} hit you with {card}.")
            if victim == names.you
            else Phrase("{name} hit {victim} with {card}."),
        )
        hit = hit.fill(victim=names.titles[victim], card=CardName(move.discard))
        last = _blow(after, hit, seat, victim, Phrase("Hit!"))
    return [MoveStep(piles_of(melded), took, seat, new_card=True, event=Event.GAIN), last]


def _blow(after: View[Table], sentence: Phrase, seat: int, victim: int, says: Phrase) -> MoveStep:
    return MoveStep(
        piles_of(after), sentence, seat, "force", says=says, event=Event.BLOW, against=victim
    )


def _discarding(after: View[Table], seat: int, card: Card, names: SeatNames) -> MoveStep:
    yours, theirs = Phrase("You discarded {card}."), Phrase("{name} discarded {card}.")
    return MoveStep(piles_of(after), names.sentence(seat, yours, theirs, card=CardName(card)), seat)


def _passing(
    before: View[Table], after: View[Table], move: Pass, names: SeatNames
) -> list[MoveStep]:
    if before.table.phase is Phase.LAST_SAY:
        words = Phrase("You didn't force {card}."), Phrase("{name} didn't force {card}.")
    elif move.melds is None:
        words = Phrase("You passed {card}."), Phrase("{name} passed {card}.")
    else:
        words = (
            Phrase("You laid down and passed {card}."),
            Phrase("{name} laid down and passed {card}."),
        )
    passed = names.sentence(move.seat, *words, card=CardName(before.table.face_up or ""))
    step = MoveStep(piles_of(after), passed, move.seat, "", says=Phrase("Pass", meaning="spoken"))
    if after.stock_size == before.stock_size:
        return [step]
    return [step._replace(piles=_before_turning(after)), _turned(after, names)]


def _forcing(after: View[Table], move: Force, names: SeatNames) -> MoveStep:
    victim = after.table.before(move.seat)
    sentence = names.sentence(
        move.seat,
        Phrase("You forced {victim} to take {card}."),
        Phrase("{name} forced you to take {card}.")
        if victim == names.you
        else Phrase("{name} forced {victim} to take {card}."),
        victim=names.titles[victim],
        card=CardName(after.table.face_up or ""),
    )
    return _blow(after, sentence, move.seat, victim, Phrase("Forced!"))


def _ending(view: View[Table], winner: int | None, names: SeatNames) -> MoveStep:
    if winner is None:
        paid = view.table.options.players
        sentence = Phrase(
            "The stock ran out, so the deal is drawn. "
            "The players put {paid} in the pool, making {pool}.",
            paid=paid,
            pool=view.table.standing.pool + paid,
        )
        return MoveStep(piles_of(view), sentence, None, "counters", new_card=True)
    if len(view.table.melded(winner)) < view.table.options.goal:
        yours = Phrase("You won with the smallest hand.")
        sentence = names.sentence(winner, yours, Phrase("{name} won with the smallest hand."))
    else:
        sentence = names.sentence(
            winner, Phrase("You won the deal!"), Phrase("{name} won the deal.")
        )
    sound = "win" if winner in names.people else "counters"
    step = MoveStep(piles_of(view), sentence, winner, sound, says=Phrase("I win!"), new_card=True)
    return step._replace(event=Event.WIN)


def steps(before: View[Table], after: View[Table], names: SeatNames) -> list[MoveStep]:
    if before.table.phase is Phase.EXCHANGE:
        return _exchanging(before, after, names)
    move, outcome = after.table.history[-1].move, after.table.outcome
    if isinstance(move, Discard):
        found = [_discarding(after, move.seat, move.card, names)]
    elif isinstance(move, Force):
        found = [_forcing(after, move, names)]
    elif isinstance(move, Take):
        found = _taking(before, after, move, names)
    else:
        found = _passing(before, after, move, names)
    return [*found, _ending(after, outcome.winner, names)] if outcome else found
