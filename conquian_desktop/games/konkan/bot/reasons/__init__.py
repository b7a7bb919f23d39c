"""Why one move beats another: the principle behind most of the gap, in one sentence."""

from collections.abc import Sequence

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.bots.principles import CLOSE, ONLY, OTHER, Reason
from conquian_desktop.games.konkan.bot import expert, principles
from conquian_desktop.games.konkan.bot.engine.choices import HAND, KONKAN, held_back
from conquian_desktop.games.konkan.bot.engine.endings import POINT
from conquian_desktop.games.konkan.bot.engine.shapes import loose_count
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.reasons import discarding, drawbacks, equal, laying
from conquian_desktop.games.konkan.bot.reasons.facts import Facts, causes
from conquian_desktop.games.konkan.bot.seeing import cards_of
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import Cards, without
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName

_CLEAR = 0.005  # of what the round has at stake: a smaller gap may be the judge's own error
_MOST_OF_THE_GAP = 0.5
_MOST_RIVALS = 3
_FAR_MORE = 10  # times
_PRESSED = 4  # cards in a rival's hand


def is_clear(best: Facts, other: Facts) -> bool:
    """Whether the figures that a player can ask for show the first move to be better."""
    win = best.chances.win - other.chances.win
    points = (other.chances.points or 0) - (best.chances.points or 0)
    least = _CLEAR * best.knowledge.prospects.stake
    return win >= least or (win > -POINT and win + points * POINT >= least)


def _only(best: Facts) -> Reason:
    top, play = best.knowledge.top, best.play
    if best.choice.finish == KONKAN:
        sentence = Phrase("Lay your konkan.")
    elif best.choice.finish == HAND:
        sentence = Phrase("Lay all your cards at once for a Hand, which doubles the score.")
    elif best.choice.finish:
        sentence = Phrase("You can go out now.")
    elif play and not best.choice.chases and not loose_count(best.shape):
        clause = Phrase("every other card melds or fits the table, so discard {card}")
        return principles.LONERS.because(clause.fill(card=CardName(play.discard)))
    elif play:
        sentence = Phrase(
            "Discard {card}, the one card that you can spare.", card=CardName(play.discard)
        )
    elif best.knowledge.sight.own.asking:
        sentence = Phrase("Draw, since {top} brings your konkan no nearer.")
    else:
        sentence = Phrase("Draw, since you can't lay {top} now.")
    return Reason(ONLY, sentence.fill(top=CardName(top)) if top and not play else sentence)


def _no_principle(best: Facts, other: Facts) -> Reason:
    if not best.play:
        sentence = Phrase("No simple rule decides: drawing works out better than picking up.")
    elif not other.play:
        sentence = Phrase("No simple rule decides: picking up works out better than drawing.")
    elif best.only_discards_otherwise(other):
        sentence = Phrase("No simple rule decides: discarding {card} works out better than {kept}.")
        sentence = sentence.fill(
            card=CardName(best.play.discard), kept=CardName(other.play.discard)
        )
    elif len(best.spent) > len(other.spent):
        sentence = Phrase("No simple rule decides: laying more works out better.")
    elif len(best.spent) < len(other.spent):
        sentence = Phrase("No simple rule decides: laying less works out better.")
    else:
        sentence = Phrase("No simple rule decides: this way of laying works out better.")
    return Reason(OTHER, sentence)


def _chasing(best: Facts) -> Reason:
    lacking, play = best.choice.aim.lacking, best.play
    if not play:
        clause: Phrase = Phrase("a konkan is your best hope, and a draw does most for it")
    elif play.pickup:
        clause = Plural(
            "a konkan is your best hope, and with {card} yours lacks {n} card",
            "a konkan is your best hope, and with {card} yours lacks {n} cards",
            lacking,
            card=CardName(best.knowledge.top or play.discard),
        )
    else:
        clause = Plural(
            "a konkan is your best hope, so discard {card}, and yours lacks {n} card",
            "a konkan is your best hope, so discard {card}, and yours lacks {n} cards",
            lacking,
            card=CardName(play.discard),
        )
    return principles.MATCH.because(clause)


def _going_out(best: Facts, other: Facts) -> Reason:
    if top := best.picks_up_against(other):
        return principles.WAYS_OUT.because(Phrase("pick up {top}, and you go out at once", top=top))
    if best.jokers_won > other.jokers_won:
        return principles.JOKERS.because(
            Phrase("win one from the table, and you can go out at once")
        )
    if added := without(best.laid.added, other.spent):
        clause = Phrase("lay off {card}, and you can go out at once")
        return principles.TABLE.because(clause.fill(card=CardName(added[0])))
    return principles.WAYS_OUT.because(Phrase("you can go out now, and waiting risks the round"))


