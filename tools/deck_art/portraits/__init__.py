"""The players' portraits: an animal for each computer opponent, and emblems for people."""

from tools.deck_art import svg

from .animals import ANIMALS
from .emblems import EMBLEMS
from .expressions import EXPRESSIONS, signs

PORTRAITS = ANIMALS | {f"person-{name}": draw for name, draw in EMBLEMS.items()}


def files() -> dict[str, str]:
    drawn = {name: draw() for name, draw in PORTRAITS.items()}
    for name, draw in ANIMALS.items():
        drawn |= {f"expressions/{name}-{each}": draw(each) + signs(each) for each in EXPRESSIONS}
    return {
        f"portraits/{name}.svg": svg.document(200, 200, svg.place(art, x=100, y=100))
        for name, art in drawn.items()
    }
