"""Which card each picture is when only their order tells: numbered files, or cut from a sheet."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping
from itertools import chain, groupby
from typing import NamedTuple

from conquian_desktop.decks.importing.numbering import FORTY, FORTY_EIGHT
from conquian_desktop.rules.cards import RANKS
from conquian_desktop.words import Phrase

SUIT_ORDER = {"french": "CDHS", "spanish": "DHSC"}  # as each family's decks are usually listed
ORDERS = {
    "suit": Phrase("Suit by suit, from the ace"),
    "suit-two": Phrase("Suit by suit, from the two"),
    "suit-king": Phrase("Suit by suit, from the king"),
    "rank": Phrase("Rank by rank, from the aces"),
    "rank-two": Phrase("Rank by rank, from the twos"),
    "rank-king": Phrase("Rank by rank, from the kings"),
}

_RANKS = {13: RANKS, 12: FORTY_EIGHT, 10: FORTY}
_DIGITS = re.compile(r"(\d+)")


class Run(NamedTuple):
    """Places that were filled one after the other, so that a fault shifts all that follow it."""

    slots: tuple[str, ...]
    beyond: tuple[str, ...] = ()  # the pictures that came next, and had no place in it

    def with_suits(self, moves: Mapping[str, str]) -> Run:
        return self._replace(slots=tuple(card[0] + moves[card[1]] for card in self.slots))


class Ordered(NamedTuple):
    faces: dict[str, str]
    extras: list[str]  # left over: perhaps jokers and a back
    suits: str
    order: str
    uneven: bool  # a suit is short, so some cards may be out of place
    runs: tuple[Run, ...]

    def with_suits(self, moves: Mapping[str, str]) -> Ordered:
        faces = {card[0] + moves[card[1]]: name for card, name in self.faces.items()}
        return self._replace(faces=faces, runs=tuple(run.with_suits(moves) for run in self.runs))


def in_order(names: list[str]) -> list[str]:
    """With 2 before 10."""

    def key(name: str) -> list[str | int]:
        parts = _DIGITS.split(name.casefold())
        return [int(part) if at % 2 else part for at, part in enumerate(parts)]

    return sorted(names, key=key)


def in_groups(names: list[str]) -> list[list[str]]:
    """In order, and together where only the last number differs: 0_1 to 0_13, 1_1 to 1_13."""
    numbered = in_order([name for name in names if _DIGITS.search(name)])
    groups = [list(group) for _, group in groupby(numbered, lambda n: re.sub(r"\d+\D*$", "", n))]
    if len({len(group) for group in groups[:4]}) > 1:  # as when the number is a time of day
        groups = [numbered]
    others = in_order([name for name in names if name not in numbered])
    return [group for group in (*groups, others) if group]


def decks_in(rows: list[list[str]]) -> list[list[list[str]]]:
    """Each deck's rows, where they lie one under another or side by side. Empty for one deck."""
    suits, rest = [row for row in rows if len(row) >= 10], [row for row in rows if len(row) < 10]
    lengths = {len(row) for row in suits}
    if len(suits) >= 8 and max(lengths) <= 15:
        return [suits[at : at + 4] + rest for at in range(0, len(suits) - 3, 4)]
    if len(suits) == 4 and len(lengths) == 1 and (half := min(lengths) // 2) >= 10:
        return [[row[at : at + half] for row in suits] + rest for at in (0, half)]
    return []


def arrange(groups: list[list[str]], suits: str, order: str, told: list[str]) -> Ordered:
    """`groups` are rows, photos or folders. `told` has the suit that each is named for, or ""."""
    everything = list(chain(*groups))
    sizes = [len(group) for group in groups]
    usual = sorted(sizes[:4])[len(sizes[:4]) // 2] if sizes else 0
    by_suit = 9 <= usual <= 15 and (len(groups) <= 4 or sum(sizes[4:]) < 20)
    by_suit &= len(groups) >= 4 or max(sizes, default=0) <= 15
    each = usual if by_suit else len(everything) // 4
    length = next((length for length in _RANKS if each >= length), 13 if suits == "french" else 10)
    length = 10 if by_suit and usual == 9 else length
    if suits == "french" and length == 12 and (13 in sizes if by_suit else len(everything) > 48):
        length = 13  # and a few are missing
    suits = suits or ("french" if length == 13 else "spanish")
    fours = Counter(sizes)[4] >= 10
    order = order if order in ORDERS else "rank" if fours else "suit"
    ranks = _RANKS[length]
    ranks = {"two": ranks[1:] + "A", "king": ranks[::-1]}.get(order.partition("-")[2], ranks)
    if order.startswith("rank"):
        rows = [everything[at : 4 * length : 4] for at in range(4)]
    elif by_suit:
        rows = groups[:4]
    else:
        rows = [everything[at * length : (at + 1) * length] for at in range(4)]
    named = told[: len(rows)] if by_suit and order.startswith("suit") else []
    places = [[rank + suit for rank in ranks] for suit in _suits(named, suits)]
    faces = {
        slot: name
        for slots, row in zip(places, rows, strict=False)
        for slot, name in zip(slots, row, strict=False)
    }
    extras = [name for name in everything if name not in faces.values()]
    if by_suit and order.startswith("suit"):
        runs = tuple(
            Run(tuple(slots), tuple(row[length:])) for slots, row in zip(places, rows, strict=False)
        )
    else:
        lines = zip(*places, strict=True) if order.startswith("rank") else places
        runs = (Run(tuple(chain(*lines)), tuple(extras)),)
    ragged = len({len(row) for row in rows}) > 1 and len(groups) > 1 and len(extras) < 2
    uneven = ragged or any(0 < len(row) < length for row in rows)
    return Ordered(faces, extras, suits, order, uneven, runs)


def _suits(named: list[str], family: str) -> list[str]:
    """Rows that are named for a suit get it, and the others share out the rest."""
    named = [suit * (named.index(suit) == at) for at, suit in enumerate(named)]
    rest = (suit for suit in SUIT_ORDER[family] if suit not in named)
    return [suit or next(rest) for suit in named + [""] * (4 - len(named))]
