"""Causes that lie with the other seats: safe discards, blocks, forces and hits."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.bot.cause import MOST_NAMED, Cause, name, names, percent
from conquian_desktop.games.conquian.bot.facts import Facts
from conquian_desktop.games.conquian.bot.history import past_moves
from conquian_desktop.games.conquian.rules.melds import cards_in
from conquian_desktop.games.conquian.rules.moves import Force, Pass, Take
from conquian_desktop.words import Phrase, Plural


def _refused_twin(best: Facts) -> int:
    """A card of the same rank that the only seat to be offered this one has passed."""
    for move in past_moves(best.knowledge.table) if len(best.takers) == 1 else ():
        twin = move.card != best.card and cards_in(move.card)[0][0] == cards_in(best.card)[0][0]
        if move.passes and twin and (move.before.seat,) == best.takers:
            return move.card
    return 0


def _safety(best: Facts, other: Facts) -> Iterator[Cause]:
    if best.card == other.card or not other.takers:
        return
    card, kept = name(best.card), name(other.card)
    (melds, wins), (other_melds, other_wins) = best.risks, other.risks
    worth = 0.2 * (other_melds - melds) + (other_wins - wins)
    if other_wins - wins > 0.08:
        sentence = Phrase(
            "Going by the play so far, "
            "the chance that an opponent wins with {kept} is about {risk}%.",
            kept=kept,
            risk=percent(other_wins),
        )
        yield Cause(worth + 0.01, sentence)
    if other.feeds and not best.feeds:
        sentence = (
            Phrase("That keeps {kept} from an opponent whose meld it fits.")
            if other.kind is Pass
            else Phrase("Hold back {kept}: it fits an opponent's meld.")
        )
        yield Cause(max(worth, 0.05), sentence.fill(kept=kept))
    elif other_melds - melds < 0.1 or not (best.takers and best.discards and other.discards):
        if other_melds - melds > 0.3:
            sentence = Phrase(
                "Going by the play so far, "
                "the chance that an opponent can meld {kept} is about {risk}%.",
                kept=kept,
                risk=percent(other_melds),
            )
            yield Cause(worth, sentence)
    elif best.safe:
        sentence = Phrase(
            "Nobody can meld {card}, since the cards to go with it are out of their reach; "
            "{kept} is not so safe.",
            card=card,
            kept=kept,
        )
        yield Cause(worth + 0.005, sentence)
    elif twin := _refused_twin(best):
        sentence = Phrase(
            "Your opponent passed {twin}, which makes {card} safer than {kept}.",
            twin=name(twin),
            card=card,
            kept=kept,
        )
        yield Cause(worth, sentence)
    else:
        sentence = Phrase(
            "It is the safer card: an opponent can meld it about {risk}% of the time, "
            "and {kept} {more}%.",
            risk=percent(melds),
            kept=kept,
            more=percent(other_melds),
        )
        yield Cause(worth, sentence)


def _attack(best: Facts, other: Facts) -> Iterator[Cause]:
    knowledge = best.knowledge
    if best.kind is Force:
        sentence = Plural(
            "Your opponent didn't want it, and must now take it and give up their last card.",
            "Your opponent didn't want it, "
            "and must now take it and discard one of their {n} cards.",
            knowledge.view.hand_sizes[knowledge.previous],
        )
        yield Cause(0.2, sentence)
    if best.choice.hit is not None and other.choice.hit is None:
        size = knowledge.view.hand_sizes[knowledge.next]
        sentence = Plural(
            "The hit makes your opponent discard their last card, with no chance to meld.",
            "The hit makes your opponent discard one of their {n} cards, with no chance to meld.",
            size,
        )
        yield Cause(0.2 if size < 5 or best.card == other.card else 0.06, sentence)
    if other.kind is Force and best.kind is Pass:
        goal, melded = knowledge.options.goal, sum(knowledge.layouts[knowledge.previous])
        price = Phrase(
            "Forcing it would give your opponent at least {melded} melded "
            "cards of the {goal} that win.",
            melded=melded.bit_count() + 1,
            goal=goal,
        )
        yield Cause(0.2, price)


def _defence(best: Facts, other: Facts, rival: Phrase) -> Iterator[Cause]:
    knowledge = best.knowledge
    forcible, other_forcible = map(knowledge.may_be_forced, (best.choice, other.choice))
    if best.kind is Pass and not forcible and knowledge.ends(knowledge.layout) & best.card:
        if knowledge.options.forcing and best.choice.layout != knowledge.layout:
            sentence = Phrase(
                "None of your melds then takes {card}, so you can't be forced.",
                card=name(best.card),
            )
            yield Cause(0.3, sentence)
    elif other_forcible and best.kind is Take:
        yield Cause(0.04, Phrase("If you pass, you can be forced to take it anyway."))
    elif forcible and other.kind is Take:
        sentence = Phrase(
            "Taking would cost you {card}. You may be forced to take anyway, "
            "but leave that to your opponent.",
            card=name(other.card),
        )
        yield Cause(0.1, sentence)
    exposed = other.exposed & ~best.exposed
    more = other.exposed.bit_count() - best.exposed.bit_count()
    if more > 0 and exposed.bit_count() <= MOST_NAMED:
        sentence = Plural(
            "After {rival}, {n} more live card could be pressed on your melds, "
            "at the cost of a discard ({cards}).",
            "After {rival}, {n} more live cards could be pressed on your melds, "
            "each at the cost of a discard ({cards}).",
            exposed.bit_count(),
            rival=rival,
            cards=names(exposed),
        )
        yield Cause(0.025 * more, sentence)


def table_causes(best: Facts, other: Facts, rival: Phrase) -> list[Cause]:
    """`rival` is the other choice as a noun, such as "passing"."""
    return [*_safety(best, other), *_attack(best, other), *_defence(best, other, rival)]
