"""The Spanish deck (baraja)."""

from .aces import ace
from .back import back
from .card import HEIGHT, WIDTH, face
from .joker import joker
from .kings import king
from .knights import knight
from .pack import count_of, pack
from .pages import page
from .pen import place
from .pips import pips

PICTURES = {"A": ace, "J": page, "Q": knight, "K": king}


def _face(rank: str, suit: str, label: str) -> str:
    if rank in PICTURES:
        return face(suit, label, PICTURES[rank](suit))
    return face(suit, label, place(pips(suit, count_of(rank)), WIDTH / 2, HEIGHT / 2))


def files() -> dict[str, str]:
    return pack("spanish", "Spanish", _face, joker(), back())
