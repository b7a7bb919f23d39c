"""Whether a play is legal, and what it leaves. It needs only the player's own hand."""

from dataclasses import dataclass
from itertools import takewhile

from conquian_desktop.games.konkan.rules.bonuses import Bonus, bonuses_of
from conquian_desktop.games.konkan.rules.melds import (
    Meld,
    check_change,
    check_jokers,
    konkan_in,
    read_meld,
)
from conquian_desktop.games.konkan.rules.moves import Play, Step
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.games.konkan.rules.reasons import RuleReason
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.rules.cards import Card, Cards, joined, without
from conquian_desktop.rules.game import with_item
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.words.cards import CardName


@dataclass(frozen=True)
class Laid:
    """A hand and the table's melds, part of the way through a play."""

    hand: Cards
    melds: tuple[Meld, ...]
    new: Cards = ()  # laid in new melds
    added: Cards = ()  # added in changes
    freed: Cards = ()

    def after(self, step: Step) -> "Laid":
        meld = read_meld(step.meld)
        if step.on is None:
            hand = _spend(self.hand, meld.cards)
            return Laid(hand, (*self.melds, meld), self.new + meld.cards, self.added, self.freed)
        if step.on >= len(self.melds):
            raise Refusal(RuleReason.NO_SUCH_MELD)
        old = self.melds[step.on]
        check_change(old, meld)
        added, freed = without(meld.cards, old.cards), without(old.cards, meld.cards)
        hand, melds = _spend(self.hand, added) + freed, with_item(self.melds, step.on, meld)
        return Laid(hand, melds, self.new, self.added + added, self.freed + freed)


@dataclass(frozen=True)
class Result:
    """What a legal play leaves."""

    laid: Laid
    hand: Cards  # after the discard
    opening: int  # its value, if the seat went down
    finish: str | None
    bonuses: tuple[Bonus, ...]


def _spend(hand: Cards, cards: Cards) -> Cards:
    if missing := without(cards, hand):
        raise Refusal(CommonReason.NOT_IN_HAND, card=CardName(missing[0]))
    return without(hand, cards)


def check_opening(table: Table, steps: tuple[Step, ...]) -> int:
    """The value of the new melds that the steps begin with, if they are enough to go down."""
    melds = [read_meld(step.meld) for step in takewhile(lambda step: step.on is None, steps)]
    value = sum(meld.value(table.options.low_ace) for meld in melds)
    if not melds:
        raise Refusal(RuleReason.NOT_DOWN)
    if value < table.opening:
        raise Refusal(RuleReason.OPENING_TOO_LOW, needed=table.opening, value=value)
    if table.options.opening_needs_run and not any(meld.is_run for meld in melds):
        raise Refusal(RuleReason.OPENING_NEEDS_RUN)
    return value


def _check_turn(table: Table, play: Play) -> None:
    if table.phase is Phase.FIRST and (play.steps or play.pickup or play.ask):
        raise Refusal(RuleReason.FIRST_TURN)
    if table.phase is Phase.TURN and not play.pickup:
        raise Refusal(RuleReason.DRAW_FIRST)
    if table.phase is Phase.DRAWN and play.pickup:
        raise Refusal(RuleReason.ALREADY_DRAWN)
    if play.ask and not table.options.konkan:
        raise Refusal(RuleReason.NO_KONKAN)
    if play.ask and (play.steps or not play.pickup):
        raise Refusal(RuleReason.ASK_NEEDS_PICKUP)
    if play.ask and play.seat in table.down:
        raise Refusal(RuleReason.ASK_WHEN_DOWN)
    if play.ask and not table.may_ask(play.seat):
        knock_out = table.options.knock_out
        raise Refusal(RuleReason.ASK_NO_LAST_ROUND if knock_out else RuleReason.ASK_TOO_EARLY)


def _check_pickup(table: Table, play: Play, laid: Laid, card: Card) -> None:
    if not play.steps and (play.ask or play.seat in table.asking):
        if play.discard == card:
            raise Refusal(RuleReason.PICKUP_RETURNED)
        return
    may_add = table.options.pickup_lay_off and play.seat in table.down
    if card not in laid.new and not (may_add and card in laid.added):
        raise Refusal(
            RuleReason.PICKUP_UNPLAYED if may_add else RuleReason.PICKUP_UNUSED, card=CardName(card)
        )


def _finish(table: Table, play: Play, laid: Laid) -> str:
    whole = len(laid.new) == HAND_SIZE and all(step.on is None for step in play.steps)
    if play.seat in table.down or not whole:
        return "out"
    cards = joined(step.meld for step in play.steps)
    return "konkan" if table.options.konkan and konkan_in(cards) else "hand"


def check_play(table: Table, hand: Cards, play: Play) -> Result:
    _check_turn(table, play)
    picked = table.discards[-1:] if play.pickup else ()
    laid = Laid(hand + picked, table.melds)
    for step in play.steps:
        laid = laid.after(step)
        check_jokers(step.meld, table.options.jokers_in_meld)
    if not laid.hand:
        raise Refusal(RuleReason.KEEP_A_DISCARD)
    left = _spend(laid.hand, (play.discard,))
    finish = None if left else _finish(table, play, laid)
    if play.steps and play.seat in table.asking and finish != "konkan":
        raise Refusal(RuleReason.ASKING)
    going_down = play.steps and play.seat not in table.down and finish in (None, "out")
    opening = check_opening(table, play.steps) if going_down else 0
    if picked:
        _check_pickup(table, play, laid, picked[0])
    earns = table.options.bonus_hands and finish in ("hand", "konkan")
    return Result(laid, left, opening, finish, bonuses_of(laid.new, play.discard) if earns else ())
