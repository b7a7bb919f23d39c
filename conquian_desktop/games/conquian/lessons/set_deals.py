"""Fits a lesson's deal for two to a person's house rules, and writes its moves."""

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


def fitted(lesson: Lesson, options: Options, exchanges: bool = False) -> Lesson:
    """A hand loses its last cards where fewer are dealt. Only with `exchanges` is there one."""
    hands = tuple(spaced(hand.split()[: options.hand_size]) for hand in lesson.hands)
    rules = {"players": 2, "upcard": False, "first_to": 0}
    rules["exchange"] = exchanges and options.exchange
    return lesson._replace(hands=hands, options={**vars(options), **rules})
