"""What lies on the felt beside the cards."""

from tools.deck_art import svg
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.curves import xy
from tools.deck_art.spanish.pen import flat, oval, polar, shaded, shape

# A pile is made by drawing each counter this much higher than the one below.
THICKNESS = 8


def counter(colour: str = c.RED) -> str:
    """Seen from a little above, 60 across, with the middle of its top at the origin."""

    def on_top(radius: float, degrees: float, down: float = 0) -> tuple[float, float]:
        x, y = polar(radius, degrees)
        return x, 0.6 * y + down

    def inlay(turn: float) -> str:
        corners = ((30, -13), (30, 13), (21, 13), (21, -13))
        return f"M{xy(*(on_top(radius, turn + by) for radius, by in corners))}Z"

    def edge(turn: float) -> str:
        corners = ((-13, 0), (13, 0), (13, THICKNESS), (-13, THICKNESS))
        return f"M{xy(*(on_top(30, turn + by, down) for by, down in corners))}Z"

    side = f"M-30 0v{THICKNESS}a30 18 0 0 0 60 0V0Z"
    return svg.group(
        shaded(side, c.SHADE[colour], flat(edge(120) + edge(180) + edge(240), "#e3d5b4")),
        shaded(oval(0, 0, 30, 18), colour, flat("".join(map(inlay, range(0, 360, 60))), c.PAPER)),
        shape(oval(0, 0, 15, 9), c.GOLD, 1.4),
        flat(f"M{xy(*(on_top(4 if i % 2 else 11, 45 * i) for i in range(8)))}Z", c.SHADE[colour]),
        stroke=c.INK,
        stroke_width=2,
    )


def files() -> dict[str, str]:
    return {"table/counter.svg": svg.document(64, 48, svg.place(counter(), x=32, y=20))}
