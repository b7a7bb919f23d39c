"""The tests of the principles that concern a seat's own cards: what it keeps, and what it lays."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.bot import principles
from conquian_desktop.games.conquian.bot.facts import Facts, Finding, all_of, any_of, name
from conquian_desktop.games.conquian.bot.move_words import rival_words
from conquian_desktop.games.conquian.rules.melds import bits_in
from conquian_desktop.games.conquian.rules.moves import Exchange, Take
from conquian_desktop.words import Phrase, Plural

_WINS_SHARE = 0.2  # of a gap
_MORE_WAYS = 1.2  # times as many


def _borrowing(best: Facts) -> Iterator[Finding]:
    knowledge = best.knowledge
    meld = next(meld for meld in best.choice.layout if meld & knowledge.face_up)
    if borrowed := knowledge.borrowed(best.choice) & meld:
        named = Phrase("moving {cards} makes a meld for it", cards=all_of(borrowed))
        yield Finding(principles.BORROW, (named, Phrase("your melds can lend what it needs")))


def winning(best: Facts) -> Finding:
    goal, moved = best.knowledge.options.goal, best.knowledge.borrowed(best.choice)
    if not moved:
        wins = Plural("that melds {n} card and wins", "that melds {n} cards and wins", goal)
        return Finding(principles.WIN, (wins,))
    named = Phrase("moving {cards} lets you meld everything and win", cards=all_of(moved))
    return Finding(principles.BORROW, (named, Phrase("rearranging your melds wins the deal")))


def _last_card(best: Facts, other: Facts, rival: Phrase) -> Iterator[Finding]:
    goal, waits, fewer = best.knowledge.options.goal, best.waits, other.waits.bit_count()
    if best.kind is Exchange:  # the card that comes in return is not yet known
        return
    if best.lacks <= goal < other.lacks and other.win < 0.01:
        never = Phrase("after {rival} no live cards could complete your hand", rival=rival)
        yield Finding(principles.LAST_CARD, (never,))
    elif waits.bit_count() > fewer > 0:
        more = Plural(
            "{n} live card then wins, against {fewer} after {rival}",
            "{n} live cards then win, against {fewer} after {rival}",
            waits.bit_count(),
            fewer=fewer,
            rival=rival,
        )
        yield Finding(principles.COUNT, (more, Phrase("more live cards then win for you")))
    elif waits and not fewer:
        some = Plural(
            "{n} live card then wins at once, and none after {rival}",
            "{n} live cards then win at once, and none after {rival}",
            waits.bit_count(),
            rival=rival,
        )
        declines = other.kind is Take and best.kind is not Take
        principle = principles.PASS if declines else principles.LAST_CARD
        yield Finding(principle, (some, Phrase("you are then one card from winning")))


def _laying(best: Facts, other: Facts) -> Iterator[Finding]:
    early, exposed = other.melded & best.hand, other.exposed & ~best.exposed
    more_ends = other.exposed.bit_count() > best.exposed.bit_count()
    welcome = any(gain > 1 for card, gain in other.gains.items() if card & exposed)
    if early and not best.melded & ~other.melded:
        if not other.hand:
            clause = Phrase("an empty hand shows everybody what you wait for")
        elif more_ends:
            clause = Phrase("laying more opens ends where cards can be pressed on you")
        else:
            clause = Phrase("cards in your hand stay hidden and free to use")
        yield Finding(principles.LAY_LITTLE, (clause,))
    elif other.hand and not best.hand and best.knowledge.options.hitting:
        clause = Phrase("with your hand empty, a hit on you only wins you the deal")
        yield Finding(principles.LAST_CARD, (clause,))
    elif more_ends and best.card == other.card and best.ways <= other.ways and not welcome:
        named = Phrase("{cards} can't then be pressed on you", cards=all_of(exposed))
        yield Finding(principles.LAY_LITTLE, (named, Phrase("this way leaves fewer ends open")))


def _taking(best: Facts, other: Facts) -> Iterator[Finding]:
    """`best` takes the card, and `other` doesn't."""
    if best.in_melds > other.in_melds:
        more = Plural(
            "{n} of your cards then fits in melds, against {fewer} without it",
            "{n} of your cards then fit in melds, against {fewer} without it",
            best.in_melds,
            fewer=other.in_melds,
        )
        yield Finding(principles.TAKE, (more, Phrase("more of your cards then fit in melds")))


def _declining(best: Facts, other: Facts) -> Iterator[Finding]:
    """`other` takes the card, and `best` doesn't."""
    lost, card = best.outs & ~other.outs, name(other.card)
    if other.in_melds < best.in_melds:
        fewer = Phrase("after taking it and discarding {card}, fewer of your cards fit in melds")
        yield Finding(principles.PASS, (fewer.fill(card=card),))
    elif other.breaks_a_meld:
        broken = Phrase("taking it and discarding {card} gives up a card that melds", card=card)
        yield Finding(principles.PASS, (broken,))
    elif lost and best.promise > other.promise:
        named = Phrase(
            "after taking it and discarding {card} you couldn't meld {cards}",
            card=card,
            cards=any_of(lost),
        )
        counted = Plural(
            "taking it costs you the use of {n} live card",
            "taking it costs you the use of {n} live cards",
            lost.bit_count(),
        )
        some = named.fill(cards=any_of(sum([*bits_in(lost)][:2])))
        yield Finding(principles.PASS, (named, some, counted))
    elif other.in_melds == best.in_melds and other.melded & best.hand:
        idle = Phrase("taking it ties up cards, and no more of them fit in melds")
        yield Finding(principles.PASS, (idle,))


