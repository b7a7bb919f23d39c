"""The numbers that the judge is told: of the situation, and of what each choice leaves."""

from math import log, sqrt

from conquian_desktop.games.konkan.bot.engine.choices import Choice
from conquian_desktop.games.konkan.bot.engine.endings import (
    OUR_HAND,
    OUR_KONKAN,
    OUR_OUT,
    THEIR_HAND,
    THEIR_KONKAN,
    THEIR_OUT,
    Prospects,
)
from conquian_desktop.games.konkan.bot.engine.konkans import (
    likeliest_suit,
    not_wanted,
    out_of_reach,
    suit_chances,
)
from conquian_desktop.games.konkan.bot.engine.masks import (
    ANY,
    Pile,
    copies,
    each,
    minus,
    pairs_of,
    points_in,
    points_of,
    size_of,
    thirds_of,
    worth_at_least,
)
from conquian_desktop.games.konkan.bot.engine.melds import beyond, bridges
from conquian_desktop.games.konkan.bot.engine.reading import asker_risks, risks
from conquian_desktop.games.konkan.bot.engine.shapes import is_ready, loose_count, promise
from conquian_desktop.games.konkan.bot.engine.sight import Sight, is_last_round

ABOUT_ASKERS = 10  # numbers, with which the situation ends
_ROOMS = 5  # numbers about the room to lay off: for the rivals, and as many for the partner
# The endings whose worth, between the worst and the best, says what matters now.
_TELLING = (
    THEIR_OUT + 1,
    THEIR_OUT + 3,
    THEIR_OUT + 5,
    THEIR_HAND + 2,
    OUR_OUT + 1,
    OUR_OUT + 3,
    OUR_OUT + 5,
    OUR_HAND + 2,
    OUR_HAND + 4,
)


def _mark(found: list[float], value: int, kinds: int) -> None:
    """Add a 1 in the value's place among so many 0s."""
    for kind in range(kinds):
        found.append(1.0 * (value == kind))


def _per_card(unseen: Pile) -> float:
    return 8 / max(copies(unseen, ANY), 8)


def _add_pairs(found: list[float], sight: Sight, choice: Choice) -> None:
    """The loose cards as the pairs that have most live cards, and the singles that those leave."""
    unseen, loose, scale = sight.unseen, choice.shape.loose, _per_card(sight.unseen)
    pairs, value = [0] * 4, 0.0
    keys = []
    for card in each(loose.once):
        for other in each(pairs_of(card).near & loose.once & -card):
            keys.append((15 - copies(unseen, thirds_of(card | other))) << 52 | card | other)
    keys.sort()
    taken = 0
    for key in keys:
        live, cards = 15 - (key >> 52), key & ANY >> 1
        if live and cards & loose.once == cards and taken < len(pairs):
            loose, pairs[taken], taken = minus(loose, cards), live, taken + 1
            value += live * points_of(cards)
    hopes = bridged = 0.0
    least = 16 if loose.once else 0
    for card in each(loose.once):
        near = pairs_of(card)
        ways_in = copies(
            unseen, bridges(choice.ends, near) | bridges(choice.shape.layout.ends, near)
        )
        company = copies(unseen, near.near) + 4 * ways_in
        hopes, bridged, least = hopes + company, bridged + sqrt(ways_in), min(least, company)
    for live in pairs:
        found.append(live * scale * 2)
    singles = size_of(loose) - loose.jokers
    found.extend([taken / 2, singles / 3, hopes * scale / 4, bridged / 2, least * scale])
    found.append(value * scale / 12 * (not is_ready(choice.shape)))


