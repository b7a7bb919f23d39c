"""The sentence for two moves that are as good as each other: which they are, and why."""

from collections.abc import Iterator, Sequence

from conquian_desktop.games.conquian.bot import table_findings as table
from conquian_desktop.games.conquian.bot.facts import Facts, name
from conquian_desktop.games.conquian.bot.move_words import advice_words, rival_words, warned
from conquian_desktop.games.conquian.rules.moves import Exchange, Take
from conquian_desktop.words import Phrase, Plural

NO_HOPE = 0.03  # a chance of winning
_SETTLED = 0.95
_SAFER = 0.025  # in value
_LESS_OFTEN = 0.04  # in the chance that an opponent can meld a card
_ABOUT_AS_MANY = 2  # live cards


def _lost(best: Facts, other: Facts) -> Iterator[Phrase]:
    knowledge, goal = best.knowledge, best.knowledge.options.goal
    for each in (best, other):
        if knowledge.winner_after(each.choice) is not None:
            yield Phrase("{card} wins for an opponent, but it's lost anyway", card=name(each.card))
    layouts = (each for seat, each in enumerate(knowledge.layouts) if seat != knowledge.view.seat)
    if any(sum(layout).bit_count() == goal - 1 for layout in layouts):
        yield Phrase("an opponent needs one card, and you can hardly stop it")
    yield Phrase("you can hardly avoid losing now")


def _settled(best: Facts, other: Facts) -> Iterator[Phrase]:
    if min(best.loss, other.loss) > _SETTLED:
        yield from _lost(best, other)
    elif min(best.win, other.win) > _SETTLED:
        yield Phrase("you should win either way")
    elif max(best.win + best.loss, other.win + other.loss) < 1 - _SETTLED:
        if stock := best.knowledge.view.stock_size:
            yield Plural(
                "with {n} card in the stock, a draw is nearly sure",
                "with {n} cards in the stock, a draw is nearly sure",
                stock,
            )
        yield Phrase("a draw is nearly sure")
    elif max(best.win, other.win) < NO_HOPE:
        yield Phrase("with no win in sight only safety counts, and they risk about the same")


def _discards(best: Facts, other: Facts) -> Iterator[Phrase]:
    """Both moves let a card go, and not the same one."""
    if best.discard_was_idle and other.discard_was_idle:
        yield Phrase("neither helps your hand")
    waits, outs, theirs = best.waits.bit_count(), best.outs.bit_count(), other.outs.bit_count()
    if waits and waits == other.waits.bit_count() and best.kind is not Exchange:
        yield Plural(
            "each leaves {n} live card that wins", "each leaves {n} live cards that win", waits
        )
    if outs and outs == theirs and best.breaks_a_meld and other.breaks_a_meld:
        yield Plural(
            "each breaks a meld but leaves {n} live card for you",
            "each breaks a meld but leaves {n} live cards for you",
            outs,
        )
    if outs and outs == theirs:
        yield Plural(
            "each leaves {n} live card that you can meld",
            "each leaves {n} live cards that you can meld",
            outs,
        )
    safer = other.risks[0] - best.risks[0]
    if safer > _LESS_OFTEN and outs < theirs:
        yield Phrase("the first is safer, but leaves you fewer live cards")
    if safer < -_LESS_OFTEN and outs > theirs:
        yield Phrase("the first leaves you more live cards, but is riskier")
    if 0 < abs(outs - theirs) <= _ABOUT_AS_MANY < min(outs, theirs):
        about = Phrase("they leave about as many live cards to meld, {ours} and {theirs}")
        yield about.fill(ours=outs, theirs=theirs)


def _taking_or_not(taking: Facts, leaving: Facts) -> Iterator[Phrase]:
    if taking.in_melds <= leaving.in_melds:
        yield Phrase("taking it puts no more of your cards in melds")
    elif not taking.discard_was_idle:
        yield Phrase("taking it melds more, but you could use that discard")
    elif taking.risks[0] > leaving.risks[0] + _LESS_OFTEN:
        yield Phrase("taking it melds more, but an opponent may use your discard")
    elif taking.exposed.bit_count() > leaving.exposed.bit_count():
        yield Phrase("taking it melds more, but opens ends where you can be pressed")
    else:
        yield Phrase("taking it melds more, but costs a discard")


def _reasons(best: Facts, other: Facts) -> Iterator[Phrase]:
    yield from _settled(best, other)
    presser = best if best.presses else other
    if best.presses != other.presses and best.knowledge.winner_after(presser.choice) is None:
        yield Phrase("pressing costs them a discard, but adds to their melds")
    if best.discards and other.discards and best.card != other.card:
        yield from _discards(best, other)
    if (best.kind is Take) != (other.kind is Take):
        yield from _taking_or_not(*((best, other) if best.kind is Take else (other, best)))


def _trade(best: Facts, other: Facts) -> Phrase | None:
    """Where one move is clearly safer, and the other clearly better for the hand."""
    if best.card == other.card or best.presses != other.presses:
        return None
    safety, saved = table.safety(best, other), other.loss - best.loss
    own, theirs = (best.in_melds, best.promise), (other.in_melds, other.promise)
    if min(safety, saved) > _SAFER and own < theirs and best.win < other.win:
        return Phrase("Either is fine: {advice} for safety; {rival} builds your hand faster.")
    if max(safety, saved) < -_SAFER and own > theirs and best.win > other.win:
        return Phrase("Either is fine: {advice} to build your hand; {rival} is safer.")
    return None


def _both(best: Facts, other: Facts, advice: Phrase, taken: bool) -> Phrase:
    """Advice to make one move or the other."""
    if best.kind is other.kind and best.discards and best.presses == other.presses:
        return Phrase("{advice} or {card}", advice=advice, card=name(other.card))
    take_is_said = taken or (best.kind is Take and other.kind is Take)
    second = warned(other, advice_words(other.knowledge, other.choice, take_is_said))
    return Phrase("{advice}, or {other}", meaning="two moves", advice=advice, other=second)


def wordings(best: Facts, other: Facts, advice: Sequence[Phrase], taken: bool) -> list[Phrase]:
    """Ways to say that either is fine, the fullest first. `advice` are those of `best`."""
    rival = rival_words(other.choice, best.choice)
    if (best.kind, best.card, best.presses) == (other.kind, other.card, other.presses):
        sentence = Phrase("Either is fine: {advice}; {rival} is as good.")
        if best.kind is Take and (best.outs, best.waits) == (other.outs, other.waits):
            sentence = Phrase("Either is fine: {advice}, since after {rival} the same cards fit.")
        return [sentence.fill(advice=each, rival=rival) for each in advice]
    if not any(_settled(best, other)) and (trade := _trade(best, other)):
        return [trade.fill(advice=each, rival=rival) for each in advice]
    moves = [_both(best, other, each, taken) for each in advice]
    explained = Phrase("Either is fine: {moves}, since {why}.")
    return [
        *(explained.fill(moves=each, why=why) for why in _reasons(best, other) for each in moves),
        *(Phrase("Either is fine: {moves}.", moves=each) for each in moves),
    ]
