"""A deck that is being put together in a temporary folder, where it can be seen and changed."""

import tempfile
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.framing import Framing
from conquian_desktop.decks.errors import UNWRITABLE, explained
from conquian_desktop.decks.importing.found import SLOTS, Found, ImportChoices, missing_notes
from conquian_desktop.decks.importing.ordering import SUIT_ORDER, Run
from conquian_desktop.decks.importing.pictures import Picture
from conquian_desktop.decks.importing.versions import Versions
from conquian_desktop.decks.library import BACK, FULL_PACK, Deck
from conquian_desktop.decks.manifest import Manifest
from conquian_desktop.rules.cards import FACES, JOKER, RANKS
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
    rows_moved: tuple[Run, ...] = ()  # in place of the runs that were found


class DeckDraft:
    """The faces as they stand, written out so that they can be drawn, with undo."""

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
        moves, now = dict(zip(moved, rows, strict=True)), self.now
        faces = {
            slot if slot in (JOKER, BACK) else slot[0] + moves[slot[1]]: face
            for slot, face in now.faces.items()
        }
        changed = [rank + suit for suit in rows if moves[suit] != suit for rank in RANKS]
        runs = tuple(run.with_suits(moves) for run in self._runs)
        self.change(now._replace(faces=faces, settled=now.settled.union(changed), rows_moved=runs))

    @property
    def _runs(self) -> tuple[Run, ...]:
        return self.now.rows_moved or self.now.found.runs

    def run_of(self, slot: str) -> Run | None:
        return next((run for run in self._runs if slot in run.slots), None)

    def next_in_run(self, slot: str) -> str:
        """The picture that would move up into the last place of this card's run, if any."""
        run, faces = self.run_of(slot) or Run(()), self.now.faces
        placed = {faces[each].origin for each in run.slots if each in faces}
        return next((name for name in run.beyond if name not in placed), "")

    def shift(self, slot: str, places: int, incoming: Face | None = None) -> None:
        """Moves this card and those after it by one place: on for 1, and back for -1.

        `incoming` is the face of `next_in_run`.
        """
        faces, run = self.now.faces, self.run_of(slot)
        if not run:
            return
        at = run.slots.index(slot)
        if not self.now.found.by_order:  # each suit is numbered alike, and a ring
            rings = [each.slots[at:] for each in self._runs]
            self.put(
                {
                    to: faces.get(ring[(n - places) % len(ring)])
                    for ring in rings
                    for n, to in enumerate(ring)
                }
            )
            return
        slots = run.slots[at:]
        moving = [faces.get(each) for each in slots]
        if places > 0:  # as far as the first gap, which takes up the shift
            moving = [None, *moving[: [*moving, None].index(None)]]
            self.put(dict(zip(slots, moving, strict=False)))
        else:  # if the next picture was taken for the joker or the back, this one is the likelier
            taken = {
                each: moving[0]
                for each in (JOKER, BACK)
                if incoming and faces.get(each) == incoming
            }
            self.put(taken | dict(zip(slots, [*moving[1:], incoming], strict=True)))

    def read_again(self, version: Version) -> None:
        """The player's own pictures stay, and so does all else if the cards are read as before."""
        now = self.now
        if version.found.used == now.found.used:  # though their outlines may have been corrected
            fresh = {face.origin: face.picture for face in version.faces.values()}
            faces = {
                slot: face._replace(picture=fresh.get(face.origin, face.picture))
                for slot, face in now.faces.items()
            }
            settled, version = now.settled, version._replace(rows_moved=now.rows_moved)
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
