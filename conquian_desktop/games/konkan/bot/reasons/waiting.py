"""Reasons that any two moves can have: the cards that the hand then waits for."""

from conquian_desktop.games.bots.principles import Reason
from conquian_desktop.games.konkan.bot import principles
from conquian_desktop.games.konkan.bot.reasons.facts import Facts
from conquian_desktop.rules.cards import Cards
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_CLEARLY_MORE = 1.08


def more(facts: Facts, best: Cards, other: Cards) -> dict[str, int]:
    """How many of each are live, as `ours` and `theirs`, if clearly more of the first are."""
    ours, theirs = facts.knowledge.live(best), facts.knowledge.live(other)
    return {"ours": ours, "theirs": theirs} if ours > theirs * _CLEARLY_MORE else {}


def is_racing_an_asker(facts: Facts) -> bool:
    return any(each.seat.asking and not each.is_partner for each in facts.knowledge.sight.others)


def ways_out(best: Facts, other: Facts) -> Reason | None:
    counts = best.play and more(best, best.draws.out, other.draws.out)
    if not (best.play and counts):
        return None
    if is_racing_an_asker(best) and other.play:
        clause = Phrase(
            "race the seat that asks by discarding {card}, which leaves more ways out, {ours} "
            "against {theirs}"
        )
    elif best.lays_as(other):
        clause = Phrase(
            "discard {card} and keep {kept}, and more live cards take you out, {ours} against "
            "{theirs}"
        )
    elif not other.play and best.knowledge.top:
        clause = Phrase("pick up {top}, and more live cards take you out, {ours} against {theirs}")
        clause = clause.fill(top=CardName(best.knowledge.top))
    elif other.play and other.play.discard != best.play.discard:
        clause = Phrase(
            "with this play, discarding {card}, more live cards take you out, {ours} against "
            "{theirs}"
        )
    elif best.size < other.size:
        clause = Phrase("lay more, and more live cards take you out, {ours} against {theirs}")
    elif best.size > other.size:
        clause = Phrase("lay less, and more live cards take you out, {ours} against {theirs}")
    else:
        clause = Phrase("laid this way, your hand has more live ways out, {ours} against {theirs}")
    kept = CardName(other.play.discard if other.play else best.play.discard)
    named = clause.fill(card=CardName(best.play.discard), kept=kept, **counts)
    return principles.WAYS_OUT.because(named)


def for_a_hand(best: Facts, other: Facts) -> Reason | None:
    """For two discards."""
    counts = more(best, best.draws.for_a_hand, other.draws.for_a_hand)
    if not (counts and best.play and other.play):
        return None
    clause = Phrase(
        "discard {card} and keep {kept}, and more live cards make it, {ours} against {theirs}"
    )
    named = clause.fill(card=CardName(best.play.discard), kept=CardName(other.play.discard))
    return principles.HAND.because(named.fill(**counts))
