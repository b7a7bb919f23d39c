"""The last lesson: a whole round, with a word at each turn."""

from conquian_desktop.games.course import Lesson
from conquian_desktop.games.konkan.lessons.set_deals import fitted
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.laying import ends, opens
from conquian_desktop.games.konkan.rules.options import PARTNERS_TABLE, Options
from conquian_desktop.games.konkan.rules.solver import packings
from conquian_desktop.games.konkan.rules.table import Phase, Table
from conquian_desktop.games.konkan.table.pickups import pickups
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase

# The deal favours the learner. The middle one of the other hands is a partner's.
_OTHERS = (
    "2H 5H 9H QH 2S 7S TS KS AD 4D 7D JD 3C 6C",
    "",
    "AH 4H 7H TH 3S 6S 9S QS 2D 5D 8D QD 4C JC",
)
_DRAWS = ("QC 7C KC KS", "8C TC JC 8H", "AC 3H 9C 7S", "6D 5C TD 9H", "9C 4C 5C 3S", "TC JD QC KH")


def _advice(view: View[Table]) -> Phrase:
    table, hand, options = view.table, view.hand, view.table.options
    if table.phase is Phase.FIRST:
        return Phrase("You begin, with one card extra. Discard one that goes with nothing.")
    if table.phase is Phase.TURN:
        if pickups(view):
            return Phrase("The top discard makes a meld for you. Pick it up, lay it, and discard.")
        return Phrase("You can't lay the top discard in a new meld, so draw from the stock.")
    found = packings(hand, options.low_ace, most_jokers=options.jokers_in_meld)
    ways = [way for way in found if 0 < way.count < len(hand)]
    if view.seat not in table.down:
        if view.seat not in table.asking and any(opens(table, way) for way in ways):
            return Phrase("You have enough to go down. Lay your melds, then discard.")
        words = Phrase(
            "You need {opening} points in melds to go down. Keep the cards that go together, and "
            "discard one that goes with nothing."
        )
        return words.fill(opening=table.opening)
    fits = any(ends(meld, options.jokers_in_meld).intersection(hand) for meld in table.melds)
    if len(hand) > 1 and (ways or fits):
        return Phrase("Lay a new meld, or lay off on one that is on the table. Then discard.")
    return Phrase("Nothing fits for now. Discard your dearest card that goes with nothing.")


def whole_round(options: Options) -> Lesson:
    seats = PARTNERS_TABLE if options.partners else 2
    lesson = Lesson(
        GAME,
        Phrase("A whole round"),
        (f"TH JH QH KC KD 4S 5S 6S 8C 8D 2C 3D 9S {JOKER} 6H", *_OTHERS[: seats - 1]),
        " ".join(card for turn in _DRAWS for card in turn.split()[-seats:]),
        (),
        Phrase("That was a whole round, from the first card to the score. You know the game!"),
        dealer=seats - 1,
        id="whole",
        scored=True,
        advice=_advice,
    )
    return fitted(lesson, options, opens=True)
