"""A move in words, and why it beats another."""

from collections.abc import Sequence

import numpy as np

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.conquian.bot.cause import Cause, name, names, percent
from conquian_desktop.games.conquian.bot.facts import Facts, outs_after
from conquian_desktop.games.conquian.bot.hand_causes import hand_causes
from conquian_desktop.games.conquian.bot.knowledge import Choice, SeatKnowledge
from conquian_desktop.games.conquian.bot.reading import imagine
from conquian_desktop.games.conquian.bot.table_causes import table_causes
from conquian_desktop.games.conquian.rules.moves import Discard, Exchange, Force, Pass, Take
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase, Plural

_EQUAL = 0.015  # a gap in value that is not worth a reason
_EXPLAINS = 0.15  # the part of the gap that a cause must be worth
_WORLDS = 600


def _advice(knowledge: SeatKnowledge, choice: Choice) -> Phrase:
    if choice.wins:
        return Phrase("Take {card}.", card=name(knowledge.face_up))
    card = name(choice.card)
    if choice.hit is not None:
        return Phrase("Take it and hit with {card}.", card=card)
    if choice.kind is Take:
        return Phrase("Take it and discard {card}.", card=card)
    if choice.kind is Pass and set(choice.layout) != set(knowledge.layout):
        return Phrase("Lay your melds like this, and pass {card}.", card=card)
    return {
        Pass: Phrase("Pass {card}."),
        Force: Phrase("Force {card}."),
        Discard: Phrase("Discard {card}."),
        Exchange: Phrase("Give away {card}."),
    }[choice.kind].fill(card=card)


def _as_noun(other: Choice, best: Choice) -> Phrase:
    if (other.kind, other.card, other.hit is None) == (best.kind, best.card, best.hit is None):
        return Phrase("laying other cards")
    if other.hit is not None:
        return Phrase("hitting with {card}", card=name(other.card))
    if other.kind is Take and best.kind is not Take:
        return Phrase("taking it and discarding {card}", card=name(other.card))
    if other.kind in (Pass, Force):
        return Phrase("passing") if other.kind is Pass else Phrase("forcing it")
    noun = Phrase("giving away {card}") if other.kind is Exchange else Phrase("discarding {card}")
    return noun.fill(card=name(other.card))


def _without_a_rival(knowledge: SeatKnowledge, choice: Choice) -> Phrase:
    if choice.kind is not Pass:
        return Phrase("You have no other move.")
    if knowledge.table.can_force and not knowledge.may_force:
        return Phrase("Forcing it would hand your opponent the deal.")
    return Phrase("You can't meld it.")


def _figures_of(best: Chances, other: Chances, rival: Phrase) -> dict[str, object]:
    return {
        "win": percent(best.win),
        "loss": percent(best.loss or 0),
        "rival": rival,
        "other_win": percent(other.win),
        "other_loss": percent(other.loss or 0),
    }


def _for_the_draw(best: Chances, other: Chances, rival: Phrase) -> list[Cause]:
    saved, drawn = (other.loss or 0) - (best.loss or 0), (best.draw or 0) - (other.draw or 0)
    if min(saved, drawn) < 0.08 or best.win > min(other.win + 0.02, (best.draw or 0) / 2):
        return []
    sentence = Phrase(
        "This plays for the draw: it wins {win}% and loses only {loss}%, "
        "while {rival} wins {other_win}% and loses {other_loss}%."
    )
    return [Cause(0.4 * saved, sentence.fill(**_figures_of(best, other, rival)))]


def _gap(knowledge: SeatKnowledge, best: WeighedMove, other: WeighedMove) -> float:
    """In what the expert plays for; 0 if it is too small to be sure of."""
    saved = (other.chances.loss or 0) - (best.chances.loss or 0)
    gap = best.chances.win - other.chances.win + saved / (knowledge.options.players - 1)
    # The review's cost counts every loss whole, and a move that it blames is never called equal.
    gap = max(gap, best.chances.value - other.chances.value)
    return gap if gap > max(_EQUAL, other.error) else 0


def _joined(first: Phrase, second: Phrase) -> Phrase:
    return Phrase("{first} {second}", meaning="two sentences", first=first, second=second)


