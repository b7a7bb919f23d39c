"""Conquian's moves, and how a record writes them."""

from dataclasses import dataclass

from conquian_desktop.games.conquian.rules.melds import PACK, Melds
from conquian_desktop.rules import written as read
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.written import Written, spaced


@dataclass(frozen=True)
class Exchange:
    seat: int
    card: Card


@dataclass(frozen=True)
class Pass:
    seat: int
    melds: Melds | None = None


@dataclass(frozen=True)
class Take:
    seat: int
    melds: Melds
    discard: Card | None = None
    hit: int | None = None


@dataclass(frozen=True)
class Force:
    seat: int


@dataclass(frozen=True)
class Discard:
    seat: int
    card: Card


Move = Exchange | Pass | Take | Force | Discard

# For each move, the keys that it needs and those that it may have.
_KEYS = {
    "exchange": (("card",), ()),
    "pass": ((), ("melds",)),
    "take": (("melds",), ("discard", "hit")),
    "force": ((), ()),
    "discard": (("card",), ()),
}


def _melds(value: object) -> Melds:
    # More melds than this can't be legal, so the first fault is among them.
    melds = read.as_list(value, "melds")[: len(PACK)]
    return tuple(read.item_as_cards(meld, "melds") for meld in melds)


def read_move(written: Written, players: int) -> Move:
    do = written["do"]
    if not isinstance(do, str) or do not in _KEYS:
        raise Refusal(CommonReason.UNKNOWN_MOVE, name=read.quoted(do), moves=", ".join(_KEYS))
    needed, optional = _KEYS[do]
    read.expect_keys(written, ("seat", "do", *needed), optional)
    seat = read.as_index(written["seat"], "seat", players - 1)
    if do == "force":
        return Force(seat)
    if do == "pass":
        return Pass(seat, _melds(written["melds"]) if "melds" in written else None)
    if do == "take":
        discard = read.as_card(written["discard"], "discard") if "discard" in written else None
        hit = read.as_index(written["hit"], "hit", len(PACK)) if "hit" in written else None
        return Take(seat, _melds(written["melds"]), discard, hit)
    card = read.as_card(written["card"], "card")
    return Exchange(seat, card) if do == "exchange" else Discard(seat, card)


def write_move(move: Move) -> Written:
    written: Written = {"seat": move.seat, "do": type(move).__name__.lower()}
    for key, value in vars(move).items():
        if value is not None:
            written[key] = [spaced(meld) for meld in value] if key == "melds" else value
    return written


def unordered(move: Move) -> object:
    melds = frozenset(map(frozenset, getattr(move, "melds", None) or ()))
    return type(move), {**vars(move), "melds": melds}
