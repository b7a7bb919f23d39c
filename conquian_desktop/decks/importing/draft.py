"""A deck that is being put together in a temporary folder, where it can be seen and changed."""

from __future__ import annotations

import tempfile
from dataclasses import replace
from pathlib import Path

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.errors import UNWRITABLE, explained
from conquian_desktop.decks.importing.found import SLOTS, Found, missing_note
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.library import BACK, FULL_PACK, Deck, pictures_in


class DeckDraft:
    def __init__(self, found: Found) -> None:
        self.found = found
        self.about = found.about
        self.origins: dict[str, str] = {}  # the name of the picture that each card now has
        self.disputed = set(found.conflicts)  # until the player has chosen
        with explained(UNWRITABLE, tempfile.gettempdir()):
            self._temporary = tempfile.TemporaryDirectory(
                prefix="conquian-deck-", ignore_cleanup_errors=True
            )
        self.folder = Path(self._temporary.name)

    def discard(self) -> None:
        self._temporary.cleanup()

    def put(self, slot: str, origin: str, picture: Picture | None) -> None:
        """None leaves the card to the built-in deck."""
        with explained(UNWRITABLE, self.folder):
            for place in (self.folder, self.folder / FULL_PACK):
                if old := pictures_in(place).get(slot):
                    old.unlink()
        self.origins.pop(slot, None)
        if picture:
            _write(self.folder, slot, picture)
            self.origins[slot] = origin

    def put_in_full_pack(self, card: str, picture: Picture) -> None:
        _write(self.folder / FULL_PACK, card, picture)

    def set_index(self, slot: str, wanted: bool) -> None:
        others = [card for card in self.about.add_index if card != slot]
        self.about = replace(self.about, add_index=(*others, *[slot] * (wanted and slot != BACK)))

    @property
    def missing(self) -> list[str]:
        return [slot for slot in SLOTS if slot not in self.origins]

    def notes(self) -> list[str]:
        found, suits = self.found, self.about.suits
        return [
            *map(str, found.warnings),
            *(found.conflict_note(slot, suits) for slot in SLOTS if slot in self.disputed),
            *([missing_note(self.missing, suits)] if self.missing else []),
        ]

    def choices(self, slot: str) -> list[str]:
        """The source's pictures, with the likeliest for this card first."""
        claims = self.found.claims
        others = [name for each in SLOTS for name in claims.get(each, ())]
        return list(dict.fromkeys([*claims.get(slot, ()), *self.found.spare, *others]))

    def art(self) -> CardArt:
        about = self.about
        return CardArt(Deck("", "", about.suits, self.folder, False, add_index=about.add_index))


def _write(folder: Path, slot: str, picture: Picture) -> None:
    with explained(UNWRITABLE, folder):
        folder.mkdir(exist_ok=True)
        (folder / f"{slot}{picture.suffix}").write_bytes(picture.data)
