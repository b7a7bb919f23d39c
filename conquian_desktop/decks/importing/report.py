"""What `conquian deck PATH` prints."""

from pathlib import Path
from typing import Any

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.found import SLOTS
from conquian_desktop.decks.importing.headless import start_qt
from conquian_desktop.decks.importing.sources import Source
from conquian_desktop.decks.library import BACK


def deck_report(path: Path) -> dict[str, Any]:
    start_qt()
    try:
        source = Source(path)
        found = source.found
        for name in () if source.sheet else (*found.used.values(), *found.full_pack.values()):
            source.picture(name)
    except DeckError as error:
        return {"ok": False, "error": str(error)}
    suits = found.about.suits
    return {
        "ok": True,
        "name": found.about.name,
        "suits": suits,
        "faces": {card: name for card, name in found.used.items() if card != BACK},
        "back": found.used.get(BACK),
        "ignored": found.ignored,
        "missing": [slot for slot in SLOTS if slot not in found.claims],
        "conflicts": found.conflicts,
        "warnings": [
            *map(str, found.warnings),
            *(found.conflict_note(slot, suits) for slot in found.conflicts),
        ],
    }
