"""What Konkan's danger foretells, with every card known."""

from conquian_desktop.games.konkan.bot.engine import reading
from conquian_desktop.games.konkan.bot.seeing import BIT, seen
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.game import State


def could_use(state: State, seat: int, card: Card) -> bool:
    """Whether the seat after this one could pick the card up, or come nearer to its konkan."""
    return reading.could_use(seen(state.view(state.table.after(seat))), BIT[card])
