"""Why one move beats another, from what really differs between the two."""

from collections.abc import Sequence

from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.konkan.bot import chase, expert
from conquian_desktop.games.konkan.bot.knowledge import SeatKnowledge
from conquian_desktop.games.konkan.bot.reading import gives_a_win
from conquian_desktop.games.konkan.bot.reasons import discarding, laying
from conquian_desktop.games.konkan.bot.reasons.facts import Facts, both
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardName

_SAME_CHANCE, _SAME_POINTS = 0.0007, 0.4
_WITHOUT_A_CAUSE = 3  # times that: a gap so small, with nothing behind it, is the judge's own error


def _advice(best: Facts) -> Phrase:
    play, top = best.play, best.before.top
    if play is None:
        return Phrase("Draw from the stock.")
    card = CardName(play.discard)
    if top is None:
        laid = Phrase("Lay these and discard {card}.")
        return (laid if play.steps else Phrase("Discard {card}.")).fill(card=card)
    if play.steps:
        sentence = Phrase("Pick up {top}, lay these and discard {card}.")
    elif play.ask:
        sentence = Phrase("Pick up {top}, ask for konkan and discard {card}.")
    else:
        sentence = Phrase("Pick up {top} and discard {card}.")
    return sentence.fill(top=CardName(top), card=card)


def _going_out(finish: str) -> Phrase:
    if finish == "konkan":
        return Phrase("That is a konkan.")
    if finish == "hand":
        return Phrase("That is a Hand, which doubles the score.")
    return Phrase("You go out.")


def _chasing(best: Facts) -> Phrase:
    lacking = chase.target_after(best.before, best.move).lacking
    if best.before.seat in best.before.table.asking:
        why = Phrase("You may lay nothing but a konkan.")
    else:
        why = Phrase("You are so far behind that a konkan is your best hope of the match.")
    near = Plural(
        "Your likeliest konkan then lacks {n} card.",
        "Your likeliest konkan then lacks {n} cards.",
        lacking,
    )
    return both(why, near)


def _figures(best: Facts, other: Facts) -> Phrase:
    wins = [f"{100 * each.chances.win:.1f}" for each in (best, other)]
    scores = [f"{each.chances.points or 0:+.1f}".replace("-", "−") for each in (best, other)]
    figures = Phrase(
        "Your chance of the match is {win}% against {other_win}%, and the score to expect is "
        "{points} against {other_points}."
    ).fill(win=wins[0], other_win=wins[1], points=scores[0], other_points=scores[1])
    if other.play is None:
        rival = Phrase("No one thing makes this better than drawing.")
    elif best.play is None:
        rival = Phrase("No one thing makes this better than picking up.")
    elif _lay_the_same(best, other):
        rival = Phrase("No one thing makes this better than discarding {kept}.")
        rival = rival.fill(kept=CardName(other.play.discard))
    else:
        rival = Phrase("No one thing makes this better than laying other cards.")
    return both(rival, figures)


def _are_equal(best: Facts, other: Facts, leeway: float = 1) -> bool:
    win = best.chances.win - other.chances.win
    points = (other.chances.points or 0) - (best.chances.points or 0)
    return win < _SAME_CHANCE * leeway and points < _SAME_POINTS * leeway


def _equal(best: Facts, other: Facts) -> Phrase:
    if other.play is None:
        return Phrase("Drawing is just as good.")
    if best.play is None:
        return Phrase("Picking up is just as good.")
    if len(best.hand) != len(other.hand):
        more = Phrase("Laying more is just as good.")
        return more if len(other.hand) < len(best.hand) else Phrase("Laying less is just as good.")
    if best.play.discard == other.play.discard:
        return Phrase("The other way of laying is just as good.")
    return discarding.either(best, other)


def _besides(best: Facts) -> Phrase | None:
    """What the move does apart from its discard, which is all that sets it off from the other."""
    if best.jokers_won:
        return Phrase("This play also wins a joker from the table.")
    if best.opening:
        return Phrase("Your melds take you down with {value}.", value=best.opening)
    may_lay = best.before.fullest and not best.after.down
    if may_lay and best.can_open and best.melded >= laying.NEAR_A_HAND:
        return Phrase("You could go down, but your melds may yet become a Hand.")
    return None


def _gives_a_win(facts: Facts) -> bool:
    return bool(facts.play and not facts.finish and gives_a_win(facts.after, facts.play.discard))


def _lay_the_same(best: Facts, other: Facts) -> bool:
    return bool(best.play and other.play) and sorted(best.spent) == sorted(other.spent)


def _against_the_rest(best: Facts, later: Sequence[WeighedMove]) -> Phrase | None:
    """Why to lay this much, when the next best move only has another discard."""
    rivals = (Facts(best.before, each) for each in later)
    rival = next((each for each in rivals if not _lay_the_same(best, each)), None)
    return laying.cause(best, rival) if rival and not _are_equal(best, rival) else None


def _why(best: Facts, other: Facts | None, later: Sequence[WeighedMove]) -> Phrase:
    knowledge = best.before
    if best.finish:
        return _going_out(best.finish)
    if expert.chases(knowledge):
        return _chasing(best)
    if other is None:
        if knowledge.top and best.play is None:
            return Phrase("You can't lay {card} now.", card=CardName(knowledge.top))
        return Phrase("No other card can be spared.")
    if other.play and other.play.ask:
        return Phrase("Asking for konkan would rule out every other way of going down or out.")
    if other.play and _gives_a_win(other) and not _gives_a_win(best):
        return Phrase(
            "The next player would go out with {card}.", card=CardName(other.play.discard)
        )
    same, equal = _lay_the_same(best, other), _are_equal(best, other)
    why = None if equal else (discarding.cause if same else laying.cause)(best, other)
    equal = why is None and _are_equal(best, other, _WITHOUT_A_CAUSE)
    besides = None
    if same:
        besides = (_against_the_rest(best, later) if equal else None) or _besides(best)
    if why:
        return both(why, besides) if besides else why
    if equal:
        return both(besides, _equal(best, other)) if besides else _equal(best, other)
    # A hint may tell what the move does instead. A review's reason must be about the other move.
    return besides if besides and later else _figures(best, other)


def explain(
    view: View[Table],
    best: WeighedMove,
    other: WeighedMove | None,
    later: Sequence[WeighedMove] = (),
) -> Phrase:
    knowledge = SeatKnowledge(view)
    facts = Facts(knowledge, best)
    return both(_advice(facts), _why(facts, Facts(knowledge, other) if other else None, later))