def _decisive(best: Facts, other: Facts) -> Reason | None:
    """The reasons beside which nothing else counts."""
    if best.choice.finish and not other.choice.finish:
        return _going_out(best, other)
    if other.choice.finish and not best.choice.finish:
        if best.choice.down or best.making_a_hand < best.going_out / 2:
            clause = Phrase("going out now would gain too little, so play on for more")
            return principles.MATCH.because(clause)
        clause = Phrase("you could go out now, but a Hand is near and doubles the score")
        return principles.HAND.because(clause)
    if other.play and other.verdict.is_gift and not best.verdict.is_gift:
        clause = Phrase("it would go out with {kept}", kept=CardName(other.play.discard))
        return principles.FEED.because(clause)
    if best.choice.chases:
        return _chasing(best)
    if other.play and other.play.ask:
        clause = Phrase("asking for konkan would rule out every likelier way of winning it")
        return principles.MATCH.because(clause)
    return None


def _why(best: Facts, other: Facts) -> Reason:
    if decisive := _decisive(best, other):
        return decisive
    discards = best.only_discards_otherwise(other)
    found = (discarding if discards else laying).candidates(best, other, causes(best, other))
    part, why = max(found, key=lambda each: each[0] if each[1] else -1)
    if why is None or part < _MOST_OF_THE_GAP:
        return _no_principle(best, other)
    return drawbacks.admitting(why, best, other)


def _how_like(best: Facts, other: Facts) -> tuple[bool, ...]:
    """A draw is least like a play, and then a play that goes down where the best doesn't."""
    return bool(other.play), other.choice.down == best.choice.down, best.lays_as(other)


def _most_telling(best: Facts, rivals: list[Facts]) -> Reason:
    """The reason against the rival that a player can learn most from, among some clearly worse."""
    others = best.knowledge.sight.others
    if others[0].seat.asking:
        found = (_why(best, each) for each in rivals)
        if starving := next(
            (each for each in found if each.principle == principles.STARVE.id), None
        ):
            return starving
    if best.choice.finish:  # the plainest other move shows all that going out takes
        return _why(best, min(rivals, key=lambda each: (bool(each.play), len(each.spent))))
    # What to lay is the weightier question, if the move lays anything, a seat is nearly out, or
    # going down would cost far more than any likely discard.
    gaps = {each: best.chances.win - each.chances.win for each in rivals}
    turning = [gaps[each] for each in rivals if each.choice.down != best.choice.down]
    is_costly = min(turning, default=0) > _FAR_MORE * max(gaps[rivals[0]], POINT)
    if best.spent or not best.play or is_costly or any(e.seat.size <= _PRESSED for e in others):
        rivals = sorted(rivals, key=lambda each: _how_like(best, each))
    why = _why(best, rivals[0])
    found = (_why(best, each) for each in rivals[1:_MOST_RIVALS] if why.principle == OTHER)
    return next((each for each in found if each.principle != OTHER), why)


def _not_weighed(best: Facts, rivals: list[Facts], laid: Cards) -> Reason | None:
    knowledge, play = best.knowledge, best.play
    if not play or best.choice.finish or best.choice.chases:
        return None
    needed = held_back(knowledge.sight, best.shape.loose.once | best.choice.discard)
    if needed and not needed & best.choice.discard:
        return discarding.starving(knowledge.sight, play.discard, cards_of(needed)[-1])
    must_go_down = not knowledge.sight.own.down and all(e.choice.down for e in (best, *rivals))
    top = CardName(knowledge.top) if knowledge.top else None
    return laying.going_down(best, top) if must_go_down and not laid else None


def _still_open(best: Facts, rivals: list[Facts], laid: Cards) -> list[Facts]:
    """The rivals that the player can still choose, if what it has laid is part of the best move."""
    if not laid or without(laid, best.spent):
        return rivals
    return [each for each in rivals if each.play and not without(laid, each.spent)]


def _at_their_best(best: Facts, rivals: list[Facts]) -> list[Facts]:
    """Another way of laying counts with its best discard alone, and a pickup at its best."""
    if not best.play:
        return rivals[:1]
    firsts = {(bool(each.play), each.spent): each for each in reversed(rivals)}
    return [each for each in rivals if best.lays_as(each) or each in firsts.values()]


def reason(
    view: View[Table],
    best: WeighedMove,
    other: WeighedMove | None,
    later: Sequence[WeighedMove] = (),
    laid: Cards = (),
) -> Reason:
    knowledge = SeatKnowledge(view)
    verdicts = expert.ranked(knowledge)
    first, *rivals = (
        Facts(knowledge, each, expert.verdict_on(knowledge, verdicts, each.move))
        for each in (best, *filter(None, [other]), *later)
    )
    rivals = _still_open(first, rivals, laid)
    # The expert doesn't even weigh some moves, so a hint has to tell why.
    if (later or not other) and (why := _not_weighed(first, rivals, laid)):
        return why
    if not rivals:
        return _only(first)
    clear = [each for each in _at_their_best(first, rivals) if is_clear(first, each)]
    if not clear:
        if first.choice.finish:
            return _only(first)
        return Reason(CLOSE, equal.sentence(first, rivals[0]))
    return _most_telling(first, clear)