def _add_hand(found: list[float], sight: Sight, choice: Choice) -> None:
    shape, down = choice.shape, choice.down
    hand, loose, layout = shape.hand, shape.loose, shape.layout
    size, count, paired = size_of(hand), loose_count(shape), pairs_of(loose.once).near
    points = points_in(hand, sight.rules.joker_penalty) * down
    swaps = copies(hand, choice.ends.swaps)
    found.extend(
        [
            promise(shape, sight.unseen) / 3,
            down,
            is_ready(shape),
            min(shape.short, 60) / 30,
            0 < shape.short <= 10,
            shape.lacks_run,
            size / 7,
            hand.jokers,
            loose.jokers,
            points / 30,
            min(points, 30) / 15,
            points_in(loose, 0) / 30,
            count / 4,
            loose.twice.bit_count(),
            (loose.once & ~paired).bit_count() / 2,
            (loose.once & paired & worth_at_least(9)).bit_count() / 3,
            layout.way.melded / 6,
            min(layout.way.melded - 3 * layout.melds, 3) / 2,
            (size - layout.way.melded - count) / 2,
            min(layout.way.value, 90) / 45 * (not down),
            shape.unmelded / 5 * (not down),
            swaps,
            swaps > 0 and loose.once & paired > 0,
        ]
    )
    _mark(found, size, 5)
    _mark(found, count, 8)
    _mark(found, -1 if down else shape.unmelded - 1, 6)


def _add_waits(found: list[float], sight: Sight, choice: Choice) -> None:
    """The unseen cards that would help, mostly as a part of all that are unseen."""
    shape, unseen, ends, before = choice.shape, sight.unseen, choice.ends, sight.others[-1]
    waits, scale, loose = shape.waits, _per_card(sight.unseen), pairs_of(shape.loose.once)
    # The seat before throws cards like those that it has thrown, and seldom one that fits a meld.
    likely = (pairs_of(before.thrown).near | before.thrown) & ~ends.every
    pickups = (loose.runs | loose.sets) & (ANY if is_ready(shape) else shape.opening)
    pickups *= size_of(shape.hand) >= 3
    for cards in (
        waits.two_fewer,
        waits.one_fewer,
        loose.runs | loose.sets,
        pickups,
        pickups & likely,
        pickups & ~ends.every,
        shape.opening,
        waits.out,
        waits.by_pickup,
        waits.by_pickup & likely,
        waits.by_pickup & worth_at_least(10),
        waits.two_fewer & worth_at_least(10),
        shape.for_a_hand,
        shape.layout.ends.every,
    ):
        found.append(min(copies(unseen, cards) * scale, 3.0))
    found.extend(
        [
            copies(unseen, waits.fitting) * scale / 2,
            copies(unseen, loose.near) * scale / 4,
            sqrt(copies(unseen, waits.out) * scale),
            copies(unseen, ends.swaps) / 2,
            copies(unseen, shape.layout.ends.swaps) / 2,
            copies(unseen, ends.every) * scale / 2,
            copies(unseen, beyond(ends)) * scale / 2,
            len(choice.plan.melds) / 6,
        ]
    )


def _add_room(found: list[float], sight: Sight, choice: Choice) -> None:
    """The room to lay off that is new to each seat: for the rivals by their cards, and then for
    the partner. A seat that is down seldom holds a card that fitted when it last played."""
    rooms, fits, scale = [0.0] * 2 * _ROOMS, choice.ends.every, _per_card(sight.unseen)
    for other in sight.others:
        seat, first = other.seat, _ROOMS * other.is_partner
        fresh = copies(sight.unseen, fits & (other.fresh | ~sight.ends.every)) * scale
        if not seat.asking:
            rooms[first + (min(seat.size, 3) - 1 if seat.down else 3)] += fresh
        rooms[first + 4] += copies(sight.unseen, fits) * scale / 2 * (seat.size == 1)
    found.extend(rooms)


def describe(sight: Sight, choice: Choice, is_gift: bool, if_beaten: float) -> list[float]:
    """What differs from one choice to the next. `if_beaten` is the part of the stake that the seat
    keeps if a rival goes out at once."""
    card, following, aim = choice.discard, sight.others[0], choice.aim
    held_back = 0.0
    if following.seat.asking:
        suit = likeliest_suit(suit_chances(following, sight.unseen))
        held_back = copies(choice.shape.loose, suit & ~not_wanted(following)) / 2
    found = [
        held_back,
        not card and not sight.waits,
        card & choice.ends.every > 0,
        card & beyond(choice.ends) > 0,
        is_gift,
        max(if_beaten, -1.0) * 2,
        points_of(card) / 10,
        choice.chases,
        choice.chases and (sight.own.asking or (card > 0 and sight.top > 0)),
        max(aim.promise, -12.0) / 4,
        aim.lacking / 4,
        choice.chases and aim.lacking == 1,
        copies(sight.unseen, aim.wanted) / max(aim.lacking, 1) / 2,
    ]
    found.extend(risks(following, sight.unseen, card))
    found.extend(asker_risks(following, sight.unseen, card))
    _add_hand(found, sight, choice)
    _add_pairs(found, sight, choice)
    _add_waits(found, sight, choice)
    _add_room(found, sight, choice)
    return found


