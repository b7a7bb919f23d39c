"""A checksum at the end of a JSON file, for damage that leaves the file valid.

It also states the length that it covers. Damage leaves a file's length alone, and editing seldom
does, so an edited file is read like one without a checksum.
"""

import re
import zlib

_STATED = re.compile(rb',\n "check": "(\d{1,9})-([0-9a-f]{8})"}\n\Z')
_LONGEST_STATED = 40


def with_checksum(json_object: bytes) -> bytes:
    body = json_object.rstrip().removesuffix(b"}").rstrip()
    return body + b',\n "check": "%d-%08x"}\n' % (len(body), zlib.crc32(body))


def fails_checksum(data: bytes) -> bool:
    stated = _STATED.search(data, max(len(data) - _LONGEST_STATED, 0))
    if stated is None or int(stated[1]) != stated.start():
        return False
    return zlib.crc32(data[: stated.start()]) != int(stated[2], 16)
