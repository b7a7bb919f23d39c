"""Why one discard beats another, when both moves lay the same cards."""

from collections.abc import Callable
from functools import cached_property

from conquian_desktop.games.bots.principles import Principle, Reason
from conquian_desktop.games.konkan.bot import principles
from conquian_desktop.games.konkan.bot.engine.konkans import likeliest_suit, suit_chances
from conquian_desktop.games.konkan.bot.engine.masks import pairs_of, ranks_of, thirds_of
from conquian_desktop.games.konkan.bot.engine.melds import beyond
from conquian_desktop.games.konkan.bot.engine.shapes import is_ready
from conquian_desktop.games.konkan.bot.engine.sight import Sight
from conquian_desktop.games.konkan.bot.insight import dangers
from conquian_desktop.games.konkan.bot.reasons import waiting
from conquian_desktop.games.konkan.bot.reasons.facts import Causes, Facts
from conquian_desktop.games.konkan.bot.seeing import BIT, cards_of
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.rules.cards import JOKER, Card
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_CLEARLY_SAFER = 0.8  # of the other card's danger
_LEAST_SAFER = 0.02


def starving(sight: Sight, card: Card, kept: Card) -> Reason:
    """Why to discard `card` and keep the other from the next seat, which is asking."""
    asker = sight.others[0]
    suit = likeliest_suit(suit_chances(asker, sight.unseen))
    known = asker.seat.known.once & ~BIT[kept]
    shown = known & suit * bool(BIT[kept] & suit) or known & ranks_of(BIT[kept])
    if shown and not BIT[card] & (suit | ranks_of(shown & ~suit)):
        clause = Phrase("it has picked up {shown}, so keep {kept} and discard {card}")
        clause = clause.fill(shown=CardName(cards_of(shown)[-1]))
    else:
        clause = Phrase("its konkan is likelier to need {kept} than {card}")
    return principles.STARVE.because(clause.fill(card=CardName(card), kept=CardName(kept)))