def _why(knowledge: SeatKnowledge, best: WeighedMove, other: WeighedMove) -> Phrase:
    choice, other_choice = knowledge.choice(best.move), knowledge.choice(other.move)

    def about_its_discard(sentence: Phrase) -> Phrase:
        if choice.kind is Take or other_choice.kind is not Take:
            return sentence
        price = Phrase("To take it you would have to discard {card}.", card=name(other_choice.card))
        return _joined(price, sentence)

    if knowledge.hands_over(other_choice) and not knowledge.hands_over(choice):
        card = name(other_choice.card)
        return about_its_discard(
            Phrase("An opponent with an empty hand would win with {card}.", card=card)
        )
    rival = _as_noun(other_choice, choice)
    worlds = imagine(knowledge, budget.samples(_WORLDS, 40), np.random.default_rng(0))
    both = Facts(knowledge, choice, worlds), Facts(knowledge, other_choice, worlds)
    found = hand_causes(*both, rival) + table_causes(*both, rival)
    found += _for_the_draw(best.chances, other.chances, rival)
    cause = max(found, key=lambda each: each.worth, default=None)
    if cause and cause.worth >= _EXPLAINS * _gap(knowledge, best, other):
        names_discard = "kept" in cause.sentence.values
        return about_its_discard(cause.sentence) if names_discard else cause.sentence
    figures = Phrase(
        "Played out, this wins {win}% and loses {loss}%, "
        "while {rival} wins {other_win}% and loses {other_loss}%."
    )
    return figures.fill(**_figures_of(best.chances, other.chances, rival))


def _as_good(knowledge: SeatKnowledge, best: Choice, other: Choice) -> Phrase:
    if best.card != other.card and outs_after(knowledge, best) == outs_after(knowledge, other):
        return Phrase("The same live cards fit your hand after {rival}, which is as good.")
    return Phrase("You would do as well by {rival}.")


def _winning(knowledge: SeatKnowledge, choice: Choice) -> list[Phrase]:
    wins = Plural(
        "That makes {n} melded card, and wins the deal.",
        "That makes {n} melded cards, and wins the deal.",
        knowledge.options.goal,
    )
    if not (moved := knowledge.borrowed(choice)):
        return [wins]
    moving = Plural(
        "Move {n} card out of its meld ({cards}).",
        "Move {n} cards out of their melds ({cards}).",
        moved.bit_count(),
        cards=names(moved),
    )
    return [moving, wins]


def _sentences(
    knowledge: SeatKnowledge, best: WeighedMove, rivals: list[WeighedMove]
) -> list[Phrase]:
    choice = knowledge.choice(best.move)
    if choice.wins:
        return _winning(knowledge, choice)
    if not rivals:
        return [_without_a_rival(knowledge, choice)]
    worse = [
        each
        for each in rivals
        if _gap(knowledge, best, each)
        or knowledge.hands_over(knowledge.choice(each.move)) > knowledge.hands_over(choice)
    ]
    if worse and worse[0] is rivals[0]:
        return [_why(knowledge, best, worse[0])]
    equal = knowledge.choice(rivals[0].move)
    rival = _as_noun(equal, choice)
    if worse:
        # Far down the list, a move of another kind tells more than yet another discard.
        telling = (
            each for each in worse if each is rivals[1] or type(each.move) is not choice.kind
        )
        told = next(telling, worse[0])
        why = _why(knowledge, best, told)
        if _as_noun(knowledge.choice(told.move), choice) == rival:  # they differ only in melds
            return [why]
        return [why, _as_good(knowledge, choice, equal).fill(rival=rival)]
    if min(best.chances.draw or 0, rivals[0].chances.draw or 0) > 0.95:
        return [
            Phrase("The deal is all but drawn, and {rival} would not change that.", rival=rival)
        ]
    return [Phrase("It is a toss-up between this and {rival}.", rival=rival)]


def explain(
    view: View[Table],
    best: WeighedMove,
    other: WeighedMove | None,
    later: Sequence[WeighedMove] = (),
) -> Phrase:
    knowledge = SeatKnowledge(view)
    reason = _advice(knowledge, knowledge.choice(best.move))
    for sentence in _sentences(knowledge, best, [other, *later] if other else []):
        reason = _joined(reason, sentence)
    return reason