def _add_askers(found: list[float], sight: Sight) -> None:
    """The rival that asks and has picked up most, if any asks."""
    askers = [other for other in sight.others if other.seat.asking and not other.is_partner]
    if not len(askers):
        found.extend([0.0] * ABOUT_ASKERS)
        return
    counts = [size_of(other.seat.known) for other in askers]
    asker = askers[counts.index(max(counts))]
    chances = suit_chances(asker, sight.unseen)
    suit = likeliest_suit(chances)
    gone = out_of_reach(asker, suit, sight.unseen)
    found.extend(
        [
            len(askers),
            sight.others[0].seat.asking,
            max(counts) / 3,
            asker.seat.known.jokers,
            max(chances),
            (suit & not_wanted(asker)).bit_count() / 4,
            copies(sight.unseen, suit & ~not_wanted(asker)) / 10,
            gone / 2,
            gone > sight.unseen.jokers + asker.seat.known.jokers,
            min(sight.turns, 40.0) / 15,
        ]
    )


def _add_seats(found: list[float], sight: Sight) -> None:
    following, before = sight.others[0], sight.others[-1]
    sizes, rivals, points, jokers, partner = [0.0] * 6, 0, 0.0, 0, 0
    most = least = following.seat.total
    for other in sight.others:
        seat = other.seat
        if other.is_partner:
            partner = seat.size if seat.down else -1 - seat.asking
        else:
            sizes[min(seat.size, 5) if seat.down else 0] += 1
            points += other.last_points * (not seat.down)
            rivals, jokers = rivals + 1, jokers + seat.known.jokers
            most, least = max(most, seat.total), min(least, seat.total)
    found.extend(sizes)
    _mark(found, len(sight.others) - 1, 4)
    _mark(found, min(partner, 4) + 2, 7)
    _mark(found, min(following.seat.size, 5) - 1 if following.seat.down else -1, 5)
    is_last = is_last_round(sight.rules)
    found.extend(
        [
            sizes[0] == rivals,
            max(partner, 0) / 4,
            points / rivals / 12,
            following.last_points / 12,
            jokers,
            before.seat.down,
            before.seat.size < 3,
            # Rivals who are far behind at the end gamble, and those far ahead play safe.
            min(max(most - sight.own.total, 0), 300) / 150 * is_last,
            min(max(sight.own.total - least, 0), 300) / 150 * is_last,
        ]
    )


def situation(sight: Sight, prospects: Prospects, weaker: float) -> list[float]:
    """What is the same for every choice. `weaker` is for training: the share of the other seats
    that simpler players have."""
    rules, worths = sight.rules, prospects.worths
    found = [
        weaker,
        sight.waits / 2,
        min(sight.turns, 20.0) / 6,
        min(sight.turns, 6.0) / 3,
        min(sight.stock, 20) / 20,
        sight.unseen.jokers / 2,
        min(max(rules.opening, sight.needed) / 51 - 1, 1.0),
        rules.needs_run,
        rules.rising,
        rules.pickup_lay_off,
        rules.most_jokers == 1,
        rules.not_down_penalty / 100 - 1,
        rules.rounds_to_come > 0 or rules.limit > 0,
        rules.konkan > 0 and is_last_round(rules),
        prospects.stake,
        max(prospects.worst - worths[THEIR_KONKAN], 0.0),
        max(worths[OUR_KONKAN] - prospects.worst - prospects.stake, 0.0),
    ]
    # How well a gamble on a Hand pays: what it may gain, against what it may lose.
    gain = worths[OUR_HAND + 4] - worths[OUR_OUT + 4]
    found.append(
        log(max(gain, 1e-3) / max(worths[THEIR_OUT + 1] - worths[THEIR_OUT + 5], 1e-3)) / 2
    )
    for ending in _TELLING:
        found.append(min(max(2 * (worths[ending] - prospects.worst) / prospects.stake - 1, -2), 2))
    _add_seats(found, sight)
    _add_askers(found, sight)
    return found
