"""Konkan's table, and its moves told step by step."""

from dataclasses import replace

from conquian_desktop.drafts.konkan.fitting import meld_or_none
from conquian_desktop.drafts.konkan.turn import Turn
from conquian_desktop.drafts.picture import (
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
from conquian_desktop.rules.cards import JOKER, Card, Cards, without
from conquian_desktop.rules.game import Outcome, View, with_item
from conquian_desktop.rules.konkan.melds import Meld, read_meld
from conquian_desktop.rules.konkan.moves import Play, Step
from conquian_desktop.rules.konkan.options import Options
from conquian_desktop.rules.konkan.table import Phase, Table
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList, CardName

_FINISHES = {
    "out": (Phrase("You went out!"), Phrase("{name} went out.")),
    "hand": (Phrase("You went out with a Hand!"), Phrase("{name} went out with a Hand.")),
    "konkan": (Phrase("You made a konkan!"), Phrase("{name} made a konkan.")),
}


def style(options: Options) -> Style:
    return Style(clockwise=False, shared_melds=True, hand_groups=True, full_pack=True)


def standing(view: View[Table]) -> Phrase:
    table = view.table
    return Phrase(
        "Round {round} of {rounds}", round=table.standing.scored + 1, rounds=table.options.rounds
    )


def score(total: int) -> Phrase:
    return Plural("{n} point", "{n} points", total)


def _stands_for(meld: Meld | None) -> tuple[Card | None, ...]:
    if meld is None or JOKER not in meld.cards:
        return ()
    if meld.is_run:
        full = tuple(map(meld.card_at, meld.places))
    else:
        full = (*without(meld.cards, (JOKER, JOKER)), *meld.missing)
    return tuple(full[place] if card == JOKER else None for place, card in enumerate(meld.cards))


def picture_of(turn: Turn) -> Picture:
    table = turn.table
    piles = list(hands_and_stock(turn.view, turn.hand))
    for number, meld in enumerate(turn.old):
        fresh = without(meld.cards, table.melds[number].cards)
        zone = Zone(Kind.MELD, None, number)
        piles.append(Pile(zone, meld.cards, fresh=fresh, stands_for=_stands_for(meld)))
    for number, group in enumerate(turn.new, len(turn.old)):
        made = meld_or_none(group)
        caption = score(made.value(table.options.low_ace)) if made else Phrase("Not a meld yet")
        piles.append(
            Pile(Zone(Kind.MELD, None, number), group, caption, not made, group, _stands_for(made))
        )
    discards = table.discards[:-1] if turn.picked else table.discards
    # The second card shows while the top one is dragged away.
    showing = (*(None for _ in discards[:-2]), *discards[-2:])
    must_discard = table.to_move == turn.view.seat and (
        turn.picked or table.phase is not Phase.TURN
    )
    return (
        *piles,
        Pile(PILE, showing, Phrase("Discard here") if must_discard else Phrase("Discards")),
    )


def _still(view: View[Table]) -> Picture:
    return picture_of(Turn(view))


def opening(view: View[Table], cast: Cast) -> list[Beat]:
    dealer = view.table.dealer
    sentence = cast.says(dealer, Phrase("You dealt."), Phrase("{name} dealt."))
    return [Beat(_still(view), sentence, dealer, "deal")]


def _moving(view: View[Table], seat: int, gained: Cards, lost: Cards, table: Table) -> View[Table]:
    size = view.hand_sizes[seat] + len(gained) - len(lost)
    hand = without(view.hand + gained, lost) if seat == view.seat else view.hand
    return replace(view, table=table, hand=hand, hand_sizes=with_item(view.hand_sizes, seat, size))


def _stepping(view: View[Table], seat: int, step: Step, cast: Cast) -> tuple[View[Table], Phrase]:
    melds, meld = view.table.melds, read_meld(step.meld)
    old = () if step.on is None else melds[step.on].cards
    added, freed = without(meld.cards, old), without(old, meld.cards)
    if step.on is None:
        words = Phrase("You laid a meld: {cards}."), Phrase("{name} laid a meld: {cards}.")
    elif freed and len(added) == 1:
        words = (
            Phrase("You swapped {card} for a joker."),
            Phrase("{name} swapped {card} for a joker."),
        )
    elif freed:
        words = (
            Phrase("You took a joker in return for: {cards}."),
            Phrase("{name} took a joker in return for: {cards}."),
        )
    elif len(added) == 1:
        words = Phrase("You laid off {card}."), Phrase("{name} laid off {card}.")
    else:
        words = Phrase("You added to a meld: {cards}."), Phrase("{name} added to a meld: {cards}.")
    table = replace(
        view.table, melds=with_item(melds, len(melds) if step.on is None else step.on, meld)
    )
    sentence = cast.says(seat, *words, cards=CardList(added), card=CardName(added[0]))
    return _moving(view, seat, freed, added, table), sentence


def _playing(view: View[Table], after: View[Table], play: Play, cast: Cast) -> list[Beat]:
    seat, told = play.seat, []
    if play.pickup:
        discards = view.table.discards
        table = replace(view.table, discards=discards[:-1], phase=Phase.DRAWN)
        view = _moving(view, seat, discards[-1:], (), table)
        words = Phrase("You picked up {card}."), Phrase("{name} picked up {card}.")
        told.append(Beat(_still(view), cast.says(seat, *words, card=CardName(discards[-1])), seat))
    if seat in after.table.asking - view.table.asking:
        words = Phrase("You asked for konkan."), Phrase("{name} asked for konkan.")
        told.append(Beat(_still(view), cast.says(seat, *words), seat, "force"))
    for step in play.steps:
        view, sentence = _stepping(view, seat, step, cast)
        told.append(Beat(_still(view), sentence, seat))
    words = Phrase("You discarded {card}."), Phrase("{name} discarded {card}.")
    return [*told, Beat(_still(after), cast.says(seat, *words, card=CardName(play.discard)), seat)]


def _ending(view: View[Table], outcome: Outcome, cast: Cast) -> Beat:
    if outcome.winner is None:
        return Beat(_still(view), Phrase("Nobody went out, so the round is dealt again."), None, "")
    sentence = cast.says(outcome.winner, *_FINISHES[outcome.finish])
    return Beat(_still(view), sentence, outcome.winner, "win" if outcome.winner == cast.you else "")


def beats(before: View[Table], after: View[Table], cast: Cast) -> list[Beat]:
    seat, outcome = before.table.turn, after.table.outcome
    if before.table.phase is Phase.RESHUFFLE:
        return [
            Beat(
                _still(after), Phrase("The discards were shuffled into a new stock."), None, "deal"
            )
        ]
    if after.table.phase is Phase.DRAWN:
        drew = cast.says(seat, Phrase("You drew {card}."), Phrase("{name} drew a card."))
        sentence = drew.fill(card=CardName(after.secret[0])) if after.secret else drew
        return [Beat(_still(after), sentence, seat, "deal")]
    told = _playing(before, after, after.table.recent[-1].play, cast)
    return [*told, _ending(after, outcome, cast)] if outcome else told
