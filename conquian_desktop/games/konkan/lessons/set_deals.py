"""Fits a lesson's deal to a person's house rules, and writes its moves."""

from conquian_desktop.games.course import Lesson
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import HAND_SIZE, PARTNERS_TABLE, Options
from conquian_desktop.rules.written import Written

USUAL_OPENING = 51


def draw(seat: int) -> Written:
    return {"seat": seat, "do": "draw"}


YOU_DRAW, THEY_DRAW = draw(0), draw(1)


def play(seat: int, discard: str, *steps: str | tuple[str, int], **more: object) -> Written:
    written = [{"meld": s} if isinstance(s, str) else {"meld": s[0], "on": s[1]} for s in steps]
    return {"seat": seat, "do": "play", "steps": written, "discard": discard, **more}


def draws(move: object) -> bool:
    return isinstance(move, Draw)


def discard_of(move: object) -> str:
    """The empty string, unless the move is a discard and nothing else."""
    return move.discard if isinstance(move, Play) and not move.steps else ""


def lays_everything(move: object) -> bool:
    return isinstance(move, Play) and sum(len(step.meld) for step in move.steps) == HAND_SIZE


def fitted(lesson: Lesson, options: Options, opens: bool = False) -> Lesson:
    """Unless it is about the opening (`opens`), the usual one serves for those who are down."""
    seats = len(lesson.hands)
    rules = {**vars(options), "players": seats, "partners": seats == PARTNERS_TABLE}
    if not opens:
        rules |= {"opening": min(options.opening, USUAL_OPENING), "rising_opening": False}
    return lesson._replace(options={**rules, **lesson.options})
