"""What Conquian's danger foretells, by the rules and with every card known."""

from conquian_desktop.games.conquian.rules.legal import take_layouts
from conquian_desktop.games.conquian.rules.table import Phase
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import State, replace


def could_use(state: State, seat: int, card: Card) -> bool:
    """Whether the seat after this one could take the card, if this one discarded it now."""
    offered = replace(state, table=replace(state.table, face_up=card, phase=Phase.OFFER))
    return bool(take_layouts(offered.view(state.table.after(seat))))
