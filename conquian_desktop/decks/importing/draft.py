"""A deck that is being put together in a temporary folder, where it can be seen and changed."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.framing import Framing
from conquian_desktop.decks.errors import UNWRITABLE, explained
from conquian_desktop.decks.importing.found import SLOTS, Found, ImportChoices, missing_notes
from conquian_desktop.decks.importing.ordering import SUIT_ORDER
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.versions import Versions
from conquian_desktop.decks.library import FULL_PACK, Deck
from conquian_desktop.decks.manifest import Manifest
from conquian_desktop.rules.cards import FACES, RANKS
from conquian_desktop.words import tr, tr_n


class Face(NamedTuple):
    """What one card, or the back, shows."""

    origin: str  # the picture's name
    picture: Picture
    indexed: bool = False  # its rank and suit are added in the corners
    full_pack: Picture | None = None  # shown instead when tens are in play
    uncropped: Picture | None = None  # what `picture` was made of, by `framing`
    framing: Framing = Framing()
    chosen: bool = False  # by the player, so it stays when the source is read again


class Version(NamedTuple):
    """All that undo brings back."""

    found: Found
    choices: ImportChoices
    faces: dict[str, Face]
    settled: frozenset[str] = frozenset()  # cards that several files claim, and one was chosen


class DeckDraft:
    def __init__(self, first: Version) -> None:
        with explained(UNWRITABLE, tempfile.gettempdir()):
            self._temporary = tempfile.TemporaryDirectory(
                prefix="conquian-deck-", ignore_cleanup_errors=True
            )
        self.folder = Path(self._temporary.name)
        self._written: dict[Path, Picture] = {}
        self.versions = Versions(first)
        self._write(first)

    def discard(self) -> None:
        self._temporary.cleanup()

    @property
    def now(self) -> Version:
        return self.versions.now

    @property
    def about(self) -> Manifest:
        faces = self.now.faces
        indexed = tuple(card for card in FACES if card in faces and faces[card].indexed)
        return replace(self.now.found.about, add_index=indexed)

    @property
    def disputed(self) -> list[str]:
        return [slot for slot in self.now.found.conflicts if slot not in self.now.settled]

    def step(self, steps: int) -> None:
        self.versions.step(steps)
        self._write(self.now)

    def change(self, version: Version) -> None:
        self._write(version)
        self.versions.add(version)

    def put(self, changes: dict[str, Face | None]) -> None:
        """None leaves a card to the built-in deck."""
        faces = {slot: face for slot, face in (self.now.faces | changes).items() if face}
        self.change(self.now._replace(faces=faces, settled=self.now.settled.union(changes)))

    def swap(self, one: str, other: str) -> None:
        self.put({one: self.now.faces.get(other), other: self.now.faces.get(one)})

    def move_row(self, start: int, end: int) -> None:
        """Moves one suit's pictures to another row. The rows keep their suits."""
        rows = SUIT_ORDER[self.about.suits]
        moved = list(rows)
        moved.insert(end, moved.pop(start))
        pairs = [(to, suit) for to, suit in zip(rows, moved, strict=True) if to != suit]
        self.put({r + to: self.now.faces.get(r + suit) for to, suit in pairs for r in RANKS})

    def read_again(self, version: Version) -> None:
        """The player's own pictures stay, and so does all else if the cards are read as before."""
        now = self.now
        if version.found.used == now.found.used:  # though their outlines may have been corrected
            fresh = {face.origin: face.picture for face in version.faces.values()}
            faces = {
                slot: face._replace(picture=fresh.get(face.origin, face.picture))
                for slot, face in now.faces.items()
            }
            settled = now.settled
        else:
            faces, settled = version.faces, frozenset()
        chosen = {slot: face for slot, face in now.faces.items() if face.chosen}
        self.change(version._replace(faces=faces | chosen, settled=settled.union(chosen)))

    def notes(self) -> list[str]:
        found, faces, suits = self.now.found, self.now.faces, self.about.suits
        notes = [
            *map(str, found.warnings),
            *(found.conflict_note(slot, suits) for slot in self.disputed),
            *(missing_notes([slot for slot in SLOTS if slot not in faces], suits) if faces else ()),
        ] or [tr("Every card, a joker and a back were found.")]
        unused = set(found.spare) - {face.origin for face in faces.values()}
        if unused:
            notes.append(
                tr_n(
                    "{n} picture is left over. To use it, select a card and pick it from the list.",
                    "{n} pictures are left over. To use one, select a card and pick it from the "
                    "list.",
                    len(unused),
                )
            )
        return notes

    def choices(self, slot: str) -> list[str]:
        """The source's pictures, with the likeliest for this card first."""
        claims, spare = self.now.found.claims, self.now.found.spare
        others = [name for each in SLOTS for name in claims.get(each, ())]
        return list(dict.fromkeys([*claims.get(slot, ()), *spare, *others]))

    def art(self) -> CardArt:
        about = self.about
        return CardArt(Deck("", "", about.suits, self.folder, False, add_index=about.add_index))

    def _write(self, version: Version) -> None:
        wanted = {}
        for slot, face in version.faces.items():
            wanted[self.folder / f"{slot}{face.picture.suffix}"] = face.picture
            if face.full_pack:
                wanted[self.folder / FULL_PACK / f"{slot}{face.full_pack.suffix}"] = face.full_pack
        with explained(UNWRITABLE, self.folder):
            for file, picture in list(self._written.items()):
                if wanted.get(file) is not picture:
                    file.unlink(missing_ok=True)
                    del self._written[file]
            for file in wanted.keys() - self._written.keys():
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(wanted[file].data)
                self._written[file] = wanted[file]
