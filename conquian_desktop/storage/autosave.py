"""A game in play, saved after every move, with the save before it kept as a spare."""

from pathlib import Path

from conquian_desktop.storage import json_text
from conquian_desktop.storage.checksum import fails_checksum, with_checksum
from conquian_desktop.storage.files import StoredFile, remove_drafts, remove_file, write_whole
from conquian_desktop.storage.records import (
    BadRecord,
    NewerRecord,
    Record,
    parse_record,
    record_bytes,
)
from conquian_desktop.words import Phrase


def saved_bytes(record: Record) -> bytes:
    return with_checksum(record_bytes(record))


class Autosave(StoredFile):
    """One save file and its spare."""

    def __init__(self, folder: Path, name: str = "autosave") -> None:
        self.path = folder / f"{name}.json"
        self._spare = folder / f"{name}.previous.json"
        self._saved = b""
        self._game: str | None = None  # the id of the one that was last saved

    def load(self) -> tuple[Record | None, Phrase | None]:
        """The last good save, and what the player should be told about it."""
        notice = None
        remove_drafts(self.path)
        for path in (self.path, self._spare):
            try:
                data = json_text.read_bytes(path)
                record = parse_record(data, resuming=True)
                if fails_checksum(data):
                    raise BadRecord(Phrase("It doesn't match its checksum."))
            except FileNotFoundError:
                continue
            except NewerRecord:
                self.writable = False
                newer = Phrase("{file} is from a newer version, so changes to it won't be saved.")
                return None, newer.fill(file=path.name)
            except BadRecord as bad:
                damaged = Phrase("Your saved game was damaged, and is kept as {file}. {cause}")
                notice = damaged.fill(file=self._set_aside(path).name, cause=bad.with_place)
            else:
                self._saved = data if path == self.path else b""
                self._game = record.notes.id
                return record, notice
        return None, notice

    def save(self, record: Record) -> None:
        self.write(saved_bytes(record), record.notes.id)

    def write(self, data: bytes, game_id: str) -> None:
        """Store a record's `saved_bytes`, which another thread may have made."""
        if self.writable and data != self._saved:
            write_whole(self.path, data, keep_old_as=self._spare)
            if game_id != self._game:  # the save before is no spare for another game
                write_whole(self._spare, data)
            self._saved, self._game = data, game_id

    def remove(self) -> None:
        """Forget the game. The spare goes first, so that a kill can't bring back an older save."""
        if self.writable:
            self._saved, self._game = b"", None
            for path in (self._spare, self.path):
                remove_file(path)
