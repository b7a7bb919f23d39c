"""Why to lay more or less, and why to pick up or to draw."""

from conquian_desktop.games.konkan.bot.masks import ANY, REAL, cards_of
from conquian_desktop.games.konkan.bot.reasons import waiting
from conquian_desktop.games.konkan.bot.reasons.facts import Facts, any_of, both
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName

NEAR_A_HAND = 8  # cards in melds
_NEARLY_OUT = 4  # cards in a rival's hand
_TO_PICK_UP = 3  # cards: a pair, and a discard
_A_REAL_PRICE = 2  # points


def _room(best: Facts, other: Facts) -> int:
    """A mask of the cards that could be laid off after `best`, and not after `other`."""
    return best.after.ends.every & ~other.after.ends.every & REAL


def _unseen(facts: Facts, mask: int) -> tuple[str, ...]:
    return tuple(card for card in cards_of(mask) if facts.copies((card,)))


def _winning_a_joker(best: Facts, other: Facts) -> Phrase | None:
    if best.jokers_won <= other.jokers_won:
        return None
    swaps = cards_of(best.before.ends.swaps)
    if card := next((card for card in best.laid.added if card in swaps), None):
        return Phrase("You win a joker from the table with {card}.", card=CardName(card))
    return Phrase("You win a joker from the table.")


def _at_risk(best: Facts, other: Facts) -> Phrase | None:
    if best.at_risk >= other.at_risk or (best.chances.points or 0) >= (other.chances.points or 0):
        return None
    if best.before.table.options.partners:
        cost = Phrase(
            "If an opponent goes out, your cards then cost your side {ours}, not {theirs}."
        )
    else:
        cost = Phrase("If somebody goes out, you then lose {ours}, not {theirs}.")
    cost = cost.fill(ours=best.at_risk, theirs=other.at_risk)
    if (held := best.fewest_held) > _NEARLY_OUT:
        return cost
    return both(
        Plural("An opponent has only {n} card left.", "An opponent has only {n} cards left.", held),
        cost,
    )


def _for_the_partner(best: Facts, other: Facts) -> Phrase | None:
    table, seat = best.before.table, best.before.seat
    down = [each for each in table.options.side_of(seat) if each != seat and each in table.down]
    cards = _unseen(best, _room(best, other))
    if not down or not cards or best.before.view.hand_sizes[down[0]] > best.fewest_held:
        return None
    return Phrase("Your partner is down, and could then lay off {cards}.", cards=any_of(cards))


def _sure_card(best: Facts, other: Facts) -> Phrase | None:
    """For a pickup against a draw."""
    top = best.before.top
    if top is None or other.play is not None or not other.melds_more_with(top):
        return None
    sentence = Phrase(
        "It melds more of your hand for certain. Of {unseen} unseen cards, only {ours} would do "
        "that."
    )
    return sentence.fill(ours=other.copies(other.melding_cards), unseen=best.before.live(ANY))


def _laying_more(best: Facts, other: Facts) -> Phrase | None:
    pressed = best.fewest_held <= _NEARLY_OUT and best.at_risk + 20 < other.at_risk
    return (
        _winning_a_joker(best, other)
        or (_at_risk(best, other) if pressed else None)
        or _sure_card(best, other)
        or _for_the_partner(best, other)
        or _at_risk(best, other)
        or waiting.going_out(best, other)
    )


def _gamble(best: Facts, other: Facts) -> Phrase | None:
    """When the move costs points, and is made for the sake of the match."""
    table, seat = best.before.table, best.before.seat
    price = round((best.chances.points or 0) - (other.chances.points or 0))
    behind = table.standing.totals[seat] - min(table.standing.totals)
    if price < _A_REAL_PRICE or best.chances.win <= other.chances.win:
        return None
    if behind > 0:
        gamble = Phrase(
            "You trail by {behind}, so gamble: it adds {price} to the score to expect, but wins "
            "the match more often."
        )
        return gamble.fill(behind=behind, price=price)
    return Phrase(
        "It adds {price} to the score to expect, but wins the match more often.", price=price
    )


