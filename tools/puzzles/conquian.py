"""How each of Conquian's themes is recognised."""

from collections.abc import Sequence

from conquian_desktop.games.bots.bot import GREEDY
from conquian_desktop.games.conquian.rules.legal import legal_moves, take_layouts
from conquian_desktop.games.conquian.rules.melds import Melds, extends
from conquian_desktop.games.conquian.rules.moves import Discard, Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import View
from tools.puzzles.mining import Finder, Source

Moves = Sequence[Move]


def _fits(view: View[Table], card: Card | None, melds: Melds) -> bool:
    longest = view.table.options.longest_run
    return card is not None and any(extends(card, meld, longest) for meld in melds)


def _feeds(view: View[Table], card: Card | None) -> bool:
    return _fits(view, card, view.table.melds[view.table.after(view.seat)])


def _wins(view: View[Table]) -> list[Take]:
    goal = view.table.options.goal
    if not any(sum(layout).bit_count() == goal for layout in take_layouts(view)):
        return []
    return [move for move in legal_moves(view) if isinstance(move, Take) and not move.discard]


def _broken(view: View[Table]) -> int:
    """The fewest melds that a win must take apart."""
    own = view.table.melds[view.seat]
    return min(
        sum(not any({*old} <= {*new} for new in win.melds) for old in own) for win in _wins(view)
    )


def _rearranging_foil(view: View[Table]) -> Move | None:
    return (
        Pass(view.seat)
        if view.table.phase is Phase.OFFER and _wins(view) and _broken(view)
        else None
    )


def _rearranging_difficulty(view: View[Table], best: Move) -> int:
    """Harder with each meld to take apart, and when the card seems to go with nothing."""
    card, own = view.table.face_up, view.table.melds[view.seat]
    plain = _fits(view, card, own) or len(view.hand) > 2
    return min(_broken(view) + (not plain), 3)


def _discard_of(move: Move) -> Card | None:
    if isinstance(move, Take):
        return move.discard if move.hit is None else None
    return move.card if isinstance(move, Discard) else None


def _discard_foil(view: View[Table]) -> Move | None:
    if len(view.hand) < 3 or not any(_feeds(view, card) for card in view.hand) or _wins(view):
        return None
    return next((move for move in legal_moves(view) if _feeds(view, _discard_of(move))), None)


def _discard_matters(view: View[Table], right: Moves, wrong: Moves) -> bool:
    safe = {_discard_of(move) for move in right}
    unsafe = {_discard_of(move) for move in wrong} - safe - {None}
    only_one = len(safe) == 1 and None not in safe and not _feeds(view, *safe)
    return only_one and len(unsafe) > 1 and any(_feeds(view, card) for card in unsafe)


def _force_foil(view: View[Table]) -> Move | None:
    return Pass(view.seat) if view.table.can_force and not _wins(view) else None


def _force_matters(view: View[Table], right: Moves, wrong: Moves) -> bool:
    """Either way, so that the theme's name is not the answer."""
    force = Force(view.seat)
    return list(right) == [force] or (force in wrong and view.hand_sizes[1 - view.seat] > 0)


def _dodges(view: View[Table], move: Move) -> bool:
    return (
        isinstance(move, Pass)
        and bool(move.melds)
        and not _fits(view, view.table.face_up, move.melds or ())
    )


def _dodge_foil(view: View[Table]) -> Move | None:
    table = view.table
    exposed = table.phase is Phase.OFFER and _fits(view, table.face_up, table.melds[view.seat])
    return Pass(view.seat) if exposed and any(_dodges(view, m) for m in legal_moves(view)) else None


def _block_foil(view: View[Table]) -> Move | None:
    table = view.table
    theirs_next = table.phase is Phase.OFFER and len(table.due) > 1 and _feeds(view, table.face_up)
    # A card that the opponent would be sorry to be forced to take is not worth blocking.
    near = view.hand_sizes[table.after(view.seat)] <= 4
    return (
        Pass(view.seat) if theirs_next and near and take_layouts(view) and not _wins(view) else None
    )


def _blocking_matters(view: View[Table], right: Moves, wrong: Moves) -> bool:
    return all(isinstance(move, Take) for move in right) and Pass(view.seat) in wrong


def _gist(move: Move) -> object:
    return type(move), _discard_of(move), isinstance(move, Pass) and move.melds is None


SOURCE = Source(
    "conquian",
    ({"players": 2},),
    # Mostly the quickest player, whose many melds bring the rare themes up.
    (*[GREEDY] * 8, "medium", "hard"),
    {
        "rearrange": Finder(_rearranging_foil, lambda *_: True, _rearranging_difficulty),
        "dodge": Finder(_dodge_foil, lambda view, right, _: all(_dodges(view, m) for m in right)),
        "block": Finder(_block_foil, _blocking_matters),
        "force": Finder(_force_foil, _force_matters),
        "discard": Finder(_discard_foil, _discard_matters),
    },
    _gist,
)
