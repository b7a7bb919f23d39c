"""The public course of a deal, in the terms of `Deals`."""

from typing import NamedTuple

from conquian_desktop.games.conquian.bot.deals import FORCED, GIVING, HIT, OFFERED, OVER, Public
from conquian_desktop.games.conquian.bot.knowledge import ends_of_all
from conquian_desktop.games.conquian.rules.melds import BIT, PACK, Layout, mask_of
from conquian_desktop.games.conquian.rules.moves import Discard, Force, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.rules.game import with_item

_DUTIES = {
    Phase.EXCHANGE: GIVING,
    Phase.OFFER: OFFERED,
    Phase.LAST_SAY: OFFERED,
    Phase.FORCED: FORCED,
    Phase.HIT: HIT,
    Phase.OVER: OVER,
}


class PastMove(NamedTuple):
    before: Public
    passes: bool
    melded: int  # the mover's, afterwards
    card: int  # passed or discarded
    spent: int  # the cards that left the mover's hand


def past_moves(table: Table) -> list[PastMove]:
    """Every move that tells something of a hand."""
    options, found = table.options, []
    layouts: list[Layout] = [()] * options.players
    refused = thrown = (0,) * options.players
    shown = source = due = 0
    stock = len(PACK) - options.players * options.hand_size
    for move, phase, face_up in table.history:
        seat, card = move.seat, BIT[face_up] if face_up else 0
        if card & ~shown:
            shown, stock, source, due = shown | card, stock - 1, seat, options.players
        if isinstance(move, Force) or phase is Phase.LAST_SAY:
            continue
        melded = tuple(map(sum, layouts))
        ends = tuple(ends_of_all(layout, options.longest_run) for layout in layouts)
        before = Public(
            seat, _DUTIES[phase], card, source, due, stock, shown, melded, ends, refused, thrown
        )
        if not isinstance(move, Discard) and move.melds is not None:
            layouts[seat] = tuple(map(mask_of, move.melds))
        if isinstance(move, Pass):
            parted, due = card, due - 1
        else:
            discard = move.card if isinstance(move, Discard) else move.discard
            parted, source, due = BIT.get(discard or "", 0), seat, options.players - 1
        if isinstance(move, Take) and move.hit is not None:
            victim = table.after(seat)
            hit = [meld | parted * (at == move.hit) for at, meld in enumerate(layouts[victim])]
            layouts[victim] = tuple(hit)
        laid = sum(layouts[seat])
        found.append(
            PastMove(before, isinstance(move, Pass), laid, parted, (laid | parted) & ~shown)
        )
        shown |= laid | parted
        refused = with_item(refused, seat, refused[seat] | parted)
        if not isinstance(move, Pass):
            thrown = with_item(thrown, seat, thrown[seat] | parted)
    return found


def public_of(table: Table, stock: int) -> Public:
    layouts = [tuple(map(mask_of, melds)) for melds in table.melds]
    refused, thrown = [0] * len(layouts), [0] * len(layouts)
    for move in past_moves(table):
        refused[move.before.seat] |= move.card
        thrown[move.before.seat] |= 0 if move.passes else move.card
    card = BIT[table.face_up] if table.face_up else 0
    return Public(
        table.to_move or 0,
        _DUTIES[table.phase],
        card,
        table.dealer if table.phase is Phase.EXCHANGE else table.source,
        max(len(table.due), 1),
        stock,
        card | mask_of(table.dead) | sum(map(sum, layouts)),
        tuple(map(sum, layouts)),
        tuple(ends_of_all(layout, table.options.longest_run) for layout in layouts),
        tuple(refused),
        tuple(thrown),
    )