def _keeping(best: Facts, other: Facts) -> Iterator[Finding]:
    """The two choices differ in the card that they let go."""
    gained, kept = best.outs & ~other.outs, name(other.card)
    if not gained and best.in_melds == other.in_melds:  # a card may be wanted for two melds
        gained = sum(best.better_outs(other))
    if best.in_melds > other.in_melds and other.breaks_a_meld:
        yield Finding(principles.LOOSE, (Phrase("{kept} belongs in a meld", kept=kept),))
    elif gained and best.discard_was_idle:
        named = Phrase(
            "that card melds with nothing live, while {kept} waits for {cards}",
            kept=kept,
            cards=any_of(gained),
        )
        one = Phrase(
            "that card is loose, while {kept} waits for {card}",
            kept=kept,
            card=name(gained & -gained),
        )
        short = Phrase("{kept} melds with something live, unlike that card", kept=kept)
        dead = best.knowledge.has_dead_pair(best.card, best.held)
        if best.melded == other.melded:
            yield Finding(principles.COUNT if dead else principles.LOOSE, (named, one, short))


def _room_to_grow(best: Facts, other: Facts) -> Iterator[Finding]:
    """Where no one card tells two discards apart, those that could follow it may."""
    mates, fewer, kept = other.mates.bit_count(), best.mates.bit_count(), name(other.card)
    if best.discards and other.discards and mates > fewer and best.card != other.card:
        counted = Plural(
            "{n} live card could share a meld with {kept}, against {fewer} with that card",
            "{n} live cards could share a meld with {kept}, against {fewer} with that card",
            mates,
            kept=kept,
            fewer=fewer,
        )
        short = Phrase("more live cards go with {kept}", kept=kept)
        yield Finding(principles.COUNT, (counted, short))


def _counting(best: Facts, other: Facts, rival: Phrase) -> Iterator[Finding]:
    outs, fewer = best.outs.bit_count(), other.outs.bit_count()
    if outs > fewer:
        counted = Plural(
            "you can then meld {n} live card, against {fewer} after {rival}",
            "you can then meld {n} live cards, against {fewer} after {rival}",
            outs,
            fewer=fewer,
            rival=rival,
        )
        short = Phrase("fewer fit after {rival}", meaning="live cards", rival=rival)
        yield Finding(principles.COUNT, (counted, short))
    if best.lacks < other.lacks <= best.knowledge.options.goal and best.kind is not Exchange:
        nearer = Plural(
            "you then need {n} more card, against {more} after {rival}",
            "you then need {n} more cards, against {more} after {rival}",
            best.lacks,
            more=other.lacks,
            rival=rival,
        )
        principle = principles.TAKE if best.kind is Take else principles.PASS
        principle = principles.COUNT if best.kind is other.kind else principle
        yield Finding(principle, (nearer, Phrase("you then need fewer cards to win")))
    better = best.better_outs(other)
    if better and best.promise > other.promise and best.in_melds >= other.in_melds:
        card = better[0]
        counted = Plural(
            "{card} would give you {n} card in melds, against {fewer} after {rival}",
            "{card} would give you {n} cards in melds, against {fewer} after {rival}",
            best.in_melds_with(card),
            card=name(card),
            fewer=other.in_melds_with(card),
            rival=rival,
        )
        short = Phrase("{card} would then meld more of your cards", card=name(card))
        yield Finding(principles.COUNT, (counted, short))
    if best.lacks == other.lacks and best.ways > _MORE_WAYS * other.ways:
        yield from _room_to_grow(best, other)
    declines = other.kind is Take and best.kind is not Take  # which `_declining` speaks for
    if best.in_melds > other.in_melds and not declines:
        fuller = Phrase("after {rival}, fewer of your cards fit in melds", rival=rival)
        yield Finding(principles.PASS, (fuller,))


def hand_findings(best: Facts, other: Facts, gap: float) -> Iterator[Finding]:
    """What the seat's own cards say for `best`, the weightiest first."""
    rival, alike = rival_words(other.choice, best.choice), best.kind is other.kind
    # Better cards make the difference only if they bring more wins.
    wins_more = best.win - other.win > _WINS_SHARE * gap
    if wins_more and best.kind is Take and not alike and best.in_melds > other.in_melds:
        yield from _borrowing(best)
    if wins_more:
        yield from _last_card(best, other, rival)
    if alike and best.card == other.card:
        yield from _laying(best, other)
    elif wins_more and alike:
        yield from _keeping(best, other)
    elif best.kind is Take and wins_more:
        yield from _taking(best, other)
    elif other.kind is Take and not alike and best.win >= other.win:
        yield from _declining(best, other)
    if wins_more:
        yield from _counting(best, other, rival)
    if alike and wins_more:  # otherwise the other discard, and not the laying, makes the gap
        yield from _laying(best, other)
