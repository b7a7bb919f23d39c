"""A choice in a few words, as a part of a reason."""

from conquian_desktop.games.conquian.bot.facts import Facts, all_of, name
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass, Take
from conquian_desktop.words import Phrase, Plural


def parting_words(knowledge: SeatKnowledge, choice: Choice) -> Phrase:
    """Advice to end the turn as the choice does."""
    if choice.wins:
        return Phrase("lay everything", meaning="advice")
    if choice.kind is Force:
        return Phrase("force it", meaning="advice")
    if choice.kind is Pass and set(choice.layout) != set(knowledge.layout):
        return Phrase("rearrange and pass", meaning="advice")
    if choice.kind is Pass:
        return Phrase("pass", meaning="advice")
    if choice.hit is not None:
        return Phrase("hit with {card}", meaning="advice", card=name(choice.card))
    if choice.kind is Exchange:
        return Phrase("give {card}", meaning="advice", card=name(choice.card))
    return Phrase("discard {card}", meaning="advice", card=name(choice.card))


def advice_words(knowledge: SeatKnowledge, choice: Choice, taken: bool) -> Phrase:
    """Advice to make the choice. The player may have `taken` the face-up card already."""
    parting = parting_words(knowledge, choice)
    if choice.kind is Take and not taken:
        return Phrase("take it and {parting}", meaning="advice", parting=parting)
    if choice.kind is not Take and taken:
        return Phrase("put it back and {parting}", meaning="advice", parting=parting)
    return parting


def warned(facts: Facts, advice: Phrase) -> Phrase:
    """The advice, with a warning if it is to pass a card that can be forced on the seat."""
    return Phrase("{advice} (you can be forced)", advice=advice) if facts.forcible else advice


def laying_words(knowledge: SeatKnowledge, choice: Choice, taken: bool) -> list[Phrase]:
    """Advice to lay what a take does, where that is what matters: the fullest wording first."""
    laid = sum(choice.layout) & knowledge.hand
    if not laid:
        nothing = Phrase("lay nothing from your hand", meaning="advice")
        taking = Phrase("take it and {parting}", meaning="advice", parting=nothing)
        return [nothing] if taken else [taking, nothing]
    if not choice.hand:
        return [Phrase("lay all but {card}", meaning="advice", card=name(choice.card))]
    named = Phrase("lay it with {cards}", meaning="advice", cards=all_of(laid))
    counted = Plural(
        "lay it with {n} card of yours", "lay it with {n} cards of yours", laid.bit_count()
    )
    return [named, counted]


def rival_words(other: Choice, best: Choice) -> Phrase:
    """The other choice as a noun, by what sets it apart from the best."""
    if (other.kind, other.card, other.hit is None) == (best.kind, best.card, best.hit is None):
        if other.hand == best.hand:
            return Phrase("another arrangement", meaning="a rival move")
        if not other.hand & ~best.hand:
            return Phrase("laying more", meaning="a rival move")
        if not best.hand & ~other.hand:
            return Phrase("laying less", meaning="a rival move")
        return Phrase("laying other cards", meaning="a rival move")
    if other.hit is not None:
        return Phrase("hitting with {card}", meaning="a rival move", card=name(other.card))
    if other.kind is Take and best.kind is not Take:
        return Phrase("taking it", meaning="a rival move")
    if other.kind is Pass:
        return Phrase("passing", meaning="a rival move")
    if other.kind is Force:
        return Phrase("forcing it", meaning="a rival move")
    if other.kind is Exchange:
        return Phrase("giving {card}", meaning="a rival move", card=name(other.card))
    return Phrase("discarding {card}", meaning="a rival move", card=name(other.card))
