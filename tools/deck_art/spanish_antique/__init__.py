"""The Spanish deck as an old workshop would have printed it, from wood blocks and stencils."""

from tools.deck_art.spanish import PICTURES
from tools.deck_art.spanish import colours as c
from tools.deck_art.spanish.card import HEIGHT, INDEX_X, WIDTH
from tools.deck_art.spanish.joker import jester
from tools.deck_art.spanish.pack import count_of, pack
from tools.deck_art.spanish.pen import place, shape, star
from tools.deck_art.spanish.pips import Layout, long_layout, round_layout

from .card import face, framed, printed
from .ornaments import back, flower, lidded_cup, rays, scenery, sun_coin
from .woodcut import woodcut

# Where a card has room for flowers: x, y and turn. Each has a twin opposite it. Swords and
# cudgels have none, because a small flower could be counted among them.
_FLOWERS = {
    "2D": [(58, 0, 0)],
    "3D": [(66, 40, 90)],
    "5D": [(70, 0, 90)],
    "6D": [(0, 52, 0)],
    "7D": [(0, 52, 0)],
    "2H": [(76, 0, 90)],
    "3H": [(72, 22, 90)],
    "5H": [(70, 0, 90)],
}


def _pips(rank: str, suit: str) -> str:
    if suit in "SC":
        layout = long_layout(suit, count_of(rank))
    else:
        layout = round_layout(suit, count_of(rank), sun_coin() if suit == "D" else lidded_cup())
    flowers = "".join(
        place(flower(), side * x, side * y, 0.85, turn)
        for x, y, turn in _FLOWERS.get(rank + suit, [])
        for side in (1, -1)
    )
    ornament = layout.ornament + flowers
    cut = Layout(woodcut(layout.sign), layout.places, ornament and woodcut(ornament, "o"))
    return place(cut.drawn(), WIDTH / 2, HEIGHT / 2)


def files() -> dict[str, str]:
    pictures = {
        rank + suit: (rays() if rank == "A" else scenery(rank)) + woodcut(draw(suit))
        for rank, draw in PICTURES.items()
        for suit in "DHSC"
    }

    def card(rank: str, suit: str, label: str) -> str:
        return face(suit, label, pictures.get(rank + suit) or _pips(rank, suit))

    index = woodcut(place(shape(star(5, 8.5, 19), c.RED), INDEX_X, 36), "i")
    joker = framed("joker", 0, scenery("J") + woodcut("".join(jester())), index)
    return pack("spanish-antique", "Spanish, antique", card, joker, printed("back", back()))
