"""What the cards' looks tell where their names don't: the family, the suits and the order."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import permutations
from math import tanh
from statistics import fmean, median
from typing import NamedTuple

from conquian_desktop.decks.library import BACK
from conquian_desktop.rules.cards import JOKER, SUITS


class Look(NamedTuple):
    """One card, measured."""

    paper: float  # share of it that is pale
    ink: float  # share that is unlike its commonest colour
    red: float = 0  # shares of its ink
    black: float = 0
    detail: float = 0  # share that is sharp lines, of which a court card has most
    lopsided: tuple[float, ...] = ()  # for each pip, top against bottom: a heart is, a diamond not
    notched: tuple[float, ...] = ()  # for each pip: a club is, a spade not

    @property
    def colour(self) -> int:
        """1 for red, -1 for black, and 0 for any other or a mixture."""
        return (self.red > 0.7) - (self.black > 0.7)


LookOf = Callable[[str], Look]  # by the picture's name


def look_french(looks: Iterable[Look]) -> bool:
    """French number cards are all red or all black, while Spanish ones mix their colours."""
    seen = [look for look in looks if look.detail]
    plain = [look for look in seen if look.colour and look.lopsided]
    return len(plain) > 0.5 * len(seen)


def fitness(faces: Mapping[str, str], look_of: LookOf) -> float:
    """How well an order fits, up to 2: each suit has one colour, and the courts the most detail."""
    rows = _rows(faces, look_of).values()
    one_colour = fmean([abs(fmean(look.colour for look in row)) for row in rows] or [0])
    courts = [slot for slot in faces if slot[0] in "JQK"]
    others = [look_of(faces[slot]).detail for slot in faces if slot not in courts]
    most = sorted(others)[len(others) * 9 // 10] if others else 1
    return one_colour + fmean([look_of(faces[slot]).detail > 1.1 * most for slot in courts] or [0])


def french_suits(
    faces: Mapping[str, str], look_of: LookOf, known: Collection[str]
) -> dict[str, str]:
    """The suit that each suit's row really shows. Those that are `known` stay."""
    rows = _rows(faces, look_of)
    fits = {(row, suit): _fit(looks, suit) for row, looks in rows.items() for suit in SUITS}

    def merit(moves: dict[str, str]) -> float:
        return sum(fits.get(move, 0) + 0.01 * (move[0] == move[1]) for move in moves.items())

    ways = (dict(zip(SUITS, suits, strict=True)) for suits in permutations(SUITS))
    return max((way for way in ways if all(way[suit] == suit for suit in known)), key=merit)


def joker_and_back(extras: list[str], look_of: LookOf) -> dict[str, str]:
    """A back has the least bare paper. A blank card is neither, and a second back is no joker."""
    looks = {name: look_of(name) for name in extras}
    backs = sorted(
        (name for name in extras if looks[name].paper < 0.45), key=lambda n: looks[n].paper
    )
    least = looks[backs[0]].paper + 0.1 if backs else -1
    jokers = [name for name, look in looks.items() if look.ink > 0.03 and look.paper > least]
    return {slot: names[0] for slot, names in ((BACK, backs), (JOKER, jokers)) if names}


def _rows(faces: Mapping[str, str], look_of: LookOf) -> dict[str, list[Look]]:
    rows: dict[str, list[Look]] = {}
    for slot, name in faces.items():
        if slot not in (BACK, JOKER):
            rows.setdefault(slot[1], []).append(look_of(name))
    return rows


def _fit(row: list[Look], suit: str) -> float:
    """Colour counts for far more than shape, which is hard to see in a small picture."""
    colour = round(median(look.red - look.black for look in row)) * (1 if suit in "DH" else -1)
    lopsided = [pip for look in row for pip in look.lopsided]
    if not lopsided:
        return 10 * colour
    diamond = 1 - tanh(median(lopsided) / 0.25)
    club = tanh(median(pip for look in row for pip in look.notched) / 0.3)
    return 10 * colour + {"D": diamond, "C": club}.get(suit, 0)
