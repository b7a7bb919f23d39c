"""The moves that are worth weighing: how much to lay, what to discard, and whether to pick up."""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.konkans import (
    Aim,
    aim_of,
    konkan_plan,
    suit_chances,
    wanted_by,
)
from conquian_desktop.games.konkan.bot.engine.masks import (
    REAL,
    WILD,
    Pile,
    copies,
    each,
    faces,
    minus,
    pairs_of,
    plus,
    size_of,
)
from conquian_desktop.games.konkan.bot.engine.melds import Ends, MaskMeld, all_ends, value_of
from conquian_desktop.games.konkan.bot.engine.plans import (
    Plan,
    fullest_plan,
    laying,
    laying_off,
    may_use,
    no_steps,
    only_new_melds,
    openings,
    opens,
)
from conquian_desktop.games.konkan.bot.engine.shapes import (
    Shape,
    layouts_of,
    promise,
    shape_of,
    spare_cards,
)
from conquian_desktop.games.konkan.bot.engine.sight import Sight, is_last_round
from conquian_desktop.games.konkan.bot.engine.ways import Way, melds_of, ways_to_meld

GOES_ON, OUT, HAND, KONKAN = range(4)  # how a choice finishes
USUAL_DISCARDS, ALL_DISCARDS = 6, 15  # with the first plan; with the others, half as many
_PROBABLY = 0.55
_ENOUGH_TO_PICK_UP = 3  # a pair for the card, and one to discard


class Choice(NamedTuple):
    """A move, and the position that it leaves."""

    plan: Plan
    discard: int  # 0 for a draw, and while another seat plays
    finish: int
    down: bool
    ends: Ends  # of the table
    shape: Shape
    chases: bool  # whether it is made for the sake of a konkan
    aim: Aim  # if it is


def _choice(sight: Sight, plan: Plan, discard: int, ends: Ends, shape: Shape) -> Choice:
    finish = GOES_ON
    if not size_of(shape.hand):
        finish = OUT if sight.own.down or not only_new_melds(plan) else HAND
    if finish == HAND and sight.rules.konkan:
        whole = no_steps(plus(sight.hand, sight.top), sight.melds)
        finish = KONKAN if len(konkan_plan(whole, sight.top, sight.rules).steps) else HAND
    down = sight.own.down or len(plan.steps) > 0
    return Choice(plan, discard, finish, down, ends, shape, False, Aim(0.0, 0, 0))


def choice_of(sight: Sight, plan: Plan, discard: int) -> Choice:
    """Any legal move. With no steps and no discard, it is the hand untouched."""
    ways, ends = ways_to_meld(minus(plan.left, discard), sight.rules), all_ends(plan.melds)
    needed = 0 if len(plan.steps) else sight.needed
    shape = shape_of(ways, layouts_of(ways, ends, False), 0, ends, needed, sight.rules)
    return _choice(sight, plan, discard, ends, shape)


def untouched(sight: Sight) -> Choice:
    """A draw."""
    return choice_of(sight, no_steps(sight.hand, sight.melds), 0)


def chasing(sight: Sight, choice: Choice) -> Choice:
    """The same move, made for the sake of a konkan."""
    plan, discard, finish, down, ends, shape, _, _ = choice
    return Choice(plan, discard, finish, down, ends, shape, True, aim_of(shape.hand, sight.unseen))


def waiting(sight: Sight) -> Choice:
    """The hand while another seat plays."""
    return chasing(sight, untouched(sight)) if sight.own.asking else untouched(sight)


def _ranked(figures: list[float], most: int) -> list[int]:
    """The places of the highest few figures, the highest first."""
    keys = [int(-figure * 1e6) * 64 + place for place, figure in enumerate(figures)]
    keys.sort()
    return [key & 63 for key in keys[:most]]


def held_back(sight: Sight, cards: int) -> int:
    """Those of these cards that the next seat probably needs, for a konkan that takes the match."""
    following, found = sight.others[0], 0
    if following.seat.asking and is_last_round(sight.rules):
        chances = suit_chances(following, sight.unseen)
        for card in each(cards):
            found |= card * (wanted_by(following, chances, card) > _PROBABLY)
    return found


def _with_discards(sight: Sight, plan: Plan, ways: list[Way], most: int) -> list[Choice]:
    """The plan with its most promising discards, the best first. `ways` are of what it leaves."""
    ends, needed = all_ends(plan.melds), 0 if len(plan.steps) else sight.needed
    layouts = layouts_of(ways, ends, True)
    spare = spare_cards(plan.left, layouts, ends, not needed)
    cards = each(spare & ~held_back(sight, spare) or spare)
    shapes = [shape_of(ways, layouts, card, ends, needed, sight.rules) for card in cards]
    best = _ranked([promise(shape, sight.unseen) for shape in shapes], most)
    return [_choice(sight, plan, cards[place], ends, shapes[place]) for place in best]


