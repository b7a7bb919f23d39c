"""Conquian's table, and its moves told step by step."""

from dataclasses import replace

from conquian_desktop.drafts.picture import (
    DEAD,
    PILE,
    Beat,
    Cast,
    Kind,
    Picture,
    Pile,
    Style,
    Zone,
    hands_and_stock,
)
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.conquian.melds import PACK, Melds, is_meld
from conquian_desktop.rules.conquian.moves import Discard, Force, Pass, Take
from conquian_desktop.rules.conquian.options import Options
from conquian_desktop.rules.conquian.table import Phase, Table
from conquian_desktop.rules.game import View, with_item
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName


def style(options: Options) -> Style:
    # The exchange is the mark of the Mexican game, which runs anticlockwise.
    return Style(not options.exchange, shared_melds=False, hand_groups=False, full_pack=False)


def standing(view: View[Table]) -> Phrase | None:
    pool = view.table.standing.pool
    return Phrase("Pool: {count}", count=pool) if pool and not view.table.outcome else None


def score(total: int) -> Phrase:
    return Plural("{n} counter", "{n} counters", total)


def picture_of(view: View[Table], groups: Melds | None = None) -> Picture:
    table = view.table
    groups = table.melds[view.seat] if groups is None else groups
    laid = without(joined(groups), table.melded(view.seat))
    piles = list(hands_and_stock(view, without(view.hand, laid)))
    for seat, melds in enumerate(with_item(table.melds, view.seat, groups)):
        for number, meld in enumerate(melds):
            sound = is_meld(meld, table.options.longest_run)
            caption = None if sound else Phrase("Not a meld yet")
            fresh = tuple(card for card in meld if card in laid)
            piles.append(Pile(Zone(Kind.MELD, seat, number), meld, caption, not sound, fresh))
    if table.phase is Phase.EXCHANGE:
        picked = len(PACK) - view.stock_size - sum(view.hand_sizes)
        piles.append(Pile(PILE, (None,) * picked, Phrase("Exchange", meaning="pile")))
    elif table.face_up and table.face_up not in laid:
        piles.append(Pile(PILE, (table.face_up,), Phrase("Face up")))
    else:
        due = table.to_move == view.seat and not any(pile.unfinished for pile in piles)
        piles.append(Pile(PILE, (), Phrase("Discard here") if due else None))
    dead = Pile(DEAD, (None,) * len(table.dead), Phrase("Dead: {count}", count=len(table.dead)))
    return (*piles, dead)


def _turned(view: View[Table], cast: Cast) -> Beat:
    table = view.table
    assert table.face_up is not None
    yours, theirs = Phrase("You turned up {card}."), Phrase("{name} turned up {card}.")
    sentence = cast.says(table.source, yours, theirs, card=CardName(table.face_up))
    return Beat(picture_of(view), sentence, table.source, "deal")


def _before_turning(view: View[Table]) -> Picture:
    bare = replace(view.table, face_up=None, to_move=None)
    return picture_of(replace(view, table=bare, stock_size=view.stock_size + 1))


def opening(view: View[Table], cast: Cast) -> list[Beat]:
    dealer = view.table.dealer
    sentence = cast.says(dealer, Phrase("You dealt."), Phrase("{name} dealt."))
    if view.table.phase is Phase.EXCHANGE:
        return [Beat(picture_of(view), sentence, dealer, "deal")]
    return [Beat(_before_turning(view), sentence, dealer, "deal"), _turned(view, cast)]


def _exchanging(before: View[Table], after: View[Table], cast: Cast) -> list[Beat]:
    seat = before.table.to_move
    assert seat is not None
    chose = cast.says(
        seat, Phrase("You chose a card to give."), Phrase("{name} chose a card to give.")
    )
    if after.table.phase is Phase.EXCHANGE:
        return [Beat(picture_of(after), chose, seat)]
    gave, got = after.secret
    sizes = tuple(size - 1 for size in after.hand_sizes)
    picked = replace(before, hand=without(after.hand, [got]), hand_sizes=sizes)
    swapped = Phrase("You gave {gave} and got {got}.", gave=CardName(gave), got=CardName(got))
    return [
        Beat(picture_of(picked), chose, seat),
        Beat(_before_turning(after), swapped, None),
        _turned(after, cast),
    ]


