"""Causes that lie in the seat's own cards: what it waits for, and what it lays."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.bot.cause import MOST_NAMED, Cause, name, names
from conquian_desktop.games.conquian.bot.facts import Facts
from conquian_desktop.games.conquian.rules.moves import Exchange, Pass, Take
from conquian_desktop.words import Phrase, Plural


def _nearness(best: Facts, other: Facts, rival: Phrase) -> Iterator[Cause]:
    if best.lacks is None:
        return
    if other.lacks is None:
        sentence = Phrase(
            "After {rival}, the cards left in play could never complete your hand.", rival=rival
        )
        yield Cause(0.3, sentence)
        return
    waits, fewer = best.waits.bit_count(), other.waits.bit_count()
    if waits > fewer:
        worth, cards = 0.12 * (waits - fewer) + 0.1 * (not fewer), names(best.waits)
        if fewer:
            sentence = Plural(
                "That leaves {n} live card to win with ({cards}), against {fewer} after {rival}.",
                "That leaves {n} live cards to win with ({cards}), against {fewer} after {rival}.",
                waits,
                cards=cards,
                fewer=fewer,
                rival=rival,
            )
        else:
            sentence = Plural(
                "That leaves {n} live card to win with ({cards}); after {rival}, none would.",
                "That leaves {n} live cards to win with ({cards}); after {rival}, none would.",
                waits,
                cards=cards,
                rival=rival,
            )
        yield Cause(worth, sentence)
    elif 1 < best.lacks < other.lacks and best.kind is Take and other.kind is not Take:
        sentence = Plural(
            "With this meld ({cards}) you need {n} more card from the table, "
            "against {more} without it.",
            "With this meld ({cards}) you need {n} more cards from the table, "
            "against {more} without it.",
            best.lacks,
            cards=names(best.new_meld),
            more=other.lacks,
        )
        yield Cause(0.3 / best.lacks, sentence)
    elif 1 < best.lacks < other.lacks and best.kind is not Exchange:
        sentence = Plural(
            "You then need {n} more card from the table, against {more} after {rival}.",
            "You then need {n} more cards from the table, against {more} after {rival}.",
            best.lacks,
            more=other.lacks,
            rival=rival,
        )
        yield Cause(0.3 / best.lacks, sentence)
    yield from _outs(best, other, rival)


def _outs(best: Facts, other: Facts, rival: Phrase) -> Iterator[Cause]:
    gained, lost = best.outs & ~other.outs, other.outs & ~best.outs

    def worth_of(cards: int, wanted: int) -> float:
        return 0.02 * cards.bit_count() + 0.03 * (cards & wanted).bit_count()

    worth = worth_of(gained, best.wanted) - worth_of(lost, other.wanted)
    if worth <= 0 or gained.bit_count() > MOST_NAMED:
        return
    n, cards = gained.bit_count(), names(gained)
    declines = best.kind is Pass and other.kind is Take
    if declines and not other.lost_by_discard(gained) and (tied := other.melded & best.hand):
        sentence = Plural(
            "Taking would tie up cards of yours ({tied}), "
            "and lose the use of {n} live card ({cards}).",
            "Taking would tie up cards of yours ({tied}), "
            "and lose the use of {n} live cards ({cards}).",
            n,
            tied=names(tied),
            cards=cards,
        )
        yield Cause(worth + 0.02, sentence)
    elif declines and other.lost_by_discard(gained) == gained:
        sentence = Plural(
            "Taking would cost you {card}, and with it the use of {n} live card ({cards}).",
            "Taking would cost you {card}, and with it the use of {n} live cards ({cards}).",
            n,
            card=name(other.card),
            cards=cards,
        )
        yield Cause(worth + 0.02, sentence)
    elif (
        best.discards and other.discards and other.card & best.hand and best.melded == other.melded
    ):
        if lost:
            sentence = Plural(
                "Keeping {kept} lets you meld {n} live card ({cards}); "
                "keeping {card} would let you meld only others ({others}).",
                "Keeping {kept} lets you meld {n} live cards ({cards}); "
                "keeping {card} would let you meld only others ({others}).",
                n,
                kept=name(other.card),
                cards=cards,
                card=name(best.card),
                others=names(lost),
            )
        else:
            sentence = Plural(
                "Keeping {kept} lets you meld {n} more live card ({cards}); "
                "keeping {card} would add none.",
                "Keeping {kept} lets you meld {n} more live cards ({cards}); "
                "keeping {card} would add none.",
                n,
                kept=name(other.card),
                cards=cards,
                card=name(best.card),
            )
        yield Cause(worth, sentence)
    else:
        sentence = Plural(
            "You can then meld {n} live card ({cards}) that you couldn't after {rival}.",
            "You can then meld {n} live cards ({cards}) that you couldn't after {rival}.",
            n,
            rival=rival,
            cards=cards,
        )
        yield Cause(worth, sentence)


def _laying(best: Facts, other: Facts, rival: Phrase) -> Iterator[Cause]:
    knowledge = best.knowledge
    if best.hand and not other.hand:
        sentence = Phrase(
            "After {rival}, your hand would be empty, and everybody would see what you wait for.",
            rival=rival,
        )
        yield Cause(0.08, sentence)
    elif (
        best.kind is other.kind
        and (early := other.melded & best.hand)
        and not best.melded & other.hand
    ):
        sentence = Phrase(
            "There is no need to lay more yet ({cards}): in your hand a card stays hidden, "
            "and can still be discarded.",
            cards=names(early),
        )
        yield Cause(0.06, sentence)
    if best.kind is Take and other.kind is not Take:
        meld = best.new_meld
        if borrowed := knowledge.borrowed(best.choice) & meld:
            sentence = Phrase(
                "Borrowing from your own melds ({borrowed}) makes room for it ({cards}).",
                borrowed=names(borrowed),
                cards=names(meld),
            )
            yield Cause(0.15, sentence)
        elif not other.outs & ~best.outs:
            sentence = Phrase(
                "You gain a melded card for nothing: "
                "no live card that fits your hand needs {card}.",
                card=name(best.card),
            )
            yield Cause(0.05, sentence)


def hand_causes(best: Facts, other: Facts, rival: Phrase) -> list[Cause]:
    """`rival` is the other choice as a noun, such as "passing"."""
    return [*_nearness(best, other, rival), *_laying(best, other, rival)]
