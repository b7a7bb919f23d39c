"""What another seat's plays say about a card: whether it holds it, and whether it could use it."""

from conquian_desktop.games.konkan.bot.engine.konkans import (
    aim_of,
    not_wanted,
    suit_chances,
    wanted_by,
)
from conquian_desktop.games.konkan.bot.engine.masks import (
    ANY,
    NOT_ACES,
    RANKS,
    REAL,
    WILD,
    Pile,
    copies,
    down,
    each,
    faces,
    pairs_of,
    plus,
    points_of,
    ranks_of,
    size_of,
    suit_of,
    thirds_of,
    up,
)
from conquian_desktop.games.konkan.bot.engine.melds import beyond
from conquian_desktop.games.konkan.bot.engine.plans import pickup_plan
from conquian_desktop.games.konkan.bot.engine.sight import Other, Sight

_BESIDE_A_DISCARD = 0.5  # how likely a seat is to hold such a card, against any other


def _holds(other: Other, unseen: Pile, card: int, share: float, unlikely: int) -> float:
    if card & other.seat.known.once:
        return 1.0
    return share * copies(unseen, card) * (_BESIDE_A_DISCARD if card & unlikely else 1.0)


def _pairs_held(other: Other, unseen: Pile, card: int, unlikely: int) -> tuple[float, float]:
    """How many pairs the seat can be expected to hold for a set with this card, and for a run."""
    seat = other.seat
    share = (seat.size - size_of(seat.known)) / max(copies(unseen, ANY), seat.size, 1)
    below, above = down(card), up(card)
    places = (down(below & NOT_ACES), below, above, up(above & NOT_ACES))
    run = [_holds(other, unseen, place, share, unlikely) for place in places]
    same = [_holds(other, unseen, one, share, unlikely) for one in each(ranks_of(card) & ~card)]
    sets = same[0] * same[1] + same[0] * same[2] + same[1] * same[2]
    return sets, run[0] * run[1] + run[1] * run[2] * (card & NOT_ACES > 0) + run[2] * run[3]


def risks(other: Other, unseen: Pile, card: int) -> list[float]:
    """What bears on whether the seat could pick this card up, and would gain by it."""
    if not card & REAL:
        return [1.0 * (card == WILD)] + [0.0] * 10
    seat = other.seat
    # Small hands hold few pairs, but go out with the one that they have.
    scale = min((14 / max(seat.size, 1)) ** 2, 12.0) * 2 * (seat.size >= 3 and not seat.asking)
    # Players keep pairs, so what a seat threw away it probably held no neighbour of.
    unlikely = pairs_of(other.thrown).near
    plain_sets, plain_runs = _pairs_held(other, unseen, card, 0)
    sets, runs = _pairs_held(other, unseen, card, unlikely)
    read = min((sets + runs) * scale, 3.0)
    return [
        0.0,
        min((plain_sets + plain_runs) * scale, 3.0),
        min(sets * scale, 3.0),
        min(runs * scale, 3.0),
        read * (seat.size <= 4),
        read * (not seat.down) * points_of(card) / 8,
        read * (card & (other.thrown | other.passed) > 0),
        1.0 * (card & other.thrown > 0),
        1.0 * (card & other.passed > 0),
        1.0 * (ranks_of(card) & other.thrown > 0),
        1.0 * (card & unlikely > 0),
    ]


def asker_risks(other: Other, unseen: Pile, card: int) -> list[float]:
    """What bears on whether this card would bring the seat's konkan nearer, if it is asking."""
    if not (other.seat.asking and card):
        return [0.0] * 4
    chances, known = suit_chances(other, unseen), other.seat.known.once
    wanted, for_a_set = wanted_by(other, chances, card), 0.0
    for picked in each(known & ranks_of(card) * (card & not_wanted(other) == 0)):
        for_a_set += 1 - chances[(picked.bit_length() - 1) // RANKS]
    return [
        wanted,
        wanted * (card & unseen.once == 0),  # the last copy, unless it holds one
        wanted * min(size_of(other.seat.known), 6) / 3,
        min(for_a_set, 1.5),
    ]


def could_use(sight: Sight, card: int) -> bool:
    """Whether this seat could pick the card up, or if it asks, come nearer to its konkan."""
    if sight.own.asking:
        now = aim_of(sight.hand, sight.unseen)
        return aim_of(plus(sight.hand, card), sight.unseen).lacking < now.lacking
    return len(pickup_plan(sight.hand, sight.melds, sight.needed, card, sight.rules).steps) > 0


def clues(sight: Sight, other: Other, card: int) -> list[float]:
    """What the reader is told about one card and one other seat."""
    seat, unseen, ends, rules = other.seat, sight.unseen, sight.ends, sight.rules
    hidden, near = seat.size - size_of(seat.known), pairs_of(card).near
    share = hidden / max(copies(unseen, ANY), 1)
    suit = suit_chances(other, unseen)[(card.bit_length() - 1) // RANKS % 4] * seat.asking
    found = risks(other, unseen, card)
    found.extend(asker_risks(other, unseen, card))
    found.extend(
        [
            suit,
            suit * copies(unseen, card),
            suit * (card & (other.thrown | other.passed) > 0),
            5 * share * copies(unseen, card),
            copies(unseen, card) == 0,
            card & faces(seat.known) > 0,
            points_of(card) / 10,
            copies(unseen, near) / 10,
            (near & seat.known.once).bit_count(),
            (near & (other.thrown | other.passed)).bit_count() / 2,
            (suit_of(card) & other.thrown).bit_count() / 3,
            card & thirds_of(seat.known.once) > 0,
            card & ends.every > 0,
            card & ends.swaps > 0,
            card & ends.every & other.fresh > 0,
            card & beyond(ends) > 0,
            card & ends.every > 0 and rules.pickup_lay_off > 0 and seat.down,
            copies(unseen, ends.swaps) * share * 3,
            unseen.jokers * share * 3,
            seat.known.jokers,
            seat.down,
            seat.asking,
            seat.size / 7,
            seat.size == 1,
            seat.size == 2,
            seat.size == 3,
            seat.size == 4,
            size_of(seat.known) / 3,
            other.last_points / 15,
            min(sight.turns, 30.0) / 8,
            min(sight.turns, 4.0) / 2,
            len(sight.others) / 3,
            min(max(rules.opening, sight.needed) / 51 - 1, 1.0),
            rules.needs_run,
            rules.rising,
        ]
    )
    return found
