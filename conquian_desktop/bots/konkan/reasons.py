"""One true sentence about a move: a fact that the player can check on the table."""

from conquian_desktop.bots.konkan.chase import only_konkan_wins
from conquian_desktop.bots.konkan.hands import SeatKnowledge
from conquian_desktop.bots.konkan.plans import openings
from conquian_desktop.rules.cards import JOKER, Card, Cards
from conquian_desktop.rules.game import View
from conquian_desktop.rules.konkan.laying import mates
from conquian_desktop.rules.konkan.melds import readings
from conquian_desktop.rules.konkan.moves import Move, Play
from conquian_desktop.rules.konkan.plays import check_play
from conquian_desktop.rules.konkan.table import Phase, Table
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName


def _letting_go(knowledge: SeatKnowledge, card: Card, kept: Cards) -> Phrase:
    partners = {other for other in kept if JOKER in (card, other) or mates(card, other)}
    if not partners and card not in kept:
        return Phrase("it pairs with none of your cards")
    outs = (new for new in knowledge.unseen if any(readings((card, new, own)) for own in partners))
    if live := knowledge.live(tuple(outs)):
        return Plural(
            "only {n} unseen card would make a new meld with it",
            "only {n} unseen cards would make a new meld with it",
            live,
        )
    return Phrase("no unseen card would make a new meld with it")


def _drawing(knowledge: SeatKnowledge, chasing: bool) -> Phrase:
    if chasing:
        sentence = Phrase("Draw: {card} would do little for your hand.")
    elif knowledge.fullest():
        sentence = Phrase("Draw: to pick up {card} you would have to lay it at once.")
    else:
        sentence = Phrase("Draw: you can't lay {card} now.")
    return sentence.fill(card=CardName(knowledge.table.discards[-1]))


def _holds_back(knowledge: SeatKnowledge, kept: Cards) -> bool:
    """Whether the seat keeps melds that it was free to lay."""
    ways = openings(knowledge.table, knowledge.seat, kept, None)
    return knowledge.table.phase is Phase.DRAWN and bool(ways and ways[0].melds)


def explain(view: View[Table], move: Move) -> Phrase:
    knowledge, table = SeatKnowledge(view), view.table
    chasing = view.seat in table.asking or only_konkan_wins(knowledge)
    if not isinstance(move, Play):
        return _drawing(knowledge, chasing)
    result, card = check_play(table, view.hand, move), CardName(move.discard)
    if result.finish:
        return Phrase("Lay these and discard {card}: you go out.", card=card)
    if chasing:
        sentence = (
            Phrase("Pick up and discard {card}: only a konkan can win now.")
            if move.pickup
            else Phrase("Discard {card}: only a konkan can win now.")
        )
    elif move.pickup:
        sentence = Phrase("Pick up, lay these and discard {card}: {fact}.")
    elif move.steps:
        sentence = Phrase("Lay these and discard {card}: {fact}.")
    elif _holds_back(knowledge, result.hand):
        sentence = Phrase(
            "Discard {card} and keep your melds: in hand, nobody can lay off on them."
        )
    else:
        sentence = Phrase("Discard {card}: {fact}.")
    return sentence.fill(card=card, fact=_letting_go(knowledge, move.discard, result.hand))
