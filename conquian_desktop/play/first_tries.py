"""What a person first tried at each choice, which an undo or the coach's stop doesn't erase."""

import json
import zlib
from collections.abc import Iterator

from conquian_desktop.rules.game import Move
from conquian_desktop.rules.refusal import Refusal
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.storage.records import Record

HINTED: Written = {"hinted": True}  # in place of a move: the hint came before any try


def _positions(sitting: Sitting, deal: int) -> Iterator[str]:
    """A name for each position of a deal, which differs once an undo has led another way."""
    line = 0
    yield "0"
    for made, move in enumerate(sitting.deals[deal].moves, 1):
        written = json.dumps(sitting.game.write_move(move), sort_keys=True)
        line = zlib.crc32(written.encode(), line)
        yield f"{made}/{line:08x}"


def note_first(record: Record, tried: Written) -> None:
    """Note a move, or HINTED, for the record's last position, unless that has one already."""
    deal = len(record.sitting.deals) - 1
    *_, position = _positions(record.sitting, deal)
    record.notes.first_tries.setdefault(deal, {}).setdefault(position, tried)
    record.notes.helped.add(deal)


def first_tries(record: Record, deal: int) -> dict[int, Move | None]:
    """By a move's index, another that was tried first, or None if the choice doesn't count."""
    sitting, noted = record.sitting, record.notes.first_tries.get(deal)
    if not noted:
        return {}
    game, found = sitting.game, dict[int, Move | None]()
    steps = zip(
        _positions(sitting, deal), sitting.states(deal), sitting.deals[deal].moves, strict=False
    )
    for index, (position, state, made) in enumerate(steps):
        if position not in noted:
            continue
        try:
            tried = game.read_move(noted[position], sitting.options)
            game.apply(state, tried)
        except (Refusal, KeyError):  # a hint, or a note that is damaged
            found[index] = None
        else:
            if not game.same_move(tried, made):
                found[index] = tried
    return found
