"""What a Konkan player can do now, in a sentence."""

from conquian_desktop.games.konkan.rules.laying import ends, opens
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.konkan.table.pickups import pickups
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.words import Phrase


def obstacle(turn: Turn) -> Phrase | None:
    """Why no discard could end the turn as it stands."""
    sentence = None
    for card in dict.fromkeys(turn.hand):
        try:
            check_play(turn.table, turn.view.hand, turn.play(card))
        except Refusal as refusal:
            sentence = refusal.sentence
        else:
            return None
    return sentence


def _before_laying(turn: Turn) -> Phrase:
    table, hand = turn.table, turn.hand
    ways = [way for way in packings(hand, table.options.low_ace) if 0 < way.count < len(hand)]
    if turn.view.seat in table.down:
        if len(hand) > 1 and (ways or any(ends(meld).intersection(hand) for meld in table.melds)):
            return Phrase("You can lay a meld, or add to any on the table. Then discard.")
    elif turn.view.seat not in table.asking and any(opens(table, way) for way in ways):
        return Phrase("You can go down: press Lay down, or lay your melds one by one. Or discard.")
    return Phrase("Now drag a card from your hand to “Discard here”.")


def prompt(turn: Turn) -> Phrase:
    table = turn.table
    if table.phase is Phase.FIRST:
        return Phrase("You start with an extra card: drag one to the pile, to discard it.")
    if table.phase is Phase.TURN and not turn.picked:
        if turn.view.seat in table.asking or pickups(turn.view):
            return Phrase("Draw from the stock, or pick up the top discard.")
        return Phrase("Draw a card from the stock.")
    if turn.ask and not turn.new:
        return Phrase(
            "Discard to ask for konkan: you may then pick up any discard, but lay nothing "
            "less than a konkan. Reset takes it back."
        )
    if not turn.all_melds:
        return Phrase("Add cards until every meld has at least three.")
    if cause := obstacle(turn):
        return Phrase("{cause} Lay more, or press Reset to take it all back.", cause=cause)
    if len(turn.hand) == 1:
        return Phrase("Discard your last card to go out.")
    if turn.new or turn.changes:
        return Phrase("Lay more if you can, then drag a card to the pile, to discard it.")
    return _before_laying(turn)
