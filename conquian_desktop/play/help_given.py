"""The deals whose cards a person has had help with, or has seen before.

These are remembered by their cards, so no other way of dealing them again forgets it.
"""

from conquian_desktop.storage.copies import cards_id
from conquian_desktop.storage.progress import Progress
from conquian_desktop.storage.records import Record

_SECTION = "known_deals"
_HELPED, _SEEN = "helped", "seen"
_MOST_KEPT = 1000


def note_help(progress: Progress, record: Record) -> None:
    """The record's last deal has had a hint or an undo, or is played with its cards known."""
    if progress.get(_SECTION, key := cards_id(record, -1)) != _HELPED:
        _put(progress, {key: _HELPED})


def note_seen(progress: Progress, record: Record) -> None:
    """The person chose the record's last deal, by its number or from a file."""
    if new := {key: _SEEN for key in _keys(record) if not progress.get(_SECTION, key)}:
        _put(progress, new)


def had_help(progress: Progress, record: Record) -> bool:
    return bool(progress.get(_SECTION, cards_id(record, -1)) == _HELPED)


def has_seen(progress: Progress, record: Record) -> bool:
    return any(progress.get(_SECTION, key) for key in _keys(record))


def _keys(record: Record) -> list[str]:
    """The number too, since it gives much the same cards under other house rules."""
    number = record.notes.numbers.get(len(record.sitting.deals) - 1)
    return [cards_id(record, -1), *([f"{record.sitting.game.name}/{number}"] if number else [])]


def _put(progress: Progress, marks: dict[str, str]) -> None:
    oldest = list(progress.section(_SECTION))[:-_MOST_KEPT]
    progress.update({_SECTION: {**dict.fromkeys(oldest), **marks}})
