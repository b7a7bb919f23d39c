"""deck.toml: what a deck says about itself."""

from __future__ import annotations

import codecs
import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.rules.cards import FACES, Cards
from conquian_desktop.words import Phrase, one_line

MANIFEST = "deck.toml"
VERSION = 1
FAMILIES = ("french", "spanish")
MAX_NAME = 80

_TEXTS = ("name", "author", "licence", "suits")
_KEYS = {"version", "add_index", *_TEXTS}
_SPELLINGS = {"license": "licence"}
_BAD_VALUE = Phrase("{file} has a wrong value for “{key}”. Write it like this: {example}")
_BAD_LINE = Phrase(
    "Line {line} of {file} can't be understood. Write each setting once, like this: {example}"
)
# What word processors and web pages put in place of quotes and spaces.
_PLAIN = str.maketrans("“”„«»\u00a0\u202f\u3000", '"""""   ', "\u200b\u200e\u200f\ufeff")


class NewerError(DeckError):
    """The file is of a format that came after this program."""


@dataclass(frozen=True)
class Manifest:
    name: str = ""
    author: str = ""
    licence: str = ""
    suits: str = ""
    add_index: Cards = ()  # pictures, such as photos, that don't show which card they are
    unknown_keys: tuple[str, ...] = ()


def decode_text(data: bytes) -> str:
    """A small text file, however an editor saved it."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def tidy_name(name: str) -> str:
    return one_line(name, MAX_NAME)


def _settings_in(text: str, file: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        return tomllib.loads(text.translate(_PLAIN))
    except (ValueError, RecursionError) as error:
        at = re.search(r"\(at line (\d+)", str(error))
        line = at[1] if at else text.rstrip().count("\n") + 1
        raise DeckError(_BAD_LINE.fill(file=file, line=line, example='name = "…"')) from error


def parse_manifest(data: bytes, file: str = MANIFEST) -> Manifest:
    written = _settings_in(decode_text(data), file)
    table = {_SPELLINGS.get(key.lower(), key.lower()): value for key, value in written.items()}

    def wrong(key: str, example: str) -> DeckError:
        return DeckError(_BAD_VALUE.fill(file=file, key=key, example=f"{key} = {example}"))

    version = str(table.get("version", VERSION))
    if version.isdecimal() and float(version) > VERSION:
        raise NewerError(Phrase("{file} was made by a newer version of this program.", file=file))
    if version != str(VERSION):
        raise wrong("version", str(VERSION))
    for key in _TEXTS:
        if not isinstance(table.get(key, ""), str):
            raise wrong(key, '"…"')
    suits = table.get("suits", "").strip().lower()
    if suits and suits not in FAMILIES:
        raise wrong("suits", '"french" | "spanish"')
    indexed = table.get("add_index", [])
    if not isinstance(indexed, list) or any(str(card).upper() not in FACES for card in indexed):
        raise wrong("add_index", '["KH", "QS"]')
    return Manifest(
        name=tidy_name(table.get("name", "")),
        author=table.get("author", "").strip(),
        licence=table.get("licence", "").strip(),
        suits=suits,
        add_index=tuple(card.upper() for card in indexed),
        unknown_keys=tuple(sorted(table.keys() - _KEYS)),
    )


def stored_manifest(folder: Path) -> tuple[Manifest, Phrase | None]:
    """What a stored deck says, or as much as can be made out, with a notice for the player."""
    file, data = folder / MANIFEST, b""
    notice = Phrase(
        "The description of the deck “{deck}” is damaged, so its name or suits may be wrong. "
        "To put them right, use Edit a copy. The file is kept: {file}"
    )
    try:
        data = file.read_bytes()
        about = parse_manifest(data)
        if about.suits:  # always stored, so a file without it was cut short
            return about, None
    except FileNotFoundError:
        return Manifest(), None
    except NewerError:
        notice = Phrase(
            "The deck “{deck}” was stored by a newer version of this program, and may not look "
            "as it should. The file is kept: {file}"
        )
    except (OSError, DeckError):
        pass
    about = _salvaged(data)
    return about, notice.fill(deck=about.name or folder.name, file=str(file))


def _salvaged(data: bytes) -> Manifest:
    """The lines that make sense by themselves."""
    kept: dict[str, Any] = {}
    for line in decode_text(data[:10_000]).split("\n"):
        with suppress(DeckError):
            said = vars(parse_manifest(line.encode("utf-8", "replace")))
            kept = {key: value for key, value in said.items() if value and key in _KEYS} | kept
    return Manifest(**kept)


def _quoted(text: str) -> str:
    escaped = (f"\\u{ord(c):04x}" if c < " " or c in '"\\\x7f' else c for c in text)
    return '"' + "".join(escaped) + '"'


def manifest_bytes(manifest: Manifest) -> bytes:
    lines = [f"version = {VERSION}"]
    lines += [f"{key} = {_quoted(text)}" for key in _TEXTS if (text := getattr(manifest, key))]
    if manifest.add_index:
        lines.append(f"add_index = [{', '.join(map(_quoted, manifest.add_index))}]")
    return ("\n".join(lines) + "\n").encode("utf-8", "replace")
