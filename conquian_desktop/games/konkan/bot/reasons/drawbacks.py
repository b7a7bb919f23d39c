"""What a reason must admit, because it speaks for the other move."""

from conquian_desktop.games.bots.principles import Reason
from conquian_desktop.games.konkan.bot import principles
from conquian_desktop.games.konkan.bot.reasons.discarding import Discards
from conquian_desktop.games.konkan.bot.reasons.facts import Facts
from conquian_desktop.words import Phrase, Plural

_NOT_OF_THE_HAND = {each.id for each in (principles.FEED, principles.STARVE, principles.SHED)}
_OF_HOLDING_BACK = {each.id for each in (principles.ROOM, principles.JOKERS, principles.WAYS_OUT)}
_RISKIER = 0.15  # in the chance that the next seat could use the discard
_FEWER = 2  # live cards that help


def _of_a_discard(why: Reason, best: Facts, other: Facts) -> Phrase | None:
    if why.principle in _NOT_OF_THE_HAND:
        ours, theirs = (each.knowledge.live(each.draws.out) for each in (best, other))
        suffers = ours < theirs or other.helping - best.helping >= _FEWER
        return Phrase("fewer live cards help you") if suffers else None
    thrown, kept = Discards(best, other).dangers
    return Phrase("your discard is riskier") if thrown - kept >= _RISKIER else None


def admitting(why: Reason, best: Facts, other: Facts) -> Reason:
    """The same principle's reason, with the drawback of the better move if it has a plain one."""
    drawback = None
    if best.only_discards_otherwise(other):
        drawback = _of_a_discard(why, best, other)
    elif why.principle in _OF_HOLDING_BACK and best.risks_much_more_than(other):
        drawback = Plural("you risk {n} point", "you risk {n} points", best.at_risk)
    if drawback is None:
        return why
    sentence = Phrase("{principle}: {clause}, though {drawback}.", drawback=drawback)
    return why._replace(sentence=sentence.fill(**why.sentence.values))
