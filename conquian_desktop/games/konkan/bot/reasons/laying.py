"""Why to lay more or less, and why to pick up or to draw."""

from conquian_desktop.games.bots.principles import Reason
from conquian_desktop.games.konkan.bot import principles
from conquian_desktop.games.konkan.bot.engine.endings import win_if_beaten
from conquian_desktop.games.konkan.bot.engine.masks import ANY, copies
from conquian_desktop.games.konkan.bot.engine.melds import ends_of
from conquian_desktop.games.konkan.bot.engine.shapes import loose_count
from conquian_desktop.games.konkan.bot.engine.sight import is_last_round
from conquian_desktop.games.konkan.bot.reasons import waiting
from conquian_desktop.games.konkan.bot.reasons.discarding import Discards
from conquian_desktop.games.konkan.bot.reasons.facts import (
    A_FAIR_CHANCE,
    Causes,
    Facts,
    either,
    room_after,
)
from conquian_desktop.games.konkan.bot.seeing import cards_of, mask_of
from conquian_desktop.games.konkan.rules.melds import penalty
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.rules.cards import JOKER, without
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName

_NEARLY_OUT, _NEARER_THAN_A_HAND = 4, 6  # cards in a rival's hand
_TO_PICK_UP = 3  # cards: a pair, and a discard
_A_REAL_PRICE = 2  # points
_MOST_FOR_ROOM = 0.08  # of the match: a few open ends never make a greater gap
_NO_HOPE = 0.03  # of the match


def _fewest_held(facts: Facts) -> int:
    """By any rival."""
    return min(each.seat.size for each in facts.knowledge.sight.others if not each.is_partner)


def _winning_a_joker(best: Facts, other: Facts) -> Reason | None:
    if best.jokers_won <= other.jokers_won:
        return None
    swaps = cards_of(best.knowledge.sight.ends.swaps)
    if top := best.picks_up_against(other):
        clause = Phrase("pick up {top}, since the same play wins one from the table", top=top)
    elif card := next((card for card in best.laid.added if card in swaps), None):
        clause = Phrase("put {card} in the place of the one on the table", card=CardName(card))
    else:
        clause = Phrase("complete the set on the table with real cards, and its joker is yours")
    return principles.JOKERS.because(clause)


def _keeping_a_joker(best: Facts, other: Facts) -> Reason | None:
    if best.hand.count(JOKER) <= other.hand.count(JOKER) or not best.choice.down:
        return None
    if best.play is None:
        clause = Phrase("draw, since picking up would spend a joker that can complete any pair")
    else:
        clause = Phrase("keep it in hand, where it can complete any pair")
    return principles.JOKERS.because(clause)


def going_down(best: Facts, top: CardName | None) -> Reason | None:
    """`top` is the card to pick up for it, if that must be said."""
    full, held = best.knowledge.sight.rules.not_down_penalty, _fewest_held(best)
    if best.at_risk >= full:
        return None
    clause = Phrase("if you are caught, your cards then cost {ours}, not {theirs}")
    if top:
        clause = Phrase("pick up {top}, and if you are caught your cards cost {ours}, not {theirs}")
        clause = clause.fill(top=top)
    elif held <= _NEARLY_OUT:
        clause = Plural(
            "an opponent has only {n} card left, and yours then cost {ours}, not {theirs}",
            "an opponent has only {n} cards left, and yours then cost {ours}, not {theirs}",
            held,
        )
    return principles.GO_DOWN.because(clause.fill(ours=best.at_risk, theirs=full))


def _at_risk(best: Facts, other: Facts) -> Reason | None:
    if best.at_risk >= other.at_risk:
        return None
    if best.choice.down and not other.choice.down:
        return going_down(best, best.picks_up_against(other))
    costs = {"ours": best.at_risk, "theirs": other.at_risk}
    more, top = without(best.spent, other.spent), best.knowledge.top
    if top and not other.play:
        clause = Phrase(
            "pick up {card} and meld it, and being caught costs you {ours}, not {theirs}"
        )
        return principles.SURE_CARD.because(clause.fill(card=CardName(top), **costs))
    if not more:
        return None
    # The other move may differ in its discard too, which is not what the sentence credits.
    joker = best.knowledge.sight.rules.joker_penalty
    costs["theirs"] = best.at_risk + sum(penalty(card, joker) for card in more)
    lays_off = not without(more, best.laid.added)
    if len(more) == 1:
        clause = Phrase("lay off {card}, and being caught costs you {ours}, not {theirs}")
    else:
        clause = Plural(
            "lay {n} card, {card}, and being caught costs you {ours}, not {theirs}",
            "lay {n} cards, {card} among them, and being caught costs you {ours}, not {theirs}",
            len(more),
        )
    principle = principles.TABLE if lays_off else principles.SHED
    return principle.because(clause.fill(card=CardName(more[0]), **costs))


