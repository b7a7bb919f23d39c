"""JSON as people really save it, within limits that are checked before it is parsed."""

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any

from conquian_desktop.rules.written import shortened
from conquian_desktop.words import Phrase

MOST_MEGABYTES = 16
MOST_BYTES = MOST_MEGABYTES * 2**20
DEEPEST = 32
MOST_BRACKETS = 1_000_000  # more than the moves of a record of MOST_BYTES can open

_TRAILING_COMMA = re.compile(r",\s*[]}]")
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")  # 1 in and -1 out, as signed bytes
_PLAIN = bytes(set(range(256)) - set(b'"[{]}'))


class Unreadable(Exception):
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
    # Anything else can't nest, and the stray brackets of a picture or a zip are not its fault.
    if text.lstrip().startswith(("{", "[")):
        _check_brackets(text)
    try:
        with no_collection():
            return json.loads(text, object_pairs_hook=_object)
    except json.JSONDecodeError as error:
        raise Unreadable(_slip(error)) from error
    except ValueError as error:
        raise Unreadable(Phrase("The file holds a number that is far too long.")) from error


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


def _slip(error: json.JSONDecodeError) -> Phrase:
    """What is wrong with the text, and where."""
    text, place = error.doc, error.pos
    before, rest = text[:place].rstrip(), text[place:].rstrip()
    # Python points at a trailing comma from 3.13 on, and at the bracket after it until then.
    if before.endswith(",") and rest.startswith(("]", "}")):
        place = len(before) - 1
    in_a_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    in_an_escape = re.fullmatch(r"\\?u[0-9a-fA-F]{0,4}", rest)
    if in_a_word or in_an_escape or error.msg.startswith("Unterminated"):
        sentence = Phrase("The file ends too soon, at line {line}, column {column}.")
    elif _TRAILING_COMMA.match(text, place):
        sentence = Phrase("The file has a comma too many at line {line}, column {column}.")
    else:
        sentence = Phrase(
            "The file is not valid JSON at line {line}, column {column}, where it has “{text}”.",
            text=shortened(rest.partition("\n")[0].rstrip() or rest),
        )
    line, column = text.count("\n", 0, place) + 1, place - text.rfind("\n", 0, place)
    return sentence.fill(line=line, column=column)


def _decoded(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        # A wide encoding that was cut short ends in part of a character.
        text = data.decode(encoding, "strict" if encoding.startswith("utf-8") else "ignore")
    except UnicodeDecodeError:
        text = data.removeprefix(b"\xef\xbb\xbf").decode("cp1252", "replace")
    # A second byte-order mark, and the end-of-file marks that Windows tools leave.
    return text.lstrip("\ufeff").rstrip("\0\x1a")


def _check_brackets(text: str) -> None:
    """With whole-string operations only, since the text may hold millions of values."""
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(_STEPS, _PLAIN)
    # Two quotation marks side by side leave every bracket inside or outside a string as it was.
    steps = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
    if DEEPEST + 1 in accumulate(memoryview(steps[: 2 * MOST_BRACKETS]).cast("b")):
        deep = Phrase("The file's brackets are nested over {limit} deep, which is the limit.")
        raise Unreadable(deep.fill(limit=DEEPEST))
    if steps.count(1) > MOST_BRACKETS:
        many = Phrase("The file is over the limit of {limit} pairs of brackets.")
        raise Unreadable(many.fill(limit=MOST_BRACKETS))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    if len(made) < len(pairs):
        for key, value in pairs:
            if made[key] != value:
                twice = Phrase("“{key}” is given twice, with different values.", key=shortened(key))
                raise Unreadable(twice)
    return made