def _last_chance(best: Facts, other: Facts) -> Phrase | None:
    """Not going down, in a last round that only a big win can save."""
    table, seat = best.before.table, best.before.seat
    behind = table.standing.totals[seat] - min(table.standing.totals)
    risked = best.at_risk > other.at_risk and other.after.down and not best.after.down
    if not (table.last_round and risked and behind > table.options.out_bonus):
        return None
    if best.chances.win <= other.chances.win:
        return None
    sentence = Phrase(
        "You trail by {behind} in the last round, so not going down is a gamble for the match. "
        "Its price: if an opponent goes out first, you lose {ours}, not {theirs}."
    )
    return sentence.fill(behind=behind, ours=best.at_risk, theirs=other.at_risk)


def _for_a_hand(best: Facts, other: Facts) -> Phrase | None:
    if best.after.down or not other.after.down:
        return None
    if cards := best.listed(best.hand_cards):
        sentence = Phrase(
            "Hold on for a Hand, which doubles the score: you make it by drawing {cards}."
        )
        return sentence.fill(cards=any_of(cards))
    if best.melded < NEAR_A_HAND:
        return None
    sentence = Phrase(
        "Hold on for a Hand: {melded} of your 14 cards are in melds already, and going down would "
        "give it up."
    )
    return sentence.fill(melded=best.melded)


def _despite_the_risk(best: Facts, cause: Phrase | None) -> Phrase | None:
    if cause is None or best.fewest_held > _NEARLY_OUT:
        return cause
    risk = Plural(
        "It is worth the risk, though an opponent has only {n} card left.",
        "It is worth the risk, though an opponent has only {n} cards left.",
        best.fewest_held,
    )
    return both(cause, risk)


def _keeping_a_joker(best: Facts, other: Facts) -> Phrase | None:
    if best.hand.count(JOKER) <= other.hand.count(JOKER) or not best.after.down:
        return None
    if best.play is None:
        return Phrase("Picking up would use up a joker, which is worth more in your hand.")
    return Phrase("Laying more would use up a joker, which is worth more in your hand.")


def _keeping_a_pickup(best: Facts, other: Facts) -> Phrase | None:
    keeps_enough = len(other.hand) < _TO_PICK_UP <= len(best.hand)
    if best.before.table.options.pickup_lay_off or not keeps_enough:
        return None
    return Phrase("With fewer than three cards in hand, you could never pick up a discard.")


def _giving_no_room(best: Facts, other: Facts) -> Phrase | None:
    table, cards = best.before.table, _unseen(best, _room(other, best))
    if not cards:
        return None
    if swaps := _unseen(best, other.after.ends.swaps & ~best.after.ends.swaps):
        joker = Phrase("On the table, your joker could be taken with {cards}.")
        if JOKER in best.hand:
            return joker.fill(cards=any_of(swaps))
    if table.down.isdisjoint(best.rivals):
        sentence = Phrase(
            "No opponent is down, so there is no hurry. Laying more would give them room for "
            "{cards}."
        )
    else:
        sentence = Phrase("Laying more would let an opponent lay off {cards}.")
    return sentence.fill(cards=any_of(cards))


def _playing_on(best: Facts, other: Facts) -> Phrase | None:
    if best.chances.win <= other.chances.win:
        return None
    return Phrase("Going out now would score too little: playing on wins the match more often.")


def _laying_less(best: Facts, other: Facts) -> Phrase | None:
    if other.finish:
        cause = _playing_on(best, other)
    elif last_chance := _last_chance(best, other):
        return last_chance
    else:
        cause = (
            _despite_the_risk(best, _for_a_hand(best, other))
            or _keeping_a_joker(best, other)
            or waiting.going_out(best, other)
            or _keeping_a_pickup(best, other)
            or _idle_pickup(best, other)
            or _giving_no_room(best, other)
        )
    gamble = _gamble(best, other)
    return both(cause, gamble) if cause and gamble else cause or gamble


def _idle_pickup(best: Facts, other: Facts) -> Phrase | None:
    top = best.before.top
    if top is None or best.play is not None or best.melds_more_with(top):
        return None
    return Phrase(
        "Picking up {top} would put no more of your own cards in melds.", top=CardName(top)
    )


def cause(best: Facts, other: Facts) -> Phrase | None:
    if len(best.spent) > len(other.spent):
        return _laying_more(best, other)
    if len(best.spent) < len(other.spent):
        return _winning_a_joker(best, other) or _laying_less(best, other)
    return _winning_a_joker(best, other) or waiting.going_out(best, other) or _at_risk(best, other)
