"""Konkan's moves, and how a record writes them."""

from dataclasses import dataclass

from conquian_desktop.games.konkan.rules.melds import PACK
from conquian_desktop.rules import written as read
from conquian_desktop.rules.cards import Card, Cards
from conquian_desktop.rules.refusal import CommonReason, Refusal
from conquian_desktop.rules.written import Written, spaced


@dataclass(frozen=True)
class Draw:
    seat: int


@dataclass(frozen=True)
class Step:
    meld: Cards
    on: int | None = None  # the meld that this one replaces; None for a new meld


@dataclass(frozen=True)
class Play:
    seat: int
    discard: Card
    steps: tuple[Step, ...] = ()
    pickup: bool = False
    ask: bool = False


@dataclass(frozen=True)
class Reshuffle:
    stock: Cards
    seat: None = None


Move = Draw | Play | Reshuffle


def _step(value: object) -> Step:
    written = read.item_as_object(value, "steps")
    read.expect_keys(written, ("meld",), ("on",))
    on = read.as_index(written["on"], "on", len(PACK)) if "on" in written else None
    return Step(read.as_cards(written["meld"], "meld"), on)


def read_move(written: Written, players: int) -> Move:
    do = written["do"]
    if do == "reshuffle":
        read.expect_keys(written, ("do", "stock"))
        return Reshuffle(read.as_cards(written["stock"], "stock"))
    if do == "draw":
        read.expect_keys(written, ("seat", "do"))
        return Draw(read.as_index(written["seat"], "seat", players - 1))
    if do != "play":
        raise Refusal(
            CommonReason.UNKNOWN_MOVE, name=read.quoted(do), moves="draw, play, reshuffle"
        )
    read.expect_keys(written, ("seat", "do", "discard"), ("pickup", "ask", "steps"))
    # Every step uses up a real card or a joker, so the first fault is among the first few.
    steps = read.as_list(written.get("steps", []), "steps")[: len(PACK)]
    return Play(
        read.as_index(written["seat"], "seat", players - 1),
        read.as_card(written["discard"], "discard"),
        tuple(map(_step, steps)),
        read.as_flag(written.get("pickup", False), "pickup"),
        read.as_flag(written.get("ask", False), "ask"),
    )


def write_move(move: Move) -> Written:
    if isinstance(move, Reshuffle):
        return {"do": "reshuffle", "stock": spaced(move.stock)}
    if isinstance(move, Draw):
        return {"seat": move.seat, "do": "draw"}
    steps = [
        {"meld": spaced(step.meld)} | ({} if step.on is None else {"on": step.on})
        for step in move.steps
    ]
    optional = {"pickup": move.pickup, "ask": move.ask, "steps": steps}
    given = {key: value for key, value in optional.items() if value}
    return {"seat": move.seat, "do": "play", **given, "discard": move.discard}


def unordered(move: Move) -> object:
    steps = sorted(sorted(step.meld) for step in getattr(move, "steps", ()))
    return type(move), {**vars(move), "steps": steps}
