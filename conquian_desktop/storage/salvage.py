"""Reads rows straight from the pages of an SQLite file that SQLite itself refuses.

SQLite reaches a row through the header, the schema and a tree of pages, so one bad page can hide
them all. Here every page is read on its own. See https://www.sqlite.org/fileformat2.html.
"""

import mmap
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Row = tuple[object, ...]

_PAGE = 4096  # SQLite's default, which every history has; the header may be gone
_TABLE_LEAF = 13
_MOST_ON_PAGE, _LEAST_ON_PAGE = _PAGE - 35, (_PAGE - 12) * 32 // 255 - 23  # bytes of one row
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_REAL = 7
_MOST_COLUMNS = 16


def salvaged_rows(path: Path) -> Iterator[Row]:
    """The rows of all tables, mixed. A value may be wrong, and a deleted row may be among them."""
    if not path.exists() or path.stat().st_size <= _PAGE:
        return
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        for start in range(_PAGE, len(data), _PAGE):
            page = data[start : start + _PAGE]
            if page[0] != _TABLE_LEAF:
                continue
            cells = min(int.from_bytes(page[3:5]), _PAGE // 8)
            for pointer in range(8, 8 + 2 * cells, 2):
                with suppress(IndexError, ValueError, struct.error):
                    yield _values(_payload(data, page, int.from_bytes(page[pointer : pointer + 2])))


def _varint(data: bytes, place: int) -> tuple[int, int]:
    """The number, and the place after it."""
    value = 0
    for end in range(place, place + 8):
        value = value << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return value, end + 1
    raise ValueError("longer than any size or row number of a history")


def _payload(data: mmap.mmap, page: bytes, place: int) -> bytes:
    """A cell's content. What doesn't fit on its page follows on a chain of others."""
    size, place = _varint(page, place)
    _rowid, place = _varint(page, place)
    if size <= _MOST_ON_PAGE:
        return page[place : place + size]
    local = _LEAST_ON_PAGE + (size - _LEAST_ON_PAGE) % (_PAGE - 4)
    end = place + (local if local <= _MOST_ON_PAGE else _LEAST_ON_PAGE)
    parts, following = {0: page[place:end]}, int.from_bytes(page[end : end + 4])
    while following not in parts:
        overflow = data[(following - 1) * _PAGE : following * _PAGE]
        parts[following], following = overflow[4:], int.from_bytes(overflow[:4])
    return b"".join(parts.values())[:size]


def _values(payload: bytes) -> Row:
    """A text or a blob that was cut short is given as far as it goes."""
    start, place = _varint(payload, 0)
    header_end, values = start, list[object]()
    while place < header_end and len(values) < _MOST_COLUMNS:
        kind, place = _varint(payload, place)
        size = _INTEGER_SIZES.get(kind, 8 if kind == _REAL else max(kind - 12, 0) // 2)
        raw, start = payload[start : start + size], start + size
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
        elif kind in _INTEGER_SIZES:
            values.append(int.from_bytes(raw, signed=True))
        elif kind == _REAL:
            values.append(struct.unpack(">d", raw)[0])
        else:
            values.append(raw.decode("utf-8", "replace") if kind % 2 else raw)
    return tuple(values)
