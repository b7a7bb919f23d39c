"""A partner's seat as if it played alone, and what the endings of that seat mean to its side."""

from conquian_desktop.games.konkan.bot.engine.endings import (
    ENDINGS,
    OUR_HAND,
    OUR_KONKAN,
    OUR_OUT,
    PENALTIES,
    THEIR_HAND,
    THEIR_OUT,
    add_ending,
)
from conquian_desktop.games.konkan.bot.engine.sight import Other, Rules, Seat, Sight


def as_if_alone(sight: Sight) -> Sight:
    """The same table with three rivals, who all have the other side's total."""
    own, total = sight.rules, sight.others[0].seat.total
    rules = Rules(
        own.opening,
        own.needs_run,
        own.rising,
        own.low_ace,
        own.joker_penalty,
        own.pickup_lay_off,
        own.most_jokers,
        0,
        own.konkan,
        own.may_ask,
        own.out_bonus,
        own.not_down_penalty,
        own.bonus_hands,
        own.limit,
        own.rounds_to_come,
    )
    # One seat's score swings about half as far as a side's, so a lead counts for half.
    total = (total + sight.own.total) // 2
    others = []
    for seat, _, thrown, passed, fresh, last_points in sight.others:
        rival = Seat(seat.size, seat.down, seat.asking, seat.known, total)
        others.append(Other(rival, False, thrown, passed, fresh, last_points))
    return Sight(
        rules,
        sight.own,
        sight.hand,
        sight.top,
        sight.waits,
        sight.is_first,
        sight.melds,
        sight.ends,
        sight.unseen,
        sight.needed,
        sight.turns,
        sight.stock,
        others,
    )


def for_the_side(endings: list[float], partner_pays: float) -> list[float]:
    """A lone seat's endings as its side's: the partner pays too, and so do both rivals."""
    found = [0.0] * OUR_KONKAN + endings[OUR_KONKAN:ENDINGS]
    for place, penalty in enumerate(PENALTIES):
        for first in (THEIR_OUT, THEIR_HAND):
            add_ending(found, first, penalty + partner_pays, endings[first + place])
        for first in (OUR_OUT, OUR_HAND):
            add_ending(found, first, 2.0 * penalty, endings[first + place])
    return found
