"""What the viewer's hand shows of what can be done with it."""

from conquian_desktop.presentation.snapshot import CardRow, ZoneRow
from conquian_desktop.presentation.table_state import TableState


def with_uses(cards: tuple[CardRow, ...], table: TableState) -> tuple[CardRow, ...]:
    """During a playback the melds on show are not yet those that the marks are about."""
    uses = table.offered.uses if table.may_handle_cards and not table.playback.running else {}
    return tuple(
        row._replace(use=uses[row.card]) if row.card in uses and row.zone == table.own_hand else row
        for row in cards
    )


def with_lay_tabs(zones: tuple[ZoneRow, ...], table: TableState) -> tuple[ZoneRow, ...]:
    may_lay = table.your_turn and table.draft.may_lay()
    return tuple(row._replace(may_lay=may_lay) if row.groups else row for row in zones)
