"""How the characters take what happens. They answer only steps that everybody has seen."""

from collections.abc import Collection
from zlib import crc32

from conquian_desktop.games.table.narration import Event, MoveStep
from conquian_desktop.presentation.table.character_lines import LINES
from conquian_desktop.presentation.table.story import character_of
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.words import Phrase

_FACE_LASTS, _LINE_LASTS = 3, 4  # steps
_ONE_IN = 3  # of the blows and wins that could draw a line


def _side_of(table: TableState, seat: int) -> tuple[int, ...]:
    return next(side for side in table.mode.match.sitting.sides if seat in side)


def _suffers(table: TableState, step: MoveStep, seat: int) -> bool:
    is_rival = step.seat not in _side_of(table, seat)
    return is_rival and step.event is not Event.GAIN and step.against in (None, seat)


def expression_of(table: TableState, seat: int, feared: Collection[int]) -> str:
    """`feared` are the seats that are near to winning."""
    side = _side_of(table, seat)
    for step in reversed(table.playback.shown[-_FACE_LASTS:]):
        if step.event and step.seat in side:
            return "pleased"
        if step.event and _suffers(table, step, seat):
            return "sad"
    return "worried" if any(other not in side for other in feared) else ""


def _line_for(table: TableState, step: MoveStep, number: int) -> dict[int, Phrase]:
    """Whether anybody speaks, and who, follows from public figures, so an undo repeats it."""
    match, public = table.mode.match, table.draft.view.table
    roll = crc32(f"{number}/{public.dealer}/{public.standing}/{step.seat}".encode())
    speakers = [
        seat
        for seat in range(len(match.seats))
        if seat not in (*match.people, *public.standing.out)
        and (seat == step.seat or _suffers(table, step, seat))
    ]
    if roll % _ONE_IN or not speakers:
        return {}
    seat = speakers[roll // _ONE_IN % len(speakers)]
    lines, is_own = LINES[character_of(match.notes, seat)], seat == step.seat
    if step.event is Event.WIN:
        return {seat: lines.wins if is_own else lines.loses}
    return {seat: lines.strikes if is_own else lines.is_struck}


def latest_line(table: TableState) -> dict[int, Phrase]:
    """By the seat that says it. A deal has one line at most while it runs, and one at its end."""
    shown = table.playback.shown
    if not (shown and table.mode.shows_result):
        return {}
    if shown[-1].event is Event.WIN:
        return _line_for(table, shown[-1], len(shown))
    for number, step in enumerate(shown):
        if step.event is Event.BLOW and (line := _line_for(table, step, number)):
            return line if len(shown) - number <= _LINE_LASTS else {}
    return {}
