"""Konkan's moves, described step by step."""

from dataclasses import replace
from functools import reduce

from conquian_desktop.games.konkan.rules.melds import read_meld
from conquian_desktop.games.konkan.rules.moves import Move, Play, Step
from conquian_desktop.games.konkan.rules.plays import Laid
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.games.konkan.table.piles import piles_of, points
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.games.table.narration import (
    Event,
    MoveStep,
    Rarity,
    SeatNames,
    few_cards_alert,
    laying_title,
)
from conquian_desktop.games.table.piles import Piles
from conquian_desktop.rules.cards import Cards, joined, without
from conquian_desktop.rules.game import Outcome, View, with_item
from conquian_desktop.words import Phrase, in_a_row
from conquian_desktop.words.cards import CardList, CardName

_FINISHES = {
    "out": (Phrase("You went out!"), Phrase("{name} went out.")),
    "hand": (Phrase("You went out with a Hand!"), Phrase("{name} went out with a Hand.")),
    "konkan": (Phrase("You made a konkan!"), Phrase("{name} made a konkan.")),
}
_CALLS = {"out": Phrase("I'm out!"), "hand": Phrase("Hand!"), "konkan": Phrase("Konkan!")}
_RARITIES = {"out": Rarity.DEAL, "hand": Rarity.RARE, "konkan": Rarity.RAREST}


def stage(view: View[Table]) -> Phrase:
    options, number = view.table.options, view.table.standing.scored + 1
    if options.knock_out:
        return Phrase("round {round}", round=number)
    return Phrase("round {round} of {rounds}", round=number, rounds=options.rounds)


def standing(view: View[Table]) -> Phrase | None:
    table, options = view.table, view.table.options
    if options.rising_opening and not table.outcome and len(table.down) < len(table.seats_in):
        return Phrase("To go down: {points}", points=table.opening)
    return Phrase("Out over {limit}", limit=options.knock_out) if options.knock_out else None


def alert(view: View[Table], seat: int) -> Phrase | None:
    table = view.table
    if seat in table.asking:
        return Phrase("Asking for konkan")
    owes_discard = table.phase is Phase.DRAWN and table.turn == seat
    return few_cards_alert(view.hand_sizes[seat] - owes_discard)


def move_title(view: View[Table], move: Move) -> Phrase:
    if not isinstance(move, Play):
        return Phrase("Draw a card.", meaning="name of a move")
    table, parts = view.table, []
    if move.pickup:
        parts.append(Phrase("Pick up the discard.", meaning="name of a move"))
    if move.ask:
        parts.append(Phrase("Ask for konkan.", meaning="name of a move"))
    start = Laid(Turn(view, move.pickup).start, table.melds)
    before, after = (
        joined(meld.cards for meld in laid.melds)
        for laid in (start, reduce(Laid.after, move.steps, start))
    )
    parts += laying_title(without(after, before))
    if freed := without(before, after):
        parts.append(Phrase("Take {cards}.", meaning="name of a move", cards=CardList(freed)))
    discard = Phrase("Discard {card}.", meaning="name of a move", card=CardName(move.discard))
    return in_a_row(*parts, discard)


def score(total: int) -> Phrase:
    return points(total)


def _piles(view: View[Table]) -> Piles:
    return piles_of(Turn(view))


def opening(view: View[Table], names: SeatNames) -> list[MoveStep]:
    dealer = view.table.dealer
    sentence = names.sentence(dealer, Phrase("You dealt."), Phrase("{name} dealt."))
    return [MoveStep(_piles(view), sentence, dealer, "deal")]


def _moving(view: View[Table], seat: int, gained: Cards, lost: Cards, table: Table) -> View[Table]:
    size = view.hand_sizes[seat] + len(gained) - len(lost)
    hand = without(view.hand + gained, lost) if seat == view.seat else view.hand
    return replace(view, table=table, hand=hand, hand_sizes=with_item(view.hand_sizes, seat, size))


def _stepping(
    view: View[Table], seat: int, step: Step, names: SeatNames
) -> tuple[View[Table], Phrase]:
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
        view.table,
        melds=with_item(melds, len(melds) if step.on is None else step.on, meld),
        owners=view.table.owners + (seat,) * (step.on is None),
    )
    sentence = names.sentence(seat, *words, cards=CardList(added), card=CardName(added[0]))
    return _moving(view, seat, freed, added, table), sentence


def _playing(view: View[Table], after: View[Table], play: Play, names: SeatNames) -> list[MoveStep]:
    seat, found = play.seat, []
    if play.pickup:
        discards = view.table.discards
        table = replace(view.table, discards=discards[:-1], phase=Phase.DRAWN)
        view = _moving(view, seat, discards[-1:], (), table)
        words = Phrase("You picked up {card}."), Phrase("{name} picked up {card}.")
        sentence = names.sentence(seat, *words, card=CardName(discards[-1]))
        found.append(MoveStep(_piles(view), sentence, seat))
    says = None
    if seat in after.table.asking - view.table.asking:
        words = Phrase("You asked for konkan."), Phrase("{name} asked for konkan.")
        sentence, says = names.sentence(seat, *words), Phrase("Asking for konkan")
        found.append(MoveStep(_piles(view), sentence, seat, "force", says=says, event=Event.BLOW))
    opened = after.table.openings[seat] != view.table.openings[seat]
    for step in play.steps:
        view, sentence = _stepping(view, seat, step, names)
        found.append(MoveStep(_piles(view), sentence, seat, event=Event.GAIN))
    if opened:
        says = Phrase("Down with {points}", meaning="I am", points=after.table.openings[seat])
        found[-1] = found[-1]._replace(says=says, event=Event.BLOW)
    words = Phrase("You discarded {card}."), Phrase("{name} discarded {card}.")
    sentence = names.sentence(seat, *words, card=CardName(play.discard))
    return [*found, MoveStep(_piles(after), sentence, seat, says=says)]


def _drawing(view: View[Table], seat: int, names: SeatNames) -> MoveStep:
    sentence = Phrase("{name} drew a card.", name=names.titles[seat])
    if view.secret:
        words = Phrase("You drew {card}."), Phrase("{name} drew {card}.")
        sentence = names.sentence(seat, *words, card=CardName(view.secret[0]))
    return MoveStep(_piles(view), sentence, seat, "deal", private=bool(view.secret))


def _ending(view: View[Table], outcome: Outcome, names: SeatNames) -> MoveStep:
    if outcome.winner is None:
        sentence = Phrase("Nobody went out, so the round is dealt again.")
        return MoveStep(_piles(view), sentence, None, "")
    sentence = names.sentence(outcome.winner, *_FINISHES[outcome.finish])
    cheered = set(view.table.options.side_of(outcome.winner)) & set(names.people)
    sound = "" if not cheered else "konkan" if outcome.finish == "konkan" else "win"
    says, rarity = _CALLS[outcome.finish], _RARITIES[outcome.finish]
    step = MoveStep(_piles(view), sentence, outcome.winner, sound, says=says, new_card=True)
    return step._replace(event=Event.WIN, rarity=rarity)


def steps(before: View[Table], after: View[Table], names: SeatNames) -> list[MoveStep]:
    seat, outcome = before.table.turn, after.table.outcome
    if before.table.phase is Phase.RESHUFFLE:
        sentence = Phrase("The discards were shuffled into a new stock.")
        return [MoveStep(_piles(after), sentence, None, "deal")]
    if after.table.phase is Phase.DRAWN:
        return [_drawing(after, seat, names)]
    found = _playing(before, after, after.table.recent[-1].play, names)
    return [*found, _ending(after, outcome, names)] if outcome else found