def _taking(before: View[Table], after: View[Table], move: Take, cast: Cast) -> list[Beat]:
    table, seat = after.table, move.seat
    card = CardName(before.table.face_up or "")
    took = cast.says(seat, Phrase("You melded {card}."), Phrase("{name} melded {card}."), card=card)
    if move.discard is None:
        return [Beat(picture_of(after), took, seat)]
    melded = replace(
        after,
        table=replace(
            table,
            face_up=None,
            to_move=None,
            melds=with_item(before.table.melds, seat, table.melds[seat]),
        ),
        hand=(*after.hand, move.discard) if seat == after.seat else after.hand,
        hand_sizes=with_item(after.hand_sizes, seat, after.hand_sizes[seat] + 1),
    )
    card, victim = CardName(move.discard), table.after(seat)
    if move.hit is None:
        last = Beat(picture_of(after), _discarded(seat, card, cast), seat)
    else:
        hit = cast.says(
            seat,
            Phrase("You hit {victim} with {card}."),
            Phrase("{name} hit you with {card}.")
            if victim == cast.you
            else Phrase("{name} hit {victim} with {card}."),
        )
        last = Beat(
            picture_of(after), hit.fill(victim=cast.names[victim], card=card), seat, "force"
        )
    return [Beat(picture_of(melded), took, seat), last]


def _discarded(seat: int, card: CardName, cast: Cast) -> Phrase:
    yours, theirs = Phrase("You discarded {card}."), Phrase("{name} discarded {card}.")
    return cast.says(seat, yours, theirs, card=card)


def _passing(before: View[Table], after: View[Table], move: Pass, cast: Cast) -> list[Beat]:
    if before.table.phase is Phase.LAST_SAY:
        words = Phrase("You didn't force {card}."), Phrase("{name} didn't force {card}.")
    elif move.melds is None:
        words = Phrase("You passed {card}."), Phrase("{name} passed {card}.")
    else:
        words = (
            Phrase("You laid down and passed {card}."),
            Phrase("{name} laid down and passed {card}."),
        )
    passed = cast.says(move.seat, *words, card=CardName(before.table.face_up or ""))
    if after.stock_size == before.stock_size:
        return [Beat(picture_of(after), passed, move.seat, "")]
    return [Beat(_before_turning(after), passed, move.seat, ""), _turned(after, cast)]


def _forcing(after: View[Table], move: Force, cast: Cast) -> Beat:
    victim = after.table.before(move.seat)
    sentence = cast.says(
        move.seat,
        Phrase("You forced {victim} to take {card}."),
        Phrase("{name} forced you to take {card}.")
        if victim == cast.you
        else Phrase("{name} forced {victim} to take {card}."),
        victim=cast.names[victim],
        card=CardName(after.table.face_up or ""),
    )
    return Beat(picture_of(after), sentence, move.seat, "force")


def _ending(view: View[Table], winner: int | None, cast: Cast) -> Beat:
    if winner is None:
        sentence = Phrase("The stock ran out, so the deal is drawn.")
    elif len(view.table.melded(winner)) < view.table.options.goal:
        yours = Phrase("You won with the smallest hand.")
        sentence = cast.says(winner, yours, Phrase("{name} won with the smallest hand."))
    else:
        sentence = cast.says(winner, Phrase("You won the deal!"), Phrase("{name} won the deal."))
    return Beat(picture_of(view), sentence, winner, "win" if winner == cast.you else "")


def beats(before: View[Table], after: View[Table], cast: Cast) -> list[Beat]:
    if before.table.phase is Phase.EXCHANGE:
        return _exchanging(before, after, cast)
    move, outcome = after.table.history[-1].move, after.table.outcome
    if isinstance(move, Discard):
        told = [
            Beat(picture_of(after), _discarded(move.seat, CardName(move.card), cast), move.seat)
        ]
    elif isinstance(move, Force):
        told = [_forcing(after, move, cast)]
    elif isinstance(move, Take):
        told = _taking(before, after, move, cast)
    else:
        told = _passing(before, after, move, cast)
    return [*told, _ending(after, outcome.winner, cast)] if outcome else told
