"""What a Konkan player can do now, and how near each seat is to going down, in words."""

from conquian_desktop.games.konkan.rules.laying import ends
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.table import Phase
from conquian_desktop.games.konkan.table.openings import best_opening, opening_of
from conquian_desktop.games.konkan.table.pickups import pickups
from conquian_desktop.games.konkan.table.turn import Turn
from conquian_desktop.games.table.draft import Assistance
from conquian_desktop.rules.cards import Cards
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


def _before_laying(turn: Turn, assistance: Assistance) -> Phrase:
    table, hand = turn.table, turn.hand
    if assistance is Assistance.REAL:
        return Phrase("Lay what you wish, then discard.")
    if turn.view.seat in table.down:
        melds = any(0 < way.count < len(hand) for way in turn.packings(hand))
        if melds or any(ends(meld, turn.most_jokers).intersection(hand) for meld in table.melds):
            return Phrase("You can lay a meld, or add to any on the table. Then discard.")
    elif turn.view.seat not in table.asking and best_opening(turn).enough:
        return Phrase("You can go down now, or discard and keep your melds for later.")
    return Phrase("Now discard: move a card from your hand to “Discard here”.")


def prompt(turn: Turn, assistance: Assistance) -> Phrase:
    table = turn.table
    if table.phase is Phase.FIRST:
        return Phrase("You start with an extra card: move one to the pile, to discard it.")
    if table.phase is Phase.TURN and not turn.picked:
        if assistance is Assistance.REAL or turn.view.seat in table.asking or pickups(turn.view):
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
        return Phrase("Lay more if you wish, then discard.")
    return _before_laying(turn, assistance)


def progress(turn: Turn, seat: int, groups: tuple[Cards, ...], assistance: Assistance) -> Phrase:
    table, own = turn.table, seat == turn.view.seat
    if seat in table.standing.out:
        return Phrase("Knocked out")
    if opened := table.openings[seat]:
        yours = Phrase("Down with {points}", meaning="you")
        return (yours if own else Phrase("Down with {points}")).fill(points=opened)
    if seat in table.down or seat in table.asking:
        return Phrase("Down") if seat in table.down else Phrase("Asking for konkan")
    if not own or table.outcome:
        return Phrase("Not down")
    opening = opening_of(turn, groups)
    if assistance is not Assistance.REAL:
        opening = max(opening, best_opening(turn), key=lambda each: (each.enough, each.value))
    lacks_run = opening.value >= table.opening and not opening.enough
    words = Phrase("{count} of {goal}, no run") if lacks_run else Phrase("{count} of {goal}")
    return words.fill(count=opening.value, goal=table.opening)
