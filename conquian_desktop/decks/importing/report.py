"""What `conquian deck` prints."""

from pathlib import Path
from typing import Any

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.importing.bundles import read_file
from conquian_desktop.decks.importing.cutting import CardsPicture
from conquian_desktop.decks.importing.found import SLOTS, Found
from conquian_desktop.decks.importing.headless import start_qt
from conquian_desktop.decks.importing.scans import unturned
from conquian_desktop.decks.importing.sources import NO_CARD, Source
from conquian_desktop.decks.library import BACK
from conquian_desktop.words import Phrase


def _only_in_window(source: Source, found: Found) -> Phrase:
    """An order is a guess, which somebody has to look at."""
    if source.unreadable:
        return source.unreadable
    if found.scans and len(found.cuts) < 2:
        return NO_CARD.fill(file=source.label)
    return Phrase(
        "No name in {file} tells which card a picture is. The window can import it: drop it "
        "there, and you can check the cards' order.",
        file=source.label,
    )


def deck_report(path: Path) -> dict[str, Any]:
    start_qt()
    try:
        source = Source(path)
        found = source.found
        if found.by_order:
            raise DeckError(_only_in_window(source, found))
        for name in () if source.sheet else (*found.used.values(), *found.full_pack.values()):
            source.picture(name, found.cuts.get(name), found.trims(name))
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


def outlines_report(path: Path) -> dict[str, Any]:
    """Each card's corners in pixels, clockwise from the card's own top left."""
    start_qt()
    try:
        page = CardsPicture(read_file(path, path.name), path.name)
        scan = page.scan()
    except DeckError as error:
        return {"ok": False, "error": str(error)}
    width, height = page.size.width(), page.size.height()
    cards = [
        [[round(x * width), round(y * height)] for x, y in unturned(card, scan.turns)]
        for card in scan.cards()
    ]
    return {"ok": True, "cards": cards}
