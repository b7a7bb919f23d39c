"""Why one move beats another: the principle that accounts for the gap, in one sentence."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.bots.principles import CLOSE, MOST_WORDS, ONLY, OTHER, Reason, words_in
from conquian_desktop.games.conquian.bot import principles
from conquian_desktop.games.conquian.bot import table_findings as table
from conquian_desktop.games.conquian.bot.equal_moves import NO_HOPE, wordings
from conquian_desktop.games.conquian.bot.facts import Facts, Finding, name
from conquian_desktop.games.conquian.bot.hand_findings import hand_findings, winning
from conquian_desktop.games.conquian.bot.knowledge import SeatKnowledge
from conquian_desktop.games.conquian.bot.move_words import (
    advice_words,
    laying_words,
    parting_words,
    rival_words,
    warned,
)
from conquian_desktop.games.conquian.bot.reading import sampled_worlds
from conquian_desktop.games.conquian.bot.stakes import leader_of
from conquian_desktop.games.conquian.rules.moves import Pass, Take
from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.cards import Cards
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase

_EQUAL = 0.02  # a gap in value that is not worth a reason
_NOISE = 1.5  # standard errors, within which two moves are as good as each other
_NEVER_EQUAL = 0.05  # however few the samples, since the figures would show a slip
_RISKIER = 0.025  # in value: a drawback that must be told
_WORLDS = 600

Drawback = tuple[Phrase, ...]  # ways to say what cuts the other way, the fullest first; or none


def _gap(knowledge: SeatKnowledge, best: WeighedMove, other: WeighedMove) -> float:
    """The gap in what the expert plays for; 0 if it is too small to be sure of."""
    saved = (other.chances.loss or 0) - (best.chances.loss or 0)
    gap = best.chances.win - other.chances.win + saved / (knowledge.options.players - 1)
    # The review's cost counts every loss whole, and a move that it blames is never called equal.
    gap = max(gap, best.chances.value - other.chances.value)
    return gap if gap > max(_EQUAL, min(_NOISE * other.error, _NEVER_EQUAL)) else 0


def _risk_taken(best: Facts, other: Facts, safety: float, gap: float) -> Drawback:
    """What must be admitted of a move that is better for the hand, and less safe."""
    if best.feeds and not other.feeds:
        return Phrase("it feeds an open meld"), Phrase("your discard is risky")
    if best.discards and other.discards:
        riskier = Phrase("your discard is riskier"), Phrase("it is riskier")
        return riskier if safety < -_RISKIER else ()
    # Every take has its discard, so only a large risk that the figures show is news.
    if safety < -max(_RISKIER, gap / 2) and best.loss > other.loss:
        return Phrase("an opponent may use your discard"), Phrase("your discard is risky")
    if best.discards and not other.discards and best.breaks_a_meld:
        return Phrase("your discard fits a meld too"), Phrase("you could use your discard")
    return ()


def _given_up(best: Facts, other: Facts) -> Drawback:
    """What must be admitted of a move that is safer or harder, and worse for the hand."""
    if best.in_melds < other.in_melds:
        return Phrase("you meld fewer cards"), Phrase("it is slower")
    if best.discards and best.promise < other.promise and not best.discard_was_idle:
        return Phrase("you could use your discard"), Phrase("it is slower")
    return ()


def _findings(best: Facts, other: Facts, gap: float) -> Iterator[tuple[Finding, Drawback]]:
    """The findings on the side that makes most of the gap, each with what cuts the other way."""
    safety = table.safety(best, other)
    slower = _given_up(best, other)
    riskier = _risk_taken(best, other, safety, gap)
    own = [(each, riskier) for each in hand_findings(best, other, gap)]
    draws = [(each, ()) for each in table.drawing(best, other)]
    safer = [(each, slower) for each in table.safety_findings(best, other)]
    presses = [(each, slower) for each in table.pressing(best, other)]
    yield from ((each, ()) for each in table.dodging(best, other))
    if best.knowledge.winner_after(other.choice) is not None:
        yield from ((each, ()) for each in table.safety_findings(best, other))
    # A force or a hit is the whole difference, unless the seat's own cards gain as well.
    if not own or best.held == other.held or (best.presses and slower):
        yield from presses
    if safety >= gap / 2 or not own:
        yield from draws
    # The measure of safety is rough, so how much of it is enough depends on what else there is.
    share = 1 if best.waits.bit_count() > other.waits.bit_count() else 1 / 2
    saves_losses = 2 * (other.loss - best.loss) > best.win - other.win
    if (safety >= share * gap and saves_losses) or (safety >= gap / 3 and not own):
        yield from safer
    yield from own
    yield from presses


def _fitting(reasons: list[Reason]) -> Reason:
    """The first of these wordings that is short enough, or else the last."""
    return next((each for each in reasons if words_in(each.sentence) <= MOST_WORDS), reasons[-1])


def _worded(finding: Finding, advice: Sequence[Phrase], drawback: Drawback = ()) -> Reason:
    admitting = Phrase("{advice}, since {why}, though {drawback}")
    forms = [admitting.fill(drawback=each) for each in drawback] or [
        Phrase("{advice}, since {why}")
    ]
    # A shorter drawback may say "it", which beside "take it" would be the wrong card.
    ways = [*product(forms[:1], advice), *product(forms[1:], advice[-1:])]
    parts = product(finding.clauses, ways)
    clauses = (form.fill(advice=words, why=why) for why, (form, words) in parts)
    return _fitting([finding.principle.because(clause) for clause in clauses])


def _for_the_match(best: Facts, other: Facts, advice: Phrase) -> Reason | None:
    leader = leader_of(best.knowledge.table, best.knowledge.view.seat)
    if leader is None or other.risks_at(leader)[0] - best.risks_at(leader)[0] < 0.2:
        return None
    sentence = Phrase("Stop the leader of the match: {advice}, since they may use {kept}.")
    return Reason(OTHER, sentence.fill(advice=advice, kept=name(other.card)))


def _advice(best: Facts, other: Facts, taken: bool) -> list[Phrase]:
    """Ways to advise the move, by what sets it apart from the other: the fullest first."""
    knowledge, choice = best.knowledge, best.choice
    ways = [advice_words(knowledge, choice, taken), parting_words(knowledge, choice)]
    if best.forcible:
        return [warned(best, each) for each in ways]
    if best.kind is other.kind is Take and (best.card, best.presses) == (other.card, other.presses):
        return laying_words(knowledge, choice, taken)
    # A take may go unsaid, unless the other move is not to take.
    return ways[:1] if best.kind is Take and other.kind is not Take else ways


def _why(best: Facts, other: Facts, gap: float, taken: bool) -> Reason:
    advice, rival = _advice(best, other, taken), rival_words(other.choice, best.choice)
    if for_the_match := _for_the_match(best, other, advice[0]):
        return for_the_match
    if gap and (found := next(_findings(best, other, gap), None)):
        if found[0].principle is principles.LAY_LITTLE and best.kind is Take:
            advice = laying_words(best.knowledge, best.choice, taken)
        return _worded(found[0], advice, found[1])
    if gap:
        sentence = Phrase("No simple rule decides: {advice}, which plays out better than {rival}.")
    elif best.win > other.win and best.win - best.loss < other.win - other.loss - _EQUAL:
        sentence = Phrase("A win is worth the risk: {advice}, though {rival} loses less often.")
    else:
        return _fitting([Reason(CLOSE, each) for each in wordings(best, other, advice, taken)])
    return _fitting([Reason(OTHER, sentence.fill(advice=each, rival=rival)) for each in advice])


def _only(best: Facts, taken: bool) -> Reason:
    knowledge = best.knowledge
    if best.kind is not Pass:
        advice = advice_words(knowledge, best.choice, taken)
        return Reason(ONLY, Phrase("You have one move: {advice}.", advice=advice))
    if knowledge.table.can_force and not knowledge.may_force:
        return Reason(ONLY, Phrase("Pass, since forcing it would hand your opponent the deal."))
    return Reason(ONLY, Phrase("Pass, since you can't meld {card}.", card=name(best.card)))


def reason(
    view: View[Table],
    best: WeighedMove,
    other: WeighedMove | None,
    later: Sequence[WeighedMove] = (),
    laid: Cards = (),
) -> Reason:
    knowledge, taken = SeatKnowledge(view), view.table.face_up in laid
    facts_of = partial(
        Facts, knowledge, worlds=sampled_worlds(knowledge, budget.samples(_WORLDS, 100), 0)
    )
    facts = facts_of(best)
    if facts.choice.wins:
        return _worded(winning(facts), [advice_words(knowledge, facts.choice, taken)])
    if other is None:
        return _only(facts, taken)
    rivals = [other, *later]
    if taken and facts.kind is Take:  # what is left to decide is how to finish
        rivals = [each for each in rivals if isinstance(each.move, Take)] or rivals
    rival = rivals[0]
    if not _gap(knowledge, best, rival) and type(rival.move) is facts.kind:
        # Where the discard hardly matters, the lesson is in whether to take the card at all.
        unlike = next((each for each in rivals if type(each.move) is not facts.kind), rival)
        rival = unlike if _gap(knowledge, best, unlike) else rival
    gap = _gap(knowledge, best, rival)
    first = _why(facts, facts_of(rival), gap, taken)
    unexplained = first.principle == OTHER and gap and leader_of(view.table, view.seat) is None
    if unexplained or (first.principle == CLOSE and facts.win < NO_HOPE):
        # The nearest rival has nothing to teach, but a worse one may.
        best_take = next((each for each in rivals if isinstance(each.move, Take)), None)
        for each in rivals[rivals.index(rival) + 1 :]:
            if isinstance(each.move, Take) and facts.kind is not Take and each is not best_take:
                continue  # what is said of "taking it" must hold for the best way to take
            found = _why(facts, facts_of(each), _gap(knowledge, best, each), taken)
            if found.principle not in (OTHER, CLOSE):
                return found
    return first
