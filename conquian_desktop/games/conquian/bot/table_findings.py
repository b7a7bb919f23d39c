"""The tests of the principles that concern the other seats: safety, forces, hits and the draw."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.bot import principles
from conquian_desktop.games.conquian.bot.facts import Facts, Finding, name
from conquian_desktop.games.conquian.bot.history import past_moves
from conquian_desktop.games.conquian.bot.move_words import rival_words
from conquian_desktop.games.conquian.bot.trials import FORCED_SHARE
from conquian_desktop.games.conquian.rules.melds import cards_in
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.rules.cards import rank_of
from conquian_desktop.words import Phrase, Plural

_USED = 0.25  # the value that a seat gives up, on average, when another can meld its card
_SAFER = 0.05  # the least gap in a risk that is worth a word
_HARDLY, _DRAW_IN_SIGHT = 0.15, 0.25  # chances of a win, and of a draw


def safety(best: Facts, other: Facts) -> float:
    """Roughly, the value that `best` gains by the card that it offers the others."""
    (melds, wins), (other_melds, other_wins) = best.risks, other.risks
    at_stake = 1 + best.win - best.loss
    gain = _USED * (other_melds - other_wins - melds + wins) + at_stake * (other_wins - wins)
    # A seat that is forced discards after all.
    return gain * (1 - FORCED_SHARE) if best.forcible != other.forcible else gain


def _refused_twin(facts: Facts) -> int:
    """The latest other card of this one's rank that the next seat has passed or discarded."""
    rank, seat = rank_of(cards_in(facts.card)[0]), facts.knowledge.next
    cards = (move.card for move in past_moves(facts.knowledge.table) if move.before.seat == seat)
    return [0, *(card for card in cards if card and rank_of(cards_in(card)[0]) == rank)][-1]


def _open_meld(best: Facts, other: Facts) -> Iterator[Finding]:
    knowledge, kept = best.knowledge, name(other.card)
    wins = knowledge.winner_after(other.choice) is not None
    if wins and knowledge.winner_after(best.choice) is None:
        clause = Phrase("{kept} would win for an opponent", kept=kept)
    elif other.feeds and not best.feeds:
        clause = Phrase("{kept} fits an opponent's meld", kept=kept)
    else:
        return
    price = Phrase("taking it and discarding {kept} feeds an opponent's meld", kept=kept)
    pays = other.discards and not best.discards and other.feeds
    yield Finding(principles.OPEN_MELD, (price, clause) if pays else (clause,))


def _safer_discard(best: Facts, other: Facts) -> Iterator[Finding]:
    knowledge, kept = best.knowledge, name(other.card)
    if not best.pairs:
        safe = Phrase("nobody can meld that card, unlike {kept}", kept=kept)
        yield Finding(principles.NEEDED, (safe,))
    safer = other.risks_at(knowledge.next)[0] - best.risks_at(knowledge.next)[0] > _SAFER
    if safer and (twin := _refused_twin(best)) and not _refused_twin(other):
        passed = Phrase("the next player let {twin} go", twin=name(twin))
        against = Phrase("{passed}, but nothing like {kept}", passed=passed, kept=kept)
        yield Finding(principles.PASSED, (against, passed))
    if best.pairs < other.pairs and best.unseen_pairs < other.unseen_pairs:
        fewer = Phrase("fewer possible pairs meld with that card than with {kept}", kept=kept)
        yield Finding(principles.NEEDED, (fewer, Phrase("{kept} is riskier", kept=kept)))


def safety_findings(best: Facts, other: Facts) -> Iterator[Finding]:
    """Why the card that `best` offers is the safer, the weightiest first."""
    if best.card == other.card:
        return
    yield from _open_meld(best, other)
    if best.loss >= other.loss:
        return
    (melds, wins), (other_melds, other_wins) = best.risks, other.risks
    if other_melds - melds > _SAFER and best.takers and best.discards and other.discards:
        yield from _safer_discard(best, other)
    kept = name(other.card)
    if other_wins - wins > _SAFER:
        clause = Phrase("an opponent may be waiting to win with {kept}", kept=kept)
    elif other_melds - melds > _SAFER:
        clause = Phrase("an opponent may be waiting for {kept}", kept=kept)
    else:
        return
    riskier = Phrase("{kept} is riskier", kept=kept)
    if other.discards and not best.discards:
        price = Phrase("taking it and discarding {kept} may feed an opponent", kept=kept)
        yield Finding(principles.NEEDED, (price, clause, riskier))
    elif other.discards:
        likelier = Phrase("an opponent is likelier to hold cards that meld with {kept}", kept=kept)
        yield Finding(principles.NEEDED, (likelier, riskier))
    else:
        yield Finding(principles.NEEDED, (clause, Phrase("an opponent may want it")))


def drawing(best: Facts, other: Facts) -> Iterator[Finding]:
    saved, drawn = other.loss - best.loss, 1 - best.win - best.loss
    hopeless = best.win < min(_HARDLY, drawn / 3) and drawn > _DRAW_IN_SIGHT
    if hopeless and saved > 4 * max(best.win - other.win, 0.005):
        rival = rival_words(other.choice, best.choice)
        hardly = Phrase("you can hardly win, and {rival} loses more often", rival=rival)
        if best.feeds and best.discards and not other.feeds:
            return  # what saves the deal is then that an opponent must take the card
        gamble = Phrase("{rival} adds more losses than wins", rival=rival)
        clauses: tuple[Phrase, ...] = (hardly, gamble) if other.win < _HARDLY else (gamble,)
        if other.win < _HARDLY and other.discards and not best.discards and other.risks[0] > _SAFER:
            gift = Phrase("you can hardly win, and a discard only helps the others")
            clauses = (gift, *clauses)
        yield Finding(principles.DRAW, clauses)


def pressing(best: Facts, other: Facts) -> Iterator[Finding]:
    """Why to force or hit where the other choice doesn't, or why not to where it does."""
    if best.presses == other.presses:
        return
    knowledge, presser = best.knowledge, best if best.presses else other
    victim = knowledge.previous if presser.kind is Force else knowledge.next
    size = knowledge.view.hand_sizes[victim]
    if not size:
        if presser is other:
            yield Finding(principles.PRESS, (Phrase("that card would complete their melds"),))
    elif presser is best:
        must = Plural(
            "they must then give up their last card",
            "they must then give up one of their {n} cards",
            size,
        )
        unwanted = Phrase("they didn't want it, and {must}", must=must)
        clauses = (unwanted, must, Phrase("they must then discard"))
        yield Finding(principles.PRESS, clauses if best.kind is Force else clauses[1:])
    elif presser is other and best.loss < other.loss and 2 * size <= knowledge.options.goal + 1:
        helps = Plural(
            "{rival} brings them to {n} melded card of {goal}",
            "{rival} brings them to {n} melded cards of {goal}",
            sum(knowledge.layouts[victim]).bit_count() + 1,
            rival=rival_words(other.choice, best.choice),
            goal=knowledge.options.goal,
        )
        yield Finding(principles.PRESS, (helps, Phrase("pressing adds a card to their melds")))


def dodging(best: Facts, other: Facts) -> Iterator[Finding]:
    knowledge = best.knowledge
    fitted = knowledge.options.forcing and knowledge.ends(knowledge.layout) & best.card
    if (
        best.kind is Pass
        and not best.forcible
        and (other.forcible or (fitted and other.kind is Take))
    ):
        clause = Phrase(
            "{card} then fits none of your melds, and costs you no discard", card=name(best.card)
        )
        yield Finding(principles.DODGE, (clause,))
