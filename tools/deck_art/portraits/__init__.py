"""The players' portraits: an animal for each computer opponent, and emblems for people."""

from tools.deck_art import svg

from .animals import ANIMALS
from .emblems import EMBLEMS

PORTRAITS = ANIMALS | {f"person-{name}": draw for name, draw in EMBLEMS.items()}


def files() -> dict[str, str]:
    return {
        f"portraits/{name}.svg": svg.document(200, 200, svg.place(draw(), x=100, y=100))
        for name, draw in PORTRAITS.items()
    }
