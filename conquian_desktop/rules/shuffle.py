"""A shuffle that is the same on every system and Python version, which `random` doesn't promise."""

from collections.abc import Iterable, Iterator
from hashlib import sha256
from itertools import count

from conquian_desktop.rules.cards import Card, Cards


def _bytes_from(seed: str) -> Iterator[int]:
    for block in count():
        yield from sha256(f"{seed}/{block}".encode()).digest()


def shuffled(cards: Iterable[Card], seed: str) -> Cards:
    """Fisher and Yates's shuffle, for up to 256 cards."""
    pack = list(cards)
    stream = _bytes_from(seed)
    for size in range(len(pack), 1, -1):
        # The bytes past the last whole multiple would favour low places.
        fair = 256 - 256 % size
        other = next(byte for byte in stream if byte < fair) % size
        pack[size - 1], pack[other] = pack[other], pack[size - 1]
    return tuple(pack)
