"""Which rank each number in a deck's names stands for. That depends on all of its numbers."""

from typing import NamedTuple

from conquian_desktop.rules.cards import RANKS
from conquian_desktop.words import Phrase

FORTY, FORTY_EIGHT = "A234567JQK", "A23456789JQK"  # a baraja's ranks

_COURTS = set("JQK")


class Numbering(NamedTuple):
    key: str
    label: Phrase
    ranks: dict[str, str]  # by the number in digits; "" for one that is no card


def _counted(key: str, label: Phrase, ranks: str, first: int = 1) -> Numbering:
    others = {str(number): "" for number in range(15)}
    counted = {str(number): rank.strip() for number, rank in enumerate(ranks, first)}
    return Numbering(key, label, others | counted)


_PLAIN = _counted("plain", Phrase("Numbers up to 10 are number cards"), RANKS + "A")
_AT_EIGHT = _counted("8", Phrase("8, 9 and 10 are the courts"), FORTY)
_AT_TEN = _counted("10", Phrase("10, 11 and 12 are the courts"), FORTY_EIGHT + " A")
_TAROT = _counted("tarot", Phrase("11, 13 and 14 are the courts"), "A23456789TJ QK")
_ACE_TWICE = _PLAIN._replace(label=Phrase("Both 1 and 14 are aces"))
_ZERO_IS_ACE, _ZERO_IS_TWO = Phrase("0 is the ace"), Phrase("0 is the two, and the ace is last")


def _run(first: int, last: int) -> set[str]:
    return set(map(str, range(first, last + 1)))


def stops_at_twelve(seen: set[str]) -> bool:
    return seen - {"A"} <= _run(1, 12) and seen >= _run(10, 12)


def numberings(seen: set[str], spanish: bool, spanish_names: bool, whole: bool) -> list[Numbering]:
    """Those that fit the ranks that were seen, the likeliest first.

    `spanish` is the deck's family, which the player may have set against its names' words.
    """
    for ranks in (RANKS, FORTY_EIGHT, FORTY):
        if seen == _run(0, len(ranks) - 1):  # as programs count
            return [
                _counted("0", _ZERO_IS_ACE, ranks, first=0),
                _counted("0-two", _ZERO_IS_TWO, ranks[1:] + "A", first=0),
            ]
    fitting = _from_one(seen, spanish, spanish_names, whole)
    if "J" in seen and not seen & {"10", "T"}:  # 0H, to keep to two letters
        return [each._replace(ranks=each.ranks | {"0": "T"}) for each in fitting]
    return fitting


def _from_one(seen: set[str], spanish: bool, spanish_names: bool, whole: bool) -> list[Numbering]:
    if seen >= {"1", "13", "14"}:
        return [_TAROT, _ACE_TWICE] if spanish else [_ACE_TWICE, _TAROT]
    if "13" in seen:
        return [_PLAIN]
    if seen >= _run(8, 10) and not seen & {"11", "12", *_COURTS}:
        return [_AT_EIGHT, _PLAIN] if spanish else [_PLAIN, _AT_EIGHT]
    if seen >= {"8", "9", *_COURTS} and not seen & {"11", "12"}:
        return [_PLAIN]
    if spanish and (spanish_names or seen & {"11", "12"}):
        return [_AT_TEN]
    return [_AT_TEN, _PLAIN] if whole and stops_at_twelve(seen) else [_PLAIN]
