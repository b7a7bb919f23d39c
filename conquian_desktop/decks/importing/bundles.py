"""The files of a folder or a zip, listed and read alike. Nothing is ever unpacked to disk."""

import lzma
import os
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from conquian_desktop.decks.errors import UNREADABLE, DeckError, explained
from conquian_desktop.decks.importing.limits import check_bytes, check_files
from conquian_desktop.decks.importing.zip_names import names_of
from conquian_desktop.words import Phrase

_LEAVES = Phrase("{entry} in {file} leads outside the deck's folder.")
_ENCRYPTED = 0x1  # a zip entry's flag
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError)


def is_litter(name: str) -> bool:
    """What file managers leave beside the real files."""
    return any(part.startswith(".") or part == "__MACOSX" for part in name.split("/"))


def read_file(file: Path, name: str) -> bytes:
    with explained(UNREADABLE, name):
        check_bytes(file.stat().st_size, name)
        if not file.is_file():
            raise DeckError(Phrase("{file} is not an ordinary file.", file=name))
        return file.read_bytes()


class Folder:
    def __init__(self, path: Path, only: Collection[str] = ()) -> None:
        """`only` names the files and subfolders to take, if not all."""
        self._path = path.resolve()
        self.title = self._path.name
        self.names: list[str] = []
        waiting, folders = [self._path], 0
        while waiting:
            folder = waiting.pop()
            with explained(UNREADABLE, folder.name), os.scandir(folder) as entries:
                for entry in entries:
                    if only and folder == self._path and entry.name not in only:
                        continue
                    if not entry.is_dir(follow_symlinks=False):
                        self.names.append(Path(entry).relative_to(self._path).as_posix())
                    elif not entry.name.startswith("."):
                        waiting.append(Path(entry))
                        folders += 1
                    check_files(max(len(self.names), folders), self.title)
        self.names.sort()

    def read(self, name: str) -> bytes:
        file = Path(os.path.realpath(self._path / name))
        if not file.is_relative_to(self._path):
            raise DeckError(_LEAVES.fill(entry=name, file=self.title))
        return read_file(file, name)


class LoneFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self.title = path.stem
        self.names = [path.name]

    def read(self, name: str) -> bytes:
        return read_file(self._path, name)


class Zip:
    """A zip file's contents, read within the import's limits."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.title = path.stem
        with self._opened(path.name) as archive:
            entries = list(zip(names_of(archive.infolist()), archive.infolist(), strict=True))
        self._entries: dict[str, zipfile.ZipInfo] = {}
        for name, _ in entries:
            if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
                raise DeckError(_LEAVES.fill(entry=name, file=path.name))
        files = [(name, entry) for name, entry in entries if name and not name.endswith("/")]
        check_files(len(files), path.name)
        check_bytes(sum(entry.file_size for _, entry in files), path.name)
        for written, entry in files:
            tidy, copies = PurePosixPath(written), 1
            unique = str(tidy)
            while unique in self._entries:  # a zip may hold two files of one name
                copies += 1
                unique = str(tidy.parent / f"{tidy.stem} ({copies}){tidy.suffix}")
            self._entries[unique] = entry
        self.names = sorted(self._entries)

    @contextmanager
    def _opened(self, file: str) -> Iterator[zipfile.ZipFile]:
        try:
            with explained(UNREADABLE, file), zipfile.ZipFile(self._path) as archive:
                yield archive
        except _ZIP_FAULTS as error:
            broken = Phrase("{file} is damaged or incomplete, and can't be unzipped.")
            raise DeckError(broken.fill(file=file)) from error
        except NotImplementedError as error:
            unknown = Phrase("{file} is packed in an unusual way. Unzip it and import the folder.")
            raise DeckError(unknown.fill(file=self._path.name)) from error

    def read(self, name: str) -> bytes:
        entry = self._entries[name]
        check_bytes(entry.file_size, name)
        if entry.flag_bits & _ENCRYPTED:
            locked = Phrase("{file} needs a password. Unzip it and import the folder.")
            raise DeckError(locked.fill(file=self._path.name))
        with self._opened(f"{self._path.name}/{name}") as archive, archive.open(entry) as file:
            # With a length, so that an entry which lies about its size is not unpacked whole.
            return file.read(entry.file_size + 1)


Bundle = Folder | LoneFile | Zip

Location = Path | tuple[Path, ...]  # a folder or a file, or several that were chosen in one folder


def open_bundle(path: Location) -> Bundle:
    if isinstance(path, tuple):
        return Folder(path[0].parent, {each.name for each in path})
    with explained(UNREADABLE, path.name):
        path.stat()
        if path.is_dir():
            return Folder(path)
        zipped = path.is_file() and (path.suffix.lower() == ".zip" or head_of(path)[:2] == b"PK")
    return Zip(path) if zipped else LoneFile(path)


def head_of(file: Path) -> bytes:
    with file.open("rb") as opened:
        return opened.read(1024)
