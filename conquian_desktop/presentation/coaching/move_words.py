"""A move that could be made, and its chances, in a few words."""

from functools import reduce

from conquian_desktop.games.bots.bot import Chances
from conquian_desktop.games.table.draft import Draft
from conquian_desktop.games.table.piles import PILE, Kind
from conquian_desktop.rules.cards import Cards, without
from conquian_desktop.rules.game import Game, Move
from conquian_desktop.words import Phrase, Plural
from conquian_desktop.words.cards import CardList, CardName

_MOST_NAMED = 6  # cards; more are only counted

# How a move ends, by the verb that a record gives it.
_ENDINGS = {
    "exchange": Phrase("Give {card}.", meaning="name of a move"),
    "pass": Phrase("Pass {card}.", meaning="name of a move"),
    "force": Phrase("Force {card}.", meaning="name of a move"),
    "draw": Phrase("Draw a card.", meaning="name of a move"),
}


def in_a_row(*sentences: Phrase) -> Phrase:
    return reduce(lambda one, other: Phrase("{one} {other}", one=one, other=other), sentences)


def _melded(draft: Draft) -> Cards:
    melds = (pile.cards for pile in draft.piles() if pile.zone.kind is Kind.MELD)
    return tuple(card for meld in melds for card in meld if card)


def move_title(game: Game, turn: Draft, move: Move) -> Phrase:
    """`turn` is the draft with which the move begins."""
    written, parts = game.write_move(move), []
    verb, card = written["do"], written.get("discard") or written.get("card")
    if verb == "take" and card is None:
        return Phrase("Meld the card and win.", meaning="name of a move")
    if verb in ("pass", "force"):
        card = next(pile.cards[-1] for pile in turn.piles() if pile.zone == PILE)
    if written.get("pickup"):
        parts.append(Phrase("Pick up the discard.", meaning="name of a move"))
    if written.get("ask"):
        parts.append(Phrase("Ask for konkan.", meaning="name of a move"))
    before, after = _melded(turn), _melded(turn.preview(move)[0])
    laid = without(after, before)
    if len(laid) > _MOST_NAMED:
        parts.append(Plural("Lay {n} card.", "Lay {n} cards.", len(laid)))
    elif laid:
        parts.append(Phrase("Lay {cards}.", meaning="name of a move", cards=CardList(laid)))
    if freed := without(before, after):
        parts.append(Phrase("Take {cards}.", meaning="name of a move", cards=CardList(freed)))
    ending = _ENDINGS.get(verb) or Phrase("Discard {card}.", meaning="name of a move")
    if "hit" in written:
        ending = Phrase("Hit with {card}.", meaning="name of a move")
    return in_a_row(*parts, ending.fill(card=CardName(card)) if card else ending)


def percent(share: float, like: Chances, sign: str = "") -> str:
    """One round moves a match so little that its chances need a decimal."""
    return f"{share:{sign}.{int(like.points is not None)}%}".replace("-", "−")


def _as_shown(chances: Chances) -> Chances:
    """Win, draw and loss in whole percents that make 100, so that a reader's sums come out."""
    if chances.loss is None:
        return chances._replace(win=round(chances.win, 3))
    win = round(100 * chances.win)  # as a reason rounds it; the draw takes what is left
    loss = min(round(100 * chances.loss), 100 - win)
    return Chances(win / 100, (100 - win - loss) / 100, loss / 100)


def change_figure(before: Chances, after: Chances) -> str:
    return percent(_as_shown(after).value - _as_shown(before).value, after, "+z")


def chances_words(chances: Chances) -> Phrase:
    chances = _as_shown(chances)
    win = percent(chances.win, chances)
    if chances.points is not None:
        points = f"{round(chances.points):+}".replace("-", "−")
        return Phrase("Match {win}, points {points}", win=win, points=points)
    draw, loss = (percent(share or 0, chances) for share in (chances.draw, chances.loss))
    return Phrase("Win {win}, draw {draw}, loss {loss}", win=win, draw=draw, loss=loss)


def cost_words(played: Chances, best: Chances) -> Phrase:
    played, best = _as_shown(played), _as_shown(best)
    cost = percent(max(best.value - played.value, 0), best)
    if cost == percent(0, best):
        return Phrase("It costs next to nothing.")
    if played.points is None or best.points is None:
        return Phrase(
            "Cost: {cost} (win {win}, loss {loss})",
            cost=cost,
            win=percent(played.win - best.win, best, "+z"),
            loss=percent((played.loss or 0) - (best.loss or 0), best, "+z"),
        )
    if (points := round(played.points - best.points)) > 0:
        return Plural(
            "Cost: {cost} of the match, and {n} point",
            "Cost: {cost} of the match, and {n} points",
            points,
            cost=cost,
        )
    return Phrase("Cost: {cost} of the match", cost=cost)