def _racing(best: Facts, other: Facts) -> Reason | None:
    if not waiting.is_racing_an_asker(best) or not (more := without(best.spent, other.spent)):
        return None
    clause = Phrase(
        "race the seat that asks, and lay more now, {card} included", card=CardName(more[0])
    )
    if top := best.picks_up_against(other):
        clause = Phrase("race the seat that asks, and pick up {top} to meld it", top=top)
    return principles.WAYS_OUT.because(clause)


def _safer(best: Facts, other: Facts) -> Reason | None:
    is_kept = best.play and other.play and other.play.discard in best.hand
    return Discards(best, other).danger() if is_kept else None


def _for_the_partner(best: Facts, other: Facts) -> Reason | None:
    partners = [each.seat for each in best.knowledge.sight.others if each.is_partner]
    if not (best.play and partners and partners[0].down and (cards := room_after(best, other))):
        return None
    if top := best.picks_up_against(other):
        room = Phrase("pick up {top}, and what you lay makes room for {cards}")
        return principles.PARTNER.because(room.fill(top=top, cards=either(cards)))
    clause = Plural(
        "your partner has {n} card left, and this makes room for {cards}",
        "your partner has {n} cards left, and this makes room for {cards}",
        partners[0].size,
        cards=either(cards),
    )
    return principles.PARTNER.because(clause)


def _giving_no_room(best: Facts, other: Facts) -> Reason | None:
    if best.chances.win - other.chances.win > _MOST_FOR_ROOM:
        return None
    room, kept = mask_of(room_after(other, best)), mask_of(best.hand)
    for meld in other.choice.plan.melds:
        if meld in best.choice.plan.melds or not (cards := cards_of(ends_of(meld).every & room)):
            continue
        held = [card for card in cards_of(meld.cards & kept) if card in other.spent]
        if best.play is None:
            clause = Phrase("draw, since what you would lay lets opponents lay off {cards}")
        elif not held:
            clause = Phrase("laid the other way, your cards let opponents lay off {cards}")
        elif held[0] in other.laid.added:
            clause = Phrase("hold back {card}, or opponents could lay off {cards}")
        else:
            clause = Phrase("keep the meld with {card} in hand, or opponents could lay off {cards}")
        named = clause.fill(card=CardName(held[0])) if held else clause
        # The risk must be admitted in the same thirty words.
        shown = cards[:1] if best.risks_much_more_than(other) else cards
        return principles.ROOM.because(named.fill(cards=either(shown)))
    return None


def _sure_card(best: Facts, other: Facts) -> Reason | None:
    """For a pickup against a draw."""
    knowledge = best.knowledge
    if not knowledge.top or other.play or loose_count(best.shape) >= loose_count(other.shape):
        return None
    clause = Phrase(
        "pick up {top}, which melds loose cards at once, as only {ours} of {unseen} unseen cards "
        "would"
    )
    live, unseen = knowledge.live(other.draws.melding), copies(knowledge.sight.unseen, ANY)
    named = clause.fill(top=CardName(knowledge.top), ours=live, unseen=unseen)
    return principles.SURE_CARD.because(named) if knowledge.top in other.draws.melding else None


def _idle_pickup(best: Facts, other: Facts) -> Reason | None:
    top = best.knowledge.top
    if top is None or best.play is not None or top in best.draws.melding:
        return None
    clause = Phrase("{top} melds no more of your own cards, so draw", top=CardName(top))
    return principles.SURE_CARD.because(clause)


def _keeping_three(best: Facts, other: Facts) -> Reason | None:
    if best.knowledge.sight.rules.pickup_lay_off or not other.size < _TO_PICK_UP <= best.size:
        return None
    clause = Phrase("keep three cards in hand, since with fewer you could never pick up a discard")
    return principles.WAYS_OUT.because(clause)


