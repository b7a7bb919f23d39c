"""Causes that any two moves can differ in: the cards that the hand then waits for."""

from conquian_desktop.games.konkan.bot.reasons.facts import Facts, any_of, both
from conquian_desktop.rules.cards import Cards, without
from conquian_desktop.words import Phrase, Plural

_CLEARLY_MORE = 1.1


def more_cards(facts: Facts, sentence: Phrase, best: Cards, other: Cards) -> Phrase | None:
    """`sentence` with some {cards} that make the difference, and then their count."""
    ours, theirs = facts.copies(best), facts.copies(other)
    gained = facts.listed(without(best, other))
    if ours <= theirs * _CLEARLY_MORE or not gained:
        return None
    counts = Plural(
        "That gives you {n} more unseen card to hope for, {ours} in all.",
        "That gives you {n} more unseen cards to hope for, {ours} in all.",
        ours - theirs,
        ours=ours,
    )
    return both(sentence.fill(cards=any_of(gained)), counts)


def going_out(best: Facts, other: Facts) -> Phrase | None:
    sentence = Phrase("You can then go out by drawing {cards}.")
    return more_cards(best, sentence, best.out_cards, other.out_cards)


def making_a_hand(best: Facts, other: Facts) -> Phrase | None:
    sentence = Phrase("You can then make a Hand by drawing {cards}.")
    return more_cards(best, sentence, best.hand_cards, other.hand_cards)