def _fewest(sight: Sight, melds: list[MaskMeld]) -> list[MaskMeld]:
    """The least of these melds that is a legal play, and gives the others least room."""
    best, least = melds, 9999
    for chosen in range(1 << len(melds)):
        some = [meld for place, meld in enumerate(melds) if chosen >> place & 1]
        value = size = cards = runs = 0
        for meld in some:
            value, size = value + value_of(meld, sight.rules.low_ace), size + meld.size
            cards, runs = cards | meld.cards | WILD * (meld.jokers > 0), runs + meld.low
        cost = 32 * size + copies(sight.unseen, all_ends(some).every)
        is_legal = opens(value, runs > 0, sight.needed, sight.rules) and not sight.top & ~cards
        if is_legal and cost < least:
            best, least = some, cost
    return best


def _plans(sight: Sight, start: Plan, ways: list[Way], fullest: Plan) -> list[Plan]:
    """Melds in hand give the others nothing to lay off on and may become a Hand, but they cost
    points if another seat goes out. So the plans go from laying everything to laying little."""
    rules, found = sight.rules, [fullest]
    best = openings(ways, sight.ends, sight.needed, sight.top, rules)
    if len(best):
        melds = melds_of(ways, best[0])
        found.append(laying_off(laying(start, _fewest(sight, melds), rules), REAL, True, 0, rules))
        most = laying_off(laying(start, melds, rules), REAL, True, 0, rules)
        found.append(laying_off(most, REAL, False, _ENOUGH_TO_PICK_UP + 1, rules))
        found.append(laying_off(most, REAL, False, 0, rules))
    for index in best if start.left.jokers else best[:0]:
        if ways[index].left.jokers > ways[best[0]].left.jokers:  # the best that keeps a joker
            keeping = laying(start, melds_of(ways, index), rules)
            found.append(laying_off(keeping, REAL, False, 0, rules))
            break
    return found


def choices_of(sight: Sight, most: int) -> list[Choice]:
    """The ordinary moves of the seat to move. A draw, or else laying nothing, comes first, and
    then laying everything. With nothing to pick up there are none: the seat just draws."""
    rules, top = sight.rules, sight.top
    start = no_steps(plus(sight.hand, top), sight.melds)
    found: list[Choice] = []
    if top and not may_use(sight.hand, sight.melds, sight.needed, top, rules):
        return found
    ways = ways_to_meld(start.left, rules)
    fullest = start if sight.is_first else fullest_plan(start, ways, sight.needed, top, rules)
    if sight.needed and size_of(fullest.left) == 1 and only_new_melds(fullest):
        konkan = konkan_plan(start, top, rules)
        plan = konkan if len(konkan.steps) else fullest
        return [choice_of(sight, plan, faces(plan.left))]
    if not top:
        found.extend(_with_discards(sight, start, ways, most))
    elif len(fullest.steps):
        found.append(untouched(sight))
    if not len(fullest.steps):
        return found
    lefts = [start.left]
    for plan in _plans(sight, start, ways, fullest):
        if plan.left not in lefts:
            lefts.append(plan.left)
            found.extend(_with_discards(sight, plan, ways_to_meld(plan.left, rules), most // 2))
    return found


def konkan_choices(sight: Sight, most: int) -> list[Choice]:
    """The moves that bring a konkan nearest, the best first. A pickup among them asks."""
    start = no_steps(plus(sight.hand, sight.top), sight.melds)
    konkan = start if sight.is_first else konkan_plan(start, sight.top, sight.rules)
    if len(konkan.steps):
        return [chasing(sight, choice_of(sight, konkan, faces(konkan.left)))]
    now = aim_of(sight.hand, sight.unseen)
    # A pickup gives up the draw, so it has to bring the konkan a card nearer.
    if sight.top and aim_of(start.left, sight.unseen).lacking >= now.lacking:
        return [chasing(sight, untouched(sight))]
    cards = each(start.left.once & ~sight.top)
    promises = []
    for card in cards:
        left = minus(start.left, card)
        # Among equals, a card that pairs with others may yet serve another konkan.
        company = (pairs_of(card).near & left.once).bit_count() * (card & left.once == 0)
        promises.append(aim_of(left, sight.unseen).promise - 0.001 * company)
    found = [chasing(sight, choice_of(sight, start, cards[at])) for at in _ranked(promises, most)]
    if sight.top:
        found.append(chasing(sight, untouched(sight)))
    return found


def gives_a_win(sight: Sight, choice: Choice) -> bool:
    """Whether the table shows that the next seat goes out with this choice's discard."""
    seat, card, rules = sight.others[0].seat, choice.discard, sight.rules
    hidden = seat.size - size_of(seat.known)
    if hidden > 1 or not card or choice.finish or not (seat.down or seat.asking):
        return False
    if seat.size < 3 and not rules.pickup_lay_off and not choice.ends.swaps:
        return False  # no meld can be made with it
    # A hidden card can be the discard. Stand in for it with one that is of no use.
    held = plus(seat.known, card)
    useless = REAL & ~choice.ends.every & ~pairs_of(held.once).near & ~held.once
    stand_in = (useless & -useless) * hidden
    start = no_steps(plus(held, stand_in), choice.plan.melds)
    if seat.asking:
        return len(konkan_plan(start, card, rules).steps) > 0
    plan = fullest_plan(start, ways_to_meld(start.left, rules), 0, card, rules)
    is_out = len(plan.steps) > 0 and size_of(plan.left) == 1
    return is_out and (not hidden or plan.left == Pile(stand_in, 0, 0))
