"""Why one discard beats another, when both moves lay the same cards."""

from conquian_desktop.games.konkan.bot.masks import BIT, POINTS, REAL, bridges, mask_of, pairs_of
from conquian_desktop.games.konkan.bot.reading import Reading, pairs_for
from conquian_desktop.games.konkan.bot.reasons import waiting
from conquian_desktop.games.konkan.bot.reasons.facts import Facts, any_of, is_paired, neighbours
from conquian_desktop.games.konkan.rules.laying import mates
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.rules.cards import FACES, JOKER, Card
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_CLEARLY_SAFER = 0.7  # of the other card's danger


def _joker_or_meld(best: Facts, other: Facts, kept: Card) -> Phrase | None:
    if kept == JOKER:
        return Phrase("Keep the joker: it can stand for any card.")
    if BIT[kept] & best.after.ends.swaps and kept not in other.hand:
        return Phrase("Keep {kept}: it can win a joker from the table.")
    if best.melded > other.melded:
        return Phrase("Keep {kept}: it is part of a meld.")
    return None


def _opening(best: Facts, other: Facts, kept: Card) -> Phrase | None:
    if best.can_open or other.can_open:
        return None
    sentence = Phrase("With {kept} kept, you can go down by drawing {cards}.", kept=CardName(kept))
    return waiting.more_cards(best, sentence, best.opening_cards, other.opening_cards)


def _melding(best: Facts, other: Facts, card: Card, kept: Card) -> Phrase | None:
    if best.melded != other.melded:
        return None
    sentence = Phrase(
        "With {kept} kept, you meld more of your hand by drawing {cards}.", kept=CardName(kept)
    )
    if found := waiting.more_cards(best, sentence, best.melding_cards, other.melding_cards):
        wanted = tuple(f for f in FACES if any(f in mates(card, own) for own in best.hand))
        if wanted and not best.copies(wanted) and len(wanted) <= 3 and JOKER not in best.hand:
            dead = Phrase("It is waiting for {cards}, and no copy is left unseen.")
            return dead.fill(cards=any_of(wanted))
    return found


def _fits(best: Facts, card: Card, kept: Card) -> Phrase | None:
    ends = best.after.ends.every
    if BIT[kept] & ends and not BIT[card] & ends:
        return Phrase("Keep {kept}: it fits a meld on the table.")
    return None


def _safer(best: Facts, card: Card, kept: Card) -> Phrase | None:
    knowledge, table = best.before, best.before.table
    seat = table.after(knowledge.seat)
    following = Reading(table, seat)
    ours, theirs = best.danger(card), best.danger(kept)
    if ours >= _CLEARLY_SAFER * theirs:
        return None
    if shown := [each for each in following.known if BIT[each] & neighbours(kept)]:
        holds = Phrase("Hold back {kept}: the next player is known to hold {shown}.")
        return holds.fill(shown=CardName(shown[0]))
    if ours == 0 and not (table.options.pickup_lay_off and BIT[card] & best.after.ends.every):
        return Phrase(
            "It is safe: without a joker, the next player can't pick it up for a new meld."
        )
    if BIT[card] & following.passed and not BIT[kept] & following.passed:
        return Phrase("It is safer than {kept}: the next player has already let its twin go by.")
    thrown = [seen.play.discard for seen in table.recent if seen.play.seat == seat]
    if near := [each for each in thrown if BIT[each] & neighbours(card) & ~neighbours(kept)]:
        threw = Phrase(
            "It is safer than {kept}: the next player threw away {shown}, so is unlikely to want "
            "it."
        )
        return threw.fill(shown=CardName(near[-1]))

    def pairs(discard: Card) -> int:
        return sum(knowledge.live(BIT[a]) * knowledge.live(BIT[b]) for a, b in pairs_for(discard))

    if pairs(card) >= pairs(kept):
        return None
    fewer = Phrase(
        "It is harder to pick up than {kept}. Pairs of unseen cards that meld with it: {ours}, "
        "against {theirs}."
    )
    return fewer.fill(ours=pairs(card), theirs=pairs(kept))


def _points(best: Facts, card: Card, kept: Card, least: int) -> Phrase | None:
    joker = best.before.table.options.joker_penalty
    ours, theirs = penalty(card, joker), penalty(kept, joker)
    if not best.after.down or ours - theirs < least:
        return None
    sentence = Phrase("If somebody goes out, it would cost you {ours}, and {kept} only {theirs}.")
    return sentence.fill(ours=ours, theirs=theirs)


def _towards_the_opening(best: Facts, card: Card, kept: Card) -> Phrase | None:
    if best.can_open or not best.shape.short[0] or POINTS[kept] < POINTS[card] + 3:
        return None
    sentence = Phrase("You need {needed} to go down, and {kept} counts more towards it.")
    return sentence.fill(needed=best.before.table.opening)


def _company(best: Facts, other: Facts, card: Card, kept: Card) -> Phrase | None:
    if card in best.hand and kept not in other.hand:
        return Phrase(
            "You hold two of them, and one meld can't use both, while {kept} may yet find one."
        )
    if not is_paired(card, best.hand) and neighbours(kept) & best.shape.loose[0]:
        return Phrase("It pairs with none of your cards, and {kept} does.")
    if BIT[kept] & _bridged(best) and not BIT[card] & _bridged(other):
        return Phrase("Keep {kept}: it is only one card away from a run on the table.")
    ours, theirs = (best.before.live(neighbours(each)) for each in (kept, card))
    if ours < theirs + 2:
        return None
    sentence = Phrase(
        "It has less of a future than {kept}. Unseen cards that pair with it: {theirs}, against "
        "{ours}."
    )
    return sentence.fill(ours=ours, theirs=theirs)


def _bridged(facts: Facts) -> int:
    """The cards that one unseen card would join to a run on the table."""
    ends = facts.after.ends
    gaps = ((each, bridges(ends, pairs_of(BIT[each] & REAL))) for each in facts.hand)
    return mask_of(each for each, gap in gaps if facts.before.live(gap))


def either(best: Facts, other: Facts) -> Phrase:
    """For two discards that are equally good."""
    assert best.play and other.play
    card, kept = best.play.discard, other.play.discard
    if not is_paired(card, best.hand) and not is_paired(kept, other.hand):
        sentence = Phrase("Neither it nor {kept} pairs with any of your cards, so either can go.")
    elif card in best.hand:
        sentence = Phrase("You hold its twin, but discarding {kept} is just as good.")
    elif best.listed(best.out_cards) and best.out_cards == other.out_cards:
        sentence = Phrase(
            "Discarding {kept} is just as good: either way you can go out with {cards}."
        )
        sentence = sentence.fill(cards=any_of(best.listed(best.out_cards)))
    else:
        sentence = Phrase("Discarding {kept} is just as good.")
    return sentence.fill(kept=CardName(kept))


def cause(best: Facts, other: Facts) -> Phrase | None:
    """The weightiest difference in the better discard's favour."""
    assert best.play and other.play
    card, kept = best.play.discard, other.play.discard
    if card == kept:
        return waiting.going_out(best, other)
    found = (
        _joker_or_meld(best, other, kept)
        or waiting.making_a_hand(best, other)
        or waiting.going_out(best, other)
        or _opening(best, other, kept)
        or _fits(best, card, kept)
        or _melding(best, other, card, kept)
        or _points(best, card, kept, least=1 if best.fewest_held < 3 else 4)
        or _safer(best, card, kept)
        or _company(best, other, card, kept)
        or _towards_the_opening(best, card, kept)
        or _points(best, card, kept, least=1)
    )
    return found and found.fill(kept=CardName(kept))
