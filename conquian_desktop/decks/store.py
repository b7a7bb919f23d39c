"""Changing the player's decks. Each change is made aside, and then takes effect in one step."""

import secrets
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

from conquian_desktop.decks.errors import UNWRITABLE, DeckError, explained
from conquian_desktop.decks.library import FULL_PACK, Deck, own_decks_folder, pictures_in
from conquian_desktop.decks.manifest import (
    MANIFEST,
    Manifest,
    manifest_bytes,
    stored_manifest,
    tidy_name,
)
from conquian_desktop.storage.files import portable_name, replace_file, write_whole


def aside(target: Path) -> Path:
    """Where `target` is written until it is whole."""
    return target.with_name(f".{target.name}.part")


def discard(part: Path) -> None:
    with suppress(OSError):
        if part.is_dir() and not part.is_symlink():
            shutil.rmtree(part)
        else:
            part.unlink()


def new_deck_folder() -> Path:
    """Its name is the deck's id, which is never used twice."""
    return own_decks_folder() / f"own-{secrets.token_hex(6)}"


def export_name(deck: Deck) -> str:
    return f"{portable_name(deck.name) or deck.id}.zip"


def write_picture(target: Path, data: bytes) -> None:
    with explained(UNWRITABLE, target):
        write_whole(target, data)


def write_deck(draft: Path, about: Manifest, target: Path) -> None:
    with explained(UNWRITABLE, target.parent):
        part = aside(target)
        part.mkdir(parents=True)
        for file in sorted(draft.rglob("*.*")):
            write_whole(part / file.relative_to(draft), file.read_bytes())
        write_whole(part / MANIFEST, manifest_bytes(about))


def write_zip(deck: Deck, target: Path) -> None:
    with (
        explained(UNWRITABLE, target.name),
        zipfile.ZipFile(aside(target), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as out,
    ):
        if deck.notice:
            out.write(deck.folder / MANIFEST, MANIFEST)
        else:
            out.writestr(MANIFEST, manifest_bytes(_about(deck, deck.name)))
        for place in (deck.folder, deck.folder / FULL_PACK):
            for file in pictures_in(place).values():
                out.write(file, file.relative_to(deck.folder).as_posix())


def finish(target: Path) -> None:
    """Put in place what `write_deck` or `write_zip` wrote."""
    with explained(UNWRITABLE, target.name):
        replace_file(aside(target), target)


def _about(deck: Deck, name: str) -> Manifest:
    return Manifest(tidy_name(name), deck.author, deck.licence, deck.suits, deck.add_index)


def rename_deck(deck: Deck, name: str) -> None:
    if notice := stored_manifest(deck.folder)[1]:
        raise DeckError(notice)
    with explained(UNWRITABLE, deck.folder / MANIFEST):
        write_whole(deck.folder / MANIFEST, manifest_bytes(_about(deck, name)))


def remove_deck(deck: Deck) -> None:
    with explained(UNWRITABLE, deck.folder):
        replace_file(deck.folder, aside(deck.folder))
    discard(aside(deck.folder))
