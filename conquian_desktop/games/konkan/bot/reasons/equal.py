"""The sentence for two moves that are as good as each other, with what each has for it."""

from conquian_desktop.games.konkan.bot.engine.masks import pairs_of
from conquian_desktop.games.konkan.bot.reasons.discarding import Discards
from conquian_desktop.games.konkan.bot.reasons.facts import A_FAIR_CHANCE, Facts, room_after
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_ABOUT_AS_MANY = 2  # live cards
_SAFER = 0.1  # in the chance that the next seat could use the discard


def _pairs_with_its_hand(facts: Facts) -> bool:
    """Whether the move's discard pairs with a real card that it keeps."""
    return bool(pairs_of(facts.choice.discard).near & facts.shape.hand.once)


def _discards(best: Facts, other: Facts) -> Phrase:
    both, turned = Discards(best, other), Discards(other, best)
    named = {"card": CardName(both.card), "kept": CardName(both.kept)}
    for safer in (both, turned):
        if safer.dangers[1] - safer.dangers[0] >= _SAFER:
            sentence = Phrase("Either is fine, though {card} is a safer discard than {kept}.")
            return sentence.fill(card=CardName(safer.card), kept=CardName(safer.kept))
    has_twin = both.card in best.hand or both.kept in other.hand
    if not (has_twin or any(map(_pairs_with_its_hand, (best, other)))):
        return Phrase("Either is fine: discard {card} or {kept}, since neither makes a pair.").fill(
            **named
        )
    ours, theirs = best.helping, other.helping
    if ours and abs(ours - theirs) <= _ABOUT_AS_MANY:
        return Phrase(
            "Either is fine: discard {card} or {kept}, since about as many live cards then help "
            "you, {ours} and {theirs}."
        ).fill(ours=ours, theirs=theirs, **named)
    slower = both if ours < theirs else turned
    if ours != theirs and slower.is_safer():
        sentence = Phrase(
            "Either is fine: discarding {card} is safer, and discarding {kept} leaves more live "
            "cards that help you."
        )
    elif ours != theirs and slower.points():
        sentence = Phrase(
            "Either is fine: discarding {card} sheds more points, and discarding {kept} leaves "
            "more live cards that help you."
        )
    else:
        return Phrase("Either is fine: discard {card} or {kept}.").fill(**named)
    return sentence.fill(card=CardName(slower.card), kept=CardName(slower.kept))


def _laying(best: Facts, other: Facts) -> Phrase:
    less, more = sorted((best, other), key=lambda each: len(each.spent))
    if more.at_risk < less.at_risk and less.making_a_hand >= A_FAIR_CHANCE and not less.choice.down:
        return Phrase(
            "Either is fine: going down risks fewer points, and waiting keeps the chance of a Hand."
        )
    if more.at_risk < less.at_risk and room_after(more, less):
        return Phrase(
            "Either is fine: laying more risks fewer points, and laying less leaves the others "
            "less room to lay off."
        )
    return Phrase("Either is fine: how much you lay now makes little difference.")


def sentence(best: Facts, other: Facts) -> Phrase:
    if best.play and other.play:
        is_discard = best.only_discards_otherwise(other)
        return _discards(best, other) if is_discard else _laying(best, other)
    draw, top = other if best.play else best, best.knowledge.top
    if top and not draw.choice.chases and top not in draw.draws.melding:
        return Phrase(
            "Either is fine: {top} melds no more of your own cards, so picking it up gains little.",
            top=CardName(top),
        )
    return Phrase("Either is fine: picking up is about as good as drawing.")