class Discards:
    """Two moves, of which the better discards `card`, and keeps the card that the other discards.

    Each method gives a reason if its facts hold, with `card` and `kept` still to be filled in.
    """

    def __init__(self, best: Facts, other: Facts) -> None:
        assert best.play and other.play
        self.best, self.other, self.knowledge = best, other, best.knowledge
        self.card, self.kept = best.play.discard, other.play.discard
        self.sight = self.knowledge.sight

    def _because(self, principle: Principle, clause: Phrase, **values: object) -> Reason:
        named = clause.fill(card=CardName(self.card), kept=CardName(self.kept), **values)
        return principle.because(named)

    def _live(self, mask: int) -> int:
        return self.knowledge.live(cards_of(mask))

    def _points(self, card: Card) -> int:
        return penalty(card, self.sight.rules.joker_penalty)

    def _pair_cards(self, card: Card, facts: Facts) -> dict[Card, int]:
        """The loose cards that pair with this one, and how many live cards complete each."""
        mates = cards_of(pairs_of(BIT[card]).near & facts.shape.loose.once)
        return {mate: self._live(thirds_of(BIT[card] | BIT[mate])) for mate in mates}

    @cached_property
    def dangers(self) -> tuple[float, float]:
        risks = dangers(self.knowledge, (self.card, self.kept))
        return risks[self.card], risks[self.kept]

    def is_safer(self) -> bool:
        ours, theirs = self.dangers
        return ours < min(_CLEARLY_SAFER * theirs, theirs - _LEAST_SAFER)

    def _kept_melds(self) -> bool:
        """Whether two real cards of the hand make a meld with the card kept."""
        return bool(thirds_of(self.best.shape.hand.once) & BIT[self.kept])

    def joker(self) -> Reason | None:
        if self.kept == JOKER:
            clause = Phrase("it can stand for any card, so discard {card} instead")
        elif BIT[self.kept] & self.best.choice.ends.swaps and self.kept not in self.other.hand:
            clause = Phrase("{kept} frees a joker on the table, so keep it and discard {card}")
        else:
            return None
        return self._because(principles.JOKERS, clause)

    def meld(self) -> Reason | None:
        best, other = self.best, self.other
        if best.draws.unmelded >= other.draws.unmelded:
            return None
        clause = Phrase("{kept} is part of a meld in your hand, so discard {card}")
        if not self._kept_melds():
            clause = Phrase("{kept} is part of a meld with a joker, so discard {card}")
        return self._because(principles.PAIRS, clause)

    def waits(self) -> Reason | None:
        best, other = self.best, self.other
        return waiting.for_a_hand(best, other) or waiting.ways_out(best, other)

    def opening(self) -> Reason | None:
        if is_ready(self.best.shape) or is_ready(self.other.shape):
            return None
        counts = waiting.more(self.best, self.best.draws.opening, self.other.draws.opening)
        clause = Phrase(
            "keep {kept} and discard {card}, and more live cards take you down, {ours} against "
            "{theirs}"
        )
        return self._because(principles.OPENING, clause, **counts) if counts else None

    def table(self) -> Reason | None:
        ends, card, kept = self.best.choice.ends, BIT[self.card], BIT[self.kept]
        if kept & ends.every and not card & ends.every:
            clause = Phrase("{kept} fits a meld there, so keep it and discard {card}")
            return self._because(principles.TABLE, clause)
        return None

    def pairs(self) -> Reason | None:
        best, other = self.best, self.other
        counts = waiting.more(best, best.draws.melding, other.draws.melding)
        if not counts or best.draws.unmelded != other.draws.unmelded:
            return None
        kept, thrown = self._pair_cards(self.kept, best), self._pair_cards(self.card, other)
        if self.card in best.hand:
            return self.twin()
        if any(kept.values()) and not pairs_of(BIT[self.card]).near & best.shape.hand.once:
            clause = Phrase("{card} pairs with nothing you hold, while {kept} pairs with {mate}")
            if self._kept_melds():
                clause = Phrase("{card} pairs with nothing you hold, while {kept} makes a meld")
            mate = CardName(max(kept, key=kept.__getitem__))
            return self._because(principles.LONERS, clause, mate=mate)
        if thrown and not any(thrown.values()):
            clause = Phrase(
                "jokers aside, no unseen card melds {card} with its pair, so keep {kept}"
            )
            return self._because(principles.PAIRS, clause)
        clause = Phrase(
            "keep {kept} and discard {card}, and more live cards meld your hand, {ours} against "
            "{theirs}"
        )
        return self._because(principles.PAIRS, clause, **counts)

    def twin(self) -> Reason | None:
        if self.card not in self.best.hand or self.kept in self.other.hand:
            return None
        clause = Phrase("you hold {card} twice and no meld takes both, so it goes before {kept}")
        return self._because(principles.LONERS, clause)

    def near_a_run(self) -> Reason | None:
        ends, card = self.best.choice.ends, BIT[self.card]
        around = pairs_of(BIT[self.kept])
        gap = ends.tops & around.below | ends.bottoms & around.above
        if not self._live(gap) or card & (ends.every | beyond(ends)):
            return None
        clause = Phrase("{kept} is one card away from a run there, so discard {card}")
        return self._because(principles.TABLE, clause)

    def towards_the_opening(self) -> Reason | None:
        shape = self.best.shape
        if not shape.short or self._points(self.kept) < self._points(self.card) + 3:
            return None
        clause = Phrase(
            "you need {needed} points, so keep {kept} and discard {card}, which counts less"
        )
        return self._because(principles.OPENING, clause, needed=self.sight.needed)

    def company(self) -> Reason | None:
        theirs, ours = (self._live(pairs_of(BIT[card]).near) for card in (self.card, self.kept))
        is_paired = any(self._pair_cards(self.card, self.other).values())
        if ours <= theirs or is_paired:
            return None
        clause = Phrase(
            "fewer live cards pair with {card} than with {kept}, {theirs} against {ours}"
        )
        return self._because(principles.LONERS, clause, ours=ours, theirs=theirs)

    def points(self) -> Reason | None:
        ours, theirs = self._points(self.card), self._points(self.kept)
        if not self.best.choice.down or ours <= theirs:
            return None
        clause = Phrase("if you are caught, {card} costs {ours} and {kept} only {theirs}")
        return self._because(principles.SHED, clause, ours=ours, theirs=theirs)

    def danger(self) -> Reason | None:
        following, card, kept = self.sight.others[0], BIT[self.card], BIT[self.kept]
        if not self.is_safer():
            return None
        if following.seat.asking:
            return starving(self.sight, self.card, self.kept)
        refused, near, near_kept = (
            following.thrown | following.passed,
            *(pairs_of(each).near for each in (card, kept)),
        )
        thrown_near = following.thrown & near * (not following.thrown & (near_kept | kept))
        if kept & refused and not card & refused:
            return None  # the table seems to say the opposite
        if card & refused and not kept & refused:
            clause = Phrase("it has already let {card} go, so that is safer than {kept}")
        elif thrown_near and not kept & refused:
            clause = Phrase("it threw away {shown}, so {card} is safer than {kept}")
            return self._because(principles.FEED, clause, shown=CardName(cards_of(thrown_near)[0]))
        else:
            clause = Phrase("it is likelier to pick up {kept}, so discard {card}")
        return self._because(principles.FEED, clause)


Cause = Callable[[Discards], Reason | None]
_OF_THE_HAND: tuple[Cause, ...] = (
    Discards.joker,
    Discards.meld,
    Discards.waits,
    Discards.table,
    Discards.opening,
    Discards.pairs,
    Discards.twin,
    Discards.near_a_run,
    Discards.towards_the_opening,
    Discards.company,
)


def candidates(best: Facts, other: Facts, parts: Causes) -> list[tuple[float, Reason | None]]:
    """A reason of each kind, with the part of the gap that it accounts for."""
    discards = Discards(best, other)
    of_the_hand = next(filter(None, (cause(discards) for cause in _OF_THE_HAND)), None)
    if breaks_a_meld := discards.joker() or discards.meld():
        return [(1, breaks_a_meld)]
    if not discards.sight.others[0].seat.asking and (twin := discards.twin()):
        return [(1, twin)]  # a spare copy goes first, whichever is safer
    # A better hand also loses less, by going down sooner or by having less left.
    points = discards.points()
    hand = parts.race + parts.prize + (0 if points else parts.penalty)
    return [(hand, of_the_hand), (parts.penalty, points), (parts.danger, discards.danger())]
