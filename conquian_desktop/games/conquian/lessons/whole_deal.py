"""The last lesson: a whole deal, with a word at each turn."""

from conquian_desktop.games.conquian.lessons.set_deals import fitted
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.legal import take_layouts
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.course import Lesson
from conquian_desktop.rules.game import View
from conquian_desktop.words import Phrase


def _advice(view: View[Table]) -> Phrase:
    table, goal = view.table, view.table.options.goal
    if table.phase is Phase.EXCHANGE:
        return Phrase("First the exchange: give away a card that goes with none of your others.")
    if table.phase is Phase.HIT:
        return Phrase("You were hit, so you must discard. Keep the cards that go together.")
    ways = take_layouts(view)
    if any(sum(way).bit_count() == goal for way in ways):
        return Phrase("This card wins! Meld it with all the cards that you have left.")
    if table.phase is Phase.FORCED:
        return Phrase("You are forced: meld this card, then discard the one that you need least.")
    if ways:
        words = Phrase(
            "You can meld this card. Take it, then discard one that goes with nothing. "
            "You have melded {count} of {goal}."
        )
        return words.fill(count=len(table.melded(view.seat)), goal=goal)
    if table.can_force and view.hand_sizes[table.before(view.seat)]:
        return Phrase("This card fits their meld. Force it on them, and they must discard.")
    return Phrase("This card is of no use to you. Pass it.")


def whole_deal(options: Options) -> Lesson:
    lesson = Lesson(
        GAME,
        Phrase("A whole deal"),
        ("3H 4H QD QS 2C 6S 7S 5C 6C AH", "KS"),
        "5H KD QC 2D JS 4C",
        (),
        Phrase("That was a whole deal, from the first card to the last. You know the game!"),
        id="whole",
        scored=True,
        advice=_advice,
    )
    return fitted(lesson, options, exchanges=True)
