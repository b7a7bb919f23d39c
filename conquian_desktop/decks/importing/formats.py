"""Which files are pictures, and what to say of those that can't be read."""

from functools import cache
from pathlib import PurePosixPath

from PySide6.QtGui import QImageReader

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.library import PICTURE_SUFFIXES
from conquian_desktop.words import Phrase, Plural

_HEIC = dict.fromkeys((".heic", ".heif", ".hif"), "HEIC")
# Read only where Qt's plugin for them loads: HEIC on a Mac, and TIFF nearly everywhere.
_OPTIONAL = {".tif": "TIFF", ".tiff": "TIFF", **_HEIC}
READABLE_SUFFIXES = (*PICTURE_SUFFIXES, ".jfif", ".jpe")  # everywhere, as the self-test checks
# A deck stores only PICTURE_SUFFIXES, so the others are converted.
BEST_FIRST = (*READABLE_SUFFIXES, *_OPTIONAL)

_FROM_CAMERAS = {
    **_OPTIONAL,
    **dict.fromkeys((".dng", ".cr2", ".cr3", ".nef", ".arw", ".raf", ".orf", ".rw2"), "RAW"),
    ".avif": "AVIF",
    ".jxl": "JPEG XL",
    ".jp2": "JPEG 2000",
}
_FROM_EDITORS = {f".{name.lower()}": name for name in ("PDF", "PSD", "XCF", "EPS", "AI")}
_UNREADABLE = _FROM_CAMERAS | _FROM_EDITORS
KNOWN_SUFFIXES = (*READABLE_SUFFIXES, *_UNREADABLE)

# Marks near the start of a file, since a phone's HEIC is often just renamed to .jpg.
_MARKS = {
    **dict.fromkeys((b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1"), "HEIC"),
    b"ftypavif": "AVIF",
    b"JXL \r\n": "JPEG XL",
    b"%PDF": "PDF",
    b"8BPS": "PSD",
}
_ONE = Phrase(
    "{file} is in the {format} format, which can't be read here. Open it in another program, "
    "save it as JPEG or PNG, and import that."
)


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


@cache
def optional_formats() -> frozenset[str]:
    """The names of those that Qt can read on this system."""
    known = {bytes(kind.data()).decode().upper() for kind in QImageReader.supportedImageFormats()}
    return frozenset(known & {*_OPTIONAL.values()})


def is_picture(name: str) -> bool:
    suffix = suffix_of(name)
    return suffix in READABLE_SUFFIXES or _OPTIONAL.get(suffix) in optional_formats()


def refuse_unreadable(data: bytes, file: str) -> None:
    """For a file that Qt could make nothing of: names its format, if that is the cause."""
    marked = next((name for mark, name in _MARKS.items() if mark in data[:12]), None)
    kind = marked or _UNREADABLE.get(suffix_of(file))
    if kind and kind not in optional_formats():
        raise DeckError(_ONE.fill(file=file, format=kind))


def unreadable_note(names: list[str], cards_missing: bool = True) -> Phrase | None:
    """Beside a whole deck, a PDF or an artist's working file is not worth a word."""
    formats = _UNREADABLE if cards_missing else _FROM_CAMERAS
    files = [name for name in names if suffix_of(name) in formats and not is_picture(name)]
    if not files:
        return None
    files.sort(key=lambda name: suffix_of(name) not in _FROM_CAMERAS)
    kinds = ", ".join(dict.fromkeys(formats[suffix_of(name)] for name in files))
    if len(files) == 1:
        return _ONE.fill(file=files[0], format=kinds)
    return Plural(
        "{n} file, {file}, is in a format that can't be read here ({format}). Open it in another "
        "program, save it as JPEG or PNG, and import that.",
        "{n} files, such as {file}, are in a format that can't be read here ({format}). Open them "
        "in another program, save them as JPEG or PNG, and import those.",
        len(files),
        file=files[0],
        format=kinds,
    )