def _for_a_hand(best: Facts, other: Facts) -> Reason | None:
    if best.choice.down or not other.choice.down or best.making_a_hand < A_FAIR_CHANCE:
        return None
    if waiting.is_racing_an_asker(best):  # who may be nearly out, whatever it holds
        return None
    melded, held = HAND_SIZE - best.draws.unmelded, _fewest_held(best)
    if melded < HAND_SIZE / 2:  # too few to argue with
        return None
    if held <= _NEARER_THAN_A_HAND:
        clause: Phrase = Plural(
            "with {melded} cards ready it is worth the risk, though an opponent has only {n} card",
            "with {melded} cards ready it is worth the risk, though an opponent has only {n} cards",
            held,
        )
    else:
        clause = Phrase(
            "{melded} of your cards are ready and nobody is nearly out, so don't go down yet, "
            "though you risk {risk}",
            risk=best.at_risk,
        )
    return principles.HAND.because(clause.fill(melded=melded))


def _gamble(best: Facts, other: Facts) -> Reason | None:
    """For a move that costs points, and is made for the sake of the match."""
    sight = best.knowledge.sight
    behind = sight.own.total - min(each.seat.total for each in sight.others)
    price = (best.chances.points or 0) - (other.chances.points or 0)
    is_for_the_match = price >= _A_REAL_PRICE or best.knowledge.table.last_round
    if not is_for_the_match or behind <= 0 or best.at_risk <= other.at_risk:
        return None
    clause = Phrase(
        "you trail by {behind}, so hold your cards for a big win, though being caught costs "
        "{ours}, not {theirs}"
    )
    return principles.MATCH.because(
        clause.fill(behind=behind, ours=best.at_risk, theirs=other.at_risk)
    )


def _only_going_out_counts(best: Facts, other: Facts) -> Reason | None:
    """For holding melds back where the points that laying them saves can't save the match."""
    sight = best.knowledge.sight
    if not is_last_round(sight.rules) or best.at_risk <= other.at_risk:
        return None
    if win_if_beaten(sight, False, other.verdict.at_risk) > _NO_HOPE:
        return None
    if best.play:
        clause = Phrase("shedding points can't save it, so keep your melds hidden until you go out")
    else:
        clause = Phrase("shedding points can't save it, so draw, and keep your melds hidden")
    return principles.MATCH.because(clause)


def candidates(best: Facts, other: Facts, parts: Causes) -> list[tuple[float, Reason | None]]:
    """A reason of each kind, with the part of the gap that it accounts for."""
    goes_down = best.choice.down and not other.choice.down
    if goes_down and _fewest_held(best) <= _NEARLY_OUT and (why := _at_risk(best, other)):
        return [(1, why)]
    if joker := _winning_a_joker(best, other):
        return [(1, joker)]
    return [*_of_the_cards_laid(best, other, parts), (parts.danger, _safer(best, other))]


def _of_the_cards_laid(
    best: Facts, other: Facts, parts: Causes
) -> list[tuple[float, Reason | None]]:
    if len(best.spent) > len(other.spent):
        race = _sure_card(best, other) or _racing(best, other) or waiting.ways_out(best, other)
        partner = _for_the_partner(best, other)
        return [
            (
                parts.penalty + (0 if race else parts.prize + parts.race * (not partner)),
                _at_risk(best, other),
            ),
            (parts.race + parts.prize, race),
            (parts.room + (0 if race else parts.race), partner),
        ]
    race = (
        _keeping_a_joker(best, other)
        or waiting.ways_out(best, other)
        or _keeping_three(best, other)
        or _idle_pickup(best, other)
    )
    waits = _gamble(best, other) or _for_a_hand(best, other)
    if waits and _fewest_held(best) > _TO_PICK_UP:
        # With nobody about to lay off a last card, the open ends are the least of it.
        return [(1 - parts.danger - parts.penalty, waits)]
    # Melds in hand also hide how near the seat is, and leave it free to lay them another way.
    room = parts.room + (0 if race else parts.race)
    no_room = _giving_no_room(best, other) or _for_the_partner(best, other)
    if not no_room and (hiding := _only_going_out_counts(best, other)):
        room, no_room = parts.room + parts.race, hiding
    return [
        (parts.prize, waits),
        (parts.race, race),
        (room, no_room),
        (parts.penalty, _at_risk(best, other)),
    ]
