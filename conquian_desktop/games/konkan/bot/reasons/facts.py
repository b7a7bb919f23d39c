"""What a move leaves, and how much of the gap between two moves each difference accounts for."""

from functools import cached_property
from typing import NamedTuple

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.konkan.bot.counting import Draws
from conquian_desktop.games.konkan.bot.engine.endings import (
    OUR_HAND,
    OUR_KONKAN,
    OUR_OUT,
    POINT,
)
from conquian_desktop.games.konkan.bot.engine.judge import Judged
from conquian_desktop.games.konkan.bot.engine.masks import points_in, size_of
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.seeing import cards_in, cards_of
from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.plays import Laid, check_play
from conquian_desktop.rules.cards import Cards
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_OURS = range(OUR_OUT, OUR_KONKAN + 1)
A_FAIR_CHANCE = 0.05  # of a Hand
_MUCH = 25  # points


def either(cards: Cards) -> object:
    """The first two cards as alternatives, for a place in a sentence."""
    if len(cards) == 1:
        return CardName(cards[0])
    return Phrase(
        "{one} or {other}", meaning="two cards", one=CardName(cards[0]), other=CardName(cards[1])
    )


class Facts:
    """One move, with what a player can check about it on the table."""

    def __init__(self, knowledge: SeatKnowledge, weighed: WeighedMove, verdict: Judged) -> None:
        self.knowledge, self.chances, self.verdict = knowledge, weighed.chances, verdict
        self.choice, self.shape = verdict.choice, verdict.choice.shape
        self.play = weighed.move if isinstance(weighed.move, Play) else None
        self.laid = Laid(knowledge.view.hand, knowledge.table.melds)
        if self.play:
            self.laid = check_play(knowledge.table, knowledge.view.hand, self.play).laid
        self.spent = tuple(sorted(self.laid.new + self.laid.added))
        self.hand = cards_in(self.shape.hand)
        self.draws = Draws(knowledge.sight, self.choice)

    def lays_as(self, other: "Facts") -> bool:
        """Whether both are plays that lay the same cards."""
        return bool(self.play and other.play) and self.spent == other.spent

    def only_discards_otherwise(self, other: "Facts") -> bool:
        return self.lays_as(other) and self.choice.discard != other.choice.discard

    @property
    def at_risk(self) -> int:
        """What the seat's own cards would cost if a rival went out in the ordinary way."""
        rules = self.knowledge.sight.rules
        held = points_in(self.shape.hand, rules.joker_penalty)
        return held if self.choice.down else rules.not_down_penalty

    def risks_much_more_than(self, other: "Facts") -> bool:
        """In points, between two plays: a seat that draws may still lay afterwards."""
        return bool(self.play and other.play) and self.at_risk - other.at_risk >= _MUCH

    def picks_up_against(self, other: "Facts") -> CardName | None:
        """The card that this move picks up, if the other move is to draw."""
        top = self.knowledge.top
        return CardName(top) if top and self.play and not other.play else None

    @cached_property
    def helping(self) -> int:
        """The live cards that would meld more of the hand, or take it out."""
        return self.knowledge.live((*self.draws.melding, *self.draws.out))

    @property
    def size(self) -> int:
        return size_of(self.shape.hand)

    @property
    def jokers_won(self) -> int:
        """From the melds that lay on the table before."""
        melds = zip(self.knowledge.sight.melds, self.choice.plan.melds, strict=False)
        return sum(max(old.jokers - new.jokers, 0) for old, new in melds)

    @cached_property
    def going_out(self) -> float:
        """The chance that the seat's side ends the round."""
        return sum(self.verdict.endings[ending] for ending in _OURS)

    @property
    def making_a_hand(self) -> float:
        return sum(self.verdict.endings[OUR_HAND : OUR_KONKAN + 1])

    @property
    def worth_if_out(self) -> float:
        worths = self.knowledge.prospects.worths
        ours = sum(self.verdict.endings[ending] * worths[ending] for ending in _OURS)
        return ours / max(self.going_out, 1e-9)

    @property
    def worth_if_beaten(self) -> float:
        theirs = self.verdict.value - self.going_out * self.worth_if_out
        return theirs / max(1 - self.going_out, 1e-9)


def room_after(more: Facts, less: Facts) -> Cards:
    """The live cards that could be laid off after one move, and not after the other."""
    room = more.choice.ends.every & ~less.choice.ends.every
    return cards_of(room & more.knowledge.sight.unseen.once)


class Causes(NamedTuple):
    """Parts of the gap in value between two moves, which add up to about 1."""

    race: float  # going out first more often, through the hand itself
    prize: float  # winning more by going out
    penalty: float  # losing less when a rival goes out
    danger: float  # the next seat's use for the discard
    room: float  # the others' room to lay off


def causes(best: Facts, other: Facts) -> Causes:
    """The judge is asked what the better move would be worth with the other's discard on the pile,
    and with the other's melds on the table. Its endings tell the rest."""
    gap = max(best.verdict.value - other.verdict.value, POINT)
    out = (best.going_out + other.going_out) / 2
    prize = out * (best.worth_if_out - other.worth_if_out) / gap
    penalty = (1 - out) * (best.worth_if_beaten - other.worth_if_beaten) / gap
    discard = other.choice.discard if best.play and other.play else best.choice.discard
    swapped = best.choice._replace(discard=discard), best.choice._replace(ends=other.choice.ends)
    danger, room = (
        (best.verdict.value - each.value) / gap for each in best.knowledge.judge(list(swapped))
    )
    rest = 1 - danger - room
    # What a discard or a meld gives the others shows in all three ways of gaining.
    scale = min(max(rest, 0), 1)
    prize, penalty = prize * scale, penalty * scale
    return Causes(rest - prize - penalty, prize, penalty, danger, room)
