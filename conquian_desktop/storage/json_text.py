"""Reads JSON files, within limits of size and depth."""

import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from conquian_desktop.rules.written import shortened
from conquian_desktop.words import Phrase

MOST_MEGABYTES = 16
MOST_BYTES = MOST_MEGABYTES * 2**20
DEEPEST = 32

_NESTING = (list, dict)
_TOO_DEEP = Phrase(
    "The file's brackets are nested over {limit} deep, which is the limit.", limit=DEEPEST
)


class Unreadable(Exception):
    """A file that is not JSON, or is past a limit."""

    def __init__(self, sentence: Phrase) -> None:
        super().__init__(sentence)
        self.sentence = sentence


def read_bytes(path: Path, megabytes: int = MOST_MEGABYTES) -> bytes:
    """Enough of the file to parse it, or to see that it is too big."""
    with path.open("rb") as file:
        return file.read(megabytes * 2**20 + 1)


def parse(data: bytes) -> Any:
    if len(data) > MOST_BYTES:
        raise Unreadable(Phrase("The file is over the limit of {limit} MB.", limit=MOST_MEGABYTES))
    text = _decoded(data)
    if not text.strip():
        raise Unreadable(Phrase("The file is empty."))
    try:
        with no_collection():
            value = json.loads(text, object_pairs_hook=_object)
    except RecursionError as error:
        raise Unreadable(_TOO_DEEP) from error
    except ValueError as error:
        invalid = Phrase("The file is not valid JSON: {cause}.", cause=str(error))
        raise Unreadable(invalid) from error
    if _too_deep(value):
        raise Unreadable(_TOO_DEEP)
    return value


@contextmanager
def no_collection() -> Iterator[None]:
    """While very many objects are made, most of the time would go to searching them for cycles."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _decoded(data: bytes) -> str:
    """The text, in any of the encodings that the released format promises to read."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    return text.strip("\ufeff\0\x1a")


def _too_deep(value: Any) -> bool:
    level = [value] if isinstance(value, _NESTING) else []
    for _ in range(DEEPEST):
        contents = (each.values() if isinstance(each, dict) else each for each in level if each)
        level = [item for content in contents for item in content if isinstance(item, _NESTING)]
    return bool(level)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    if len(made) < len(pairs):
        for key, value in pairs:
            if made[key] != value:
                twice = Phrase("“{key}” is given twice, with different values.", key=shortened(key))
                raise Unreadable(twice)
    return made
