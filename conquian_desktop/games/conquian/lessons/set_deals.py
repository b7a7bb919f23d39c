"""Fits a lesson's deal for two to a person's house rules, and writes its moves."""

from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.course import Lesson
from conquian_desktop.rules.written import Written, spaced

YOU_PASS, THEY_PASS = ({"seat": seat, "do": "pass"} for seat in range(2))


def take(seat: int, *melds: str, **more: object) -> Written:
    return {"seat": seat, "do": "take", "melds": list(melds), **more}


def give(seat: int, card: str) -> Written:
    return {"seat": seat, "do": "exchange", "card": card}


def takes(move: object) -> bool:
    return isinstance(move, Take)


def fitted(lesson: Lesson, options: Options, exchanged: bool = True) -> Lesson:
    """A hand loses its last cards where fewer are dealt.

    With `exchanged`, any exchange has been made already, and has left these hands.
    """
    yours, theirs = (hand.split()[: options.hand_size] for hand in lesson.hands)
    before = lesson.before
    if options.exchange and exchanged:
        theirs = theirs[: options.hand_size - 1]
        used = {*yours, *theirs, *lesson.stock.split()}
        given, received = next(card for card in GAME.pack if card not in used), yours[-1]
        yours, theirs = [*yours[:-1], given], [*theirs, received]
        gifts = give(0, given), give(1, received)
        before = (*(gifts if lesson.dealer else gifts[::-1]), *before)
    rules = {**vars(options), "players": 2, "upcard": False, "first_to": 0}
    return lesson._replace(hands=(spaced(yours), spaced(theirs)), before=before, options=rules)
