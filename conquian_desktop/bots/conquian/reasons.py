"""One true sentence about a move: a fact that the player can check on the table."""

from conquian_desktop.bots.conquian.knowledge import SeatKnowledge
from conquian_desktop.rules.cards import Card, joined
from conquian_desktop.rules.conquian.legal import take_layouts
from conquian_desktop.rules.conquian.melds import BIT, bits_in, layouts, mask_of
from conquian_desktop.rules.conquian.moves import Discard, Exchange, Force, Move, Pass, Take
from conquian_desktop.rules.conquian.table import Table
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName


def _outs(knowledge: SeatKnowledge, melded: int, hand: int) -> int:
    """How many unseen cards could be taken with these melds and this hand."""
    longest = knowledge.options.longest_run
    return sum(bool(layouts(melded | card, hand, longest)) for card in bits_in(knowledge.unseen))


def _letting_go(knowledge: SeatKnowledge, card: Card, melded: int) -> Phrase:
    hand = knowledge.hand & ~melded
    outs = _outs(knowledge, melded, hand & ~BIT[card])
    if outs == _outs(knowledge, melded, hand) and outs:
        return Phrase("keeping it would give you no more cards to wait for")
    return Plural(
        "without {card}, {n} unseen card still fits what you hold",
        "without {card}, {n} unseen cards still fit what you hold",
        outs,
        card=CardName(card),
    )


def _taking(knowledge: SeatKnowledge, move: Take) -> Phrase:
    if move.discard is None:
        return Phrase("Take it: these melds win the deal.")
    card = CardName(move.discard)
    if move.hit is not None:
        return Phrase("Take it and hit with {card}: your opponent must then discard.", card=card)
    fact = _letting_go(knowledge, move.discard, mask_of(joined(move.melds)))
    return Phrase("Take it and discard {card}: {fact}.", card=card, fact=fact)


def _passing(knowledge: SeatKnowledge, move: Pass) -> Phrase:
    if move.melds is not None:
        escaped = knowledge.ends(knowledge.layout) & ~knowledge.ends(
            tuple(map(mask_of, move.melds))
        )
        if knowledge.options.forcing and escaped & knowledge.face_up:
            return Phrase("Lay your melds like this and pass: then you can't be forced.")
        return Phrase("Lay these down and pass: the smallest hand wins when the stock runs out.")
    if knowledge.table.can_force and not knowledge.may_force:
        return Phrase("Pass: forcing this card would hand your opponent the game.")
    if take_layouts(knowledge.view):
        return Plural(
            "Pass: taking would cost a discard, and {n} unseen card fits what you hold now.",
            "Pass: taking would cost a discard, and {n} unseen cards fit what you hold now.",
            _outs(knowledge, knowledge.melded, knowledge.hand),
        )
    if knowledge.may_force:
        return Phrase("Pass: forcing would also bring your opponent one card nearer the goal.")
    return Phrase("Pass: you can't meld this card.")


def explain(view: View[Table], move: Move) -> Phrase:
    knowledge = SeatKnowledge(view)
    if isinstance(move, Take):
        return _taking(knowledge, move)
    if isinstance(move, Pass):
        return _passing(knowledge, move)
    if isinstance(move, Force):
        return Plural(
            "Force it: your opponent must take it, and has only {n} card to discard from.",
            "Force it: your opponent must take it, and has only {n} cards to discard from.",
            view.hand_sizes[knowledge.previous],
        )
    assert isinstance(move, Exchange | Discard)
    giving = isinstance(move, Exchange)
    advice = Phrase("Give away {card}: {fact}.") if giving else Phrase("Discard {card}: {fact}.")
    fact = _letting_go(knowledge, move.card, knowledge.melded)
    return advice.fill(card=CardName(move.card), fact=fact)
