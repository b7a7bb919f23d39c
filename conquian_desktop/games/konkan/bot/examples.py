"""A position for each principle. Seat 0 is to move, and has drawn unless it may pick up."""

from conquian_desktop.games.bots.principles import Example
from conquian_desktop.rules.written import Written

_RULES = {"opening_needs_run": False, "rounds": 2}
_LAST_ROUND = {**_RULES, "rounds": 1}


def _draw(seat: int) -> Written:
    return {"seat": seat, "do": "draw"}


def _play(seat: int, discard: str, *melds: str | tuple[str, int], **flags: bool) -> Written:
    """A meld with a number is what the table's meld of that number becomes."""
    steps = [
        {"meld": meld} if isinstance(meld, str) else {"meld": meld[0], "on": meld[1]}
        for meld in melds
    ]
    return {"seat": seat, "do": "play", "discard": discard, "steps": steps, **flags}


def _idly(cards: str, first: int = 0, players: int = 2) -> tuple[Written, ...]:
    """Turns from the seat `first` on, in which each throws away the card that it draws."""
    turns = ((turn % players, card) for turn, card in enumerate(cards.split(), first))
    return tuple(move for seat, card in turns for move in (_draw(seat), _play(seat, card)))


def _first_turn(hand: str, drawn: str, theirs: str, good: str, bad: str) -> Example:
    """The other seat has begun by discarding `theirs`."""
    before = _play(1, theirs), _draw(0)
    return Example((hand, theirs), drawn, before, _play(0, good), _play(0, bad), 0, _RULES)


_OURS = "TC JC QC", "7D 7H 7S"
_THEIRS = "4H 5H 6H", "KD KH KS", "9S TS JS"


def _both_down(
    rest: str,
    drawn: str,
    good: Written,
    bad: Written,
    ours: tuple[str, ...] = _OURS,
    theirs: tuple[str, ...] = _THEIRS,
    thrown: str = "2C",
) -> Example:
    """Each seat has gone down, and seat 0 holds `rest`. The other has just discarded `thrown`."""
    hands = " ".join((*ours, rest)), " ".join((*theirs, "AS"))
    before = _play(1, "AS"), _draw(0), _play(0, "AC", *ours), _draw(1), _play(1, thrown, *theirs)
    turn = (_draw(0),) if drawn else ()
    return Example(hands, f"AC {thrown} {drawn}", (*before, *turn), good, bad, 0, _RULES)


_THREE, _FOUR = (*_OURS, "4S 5S 6S"), (*_OURS, "4S 5S 6S", "9C 9D 9H")
_ONE_LEFT = *_THEIRS, "3C 3D 3H 3S"

LONERS = _first_turn("TC JC QC 8D 8H 8S KD KH KS 5H 6H 4S 4C 2D", "5S", "9S", "2D", "6H")
PAIRS = _first_turn("TC JC QC 8D 8H 8S KD KH KS 5H 6H 2S 3S 4S", "AD", "9C", "AD", "2S")
OPENING = _first_turn("TC JC QC 4D 4H 4S AD 5D AC 3C 9H 2S KS 6H", "8D", "9C", "6H", "AD")
SURE_CARD = _both_down(
    "5D 6D 2C 8H QH",
    "",
    _play(0, "QH", "5D 6D 7D", pickup=True),
    _draw(0),
    _THREE,
    thrown="7D",
)
TABLE = _both_down(
    "KC QS 9D 4C 2H",
    "JD",
    _play(0, "4C", ("TC JC QC KC", 0), ("9S TS JS QS", 5)),
    _play(0, "4C"),
    _THREE,
    _ONE_LEFT,
)
JOKERS = _both_down(
    "5H 2D 3D 8C QH",
    "JD",
    _play(0, "QH", ("4H 5H 6H", 3)),
    _play(0, "QH"),
    _THREE,
    ("4H X 6H", *_THEIRS[1:]),
)
WAYS_OUT = _both_down("AD 2H", "4C", _play(0, "AD"), _play(0, "2H"), _FOUR)
SHED = _both_down("AD QD 2C 4C 2H", "4D", _play(0, "QD"), _play(0, "2C"), _THREE, _ONE_LEFT)
FEED = _both_down(
    "2D 3D 4D 2H 2S 3S 3C TH",
    "6C",
    _play(0, "TH"),
    _play(0, "6C"),
    _OURS,
    ("4H 5H 6H 7H", "KD KH KS KC", "9S TS JS"),
    "TH",
)
ROOM = _both_down(
    "3D 4D 5D 2H 2S 3S 5C 6C",
    "QD",
    _play(0, "QD"),
    _play(0, "QD", "3D 4D 5D"),
    _OURS,
    ("4H 5H 6H 7H", "KD KH KS KC", "9S TS JS QS"),
)
GO_DOWN = Example(
    ("TC JC QC 7D 7H 7S 5C 5D 5S QH 8H JD 2S 4C", " ".join((*_ONE_LEFT, "AS"))),
    "QD 4D 8S JH 6C 3D TH 9C 2H 2C 6D",
    (
        *(_play(1, "AS"), *_idly("QD 4D 8S JH 6C 3D TH 9C 2H")),
        *(_draw(1), _play(1, "2C", *_ONE_LEFT), _draw(0)),
    ),
    _play(0, "QH", *_OURS, "5C 5D 5S"),
    _play(0, "6D"),
    0,
    _RULES,
)
HAND = _first_turn("TH JH QH KH 5S 6S 7S 8S 9C 9D 9H 3D 4D KC", "2S", "6C", "KC", "KC")._replace(
    bad=_play(0, "KC", "TH JH QH KH", "5S 6S 7S 8S", "9C 9D 9H")
)
STARVE = Example(
    ("5C 7C TD JD 7D 7H 7S 2H 3H 9S 9H 4S KD AH", "AC 2C 3C 4C 6C 9C QC KC KH KS AS 2D 6H"),
    "QD 4D 8S JH 3D TH 9D 2S QS 5D 8C",
    (
        *(_play(1, "AS"), *_idly("QD 4D 8S JH 3D TH 9D 2S")),
        *(_draw(0), _play(0, "5C"), _play(1, "2D", pickup=True, ask=True)),
        *(_draw(0), _play(0, "7C"), _play(1, "6H", pickup=True), _draw(0)),
    ),
    _play(0, "5D"),
    _play(0, "8C"),
    0,
    _LAST_ROUND,
)
_PARTNERS = "2H 3H 4H 5H 6H", "8S 9S TS JS", "AC AD AH AS"
_IDLE = "KD 3S 2D QS JD 3D 5C KS QH 9H TD 4S"
PARTNER = Example(
    ("TC JC QC 7D 7H 7S 4D 5D 6D 9D 3C KH 2S 5S", "2C", f"{' '.join(_PARTNERS)} KC", ""),
    f"{_IDLE} 4C 6S JH",
    (
        _play(1, "2C"),
        *_idly(_IDLE, 2, 4),
        *(_draw(2), _play(2, "4C", *_PARTNERS), *_idly("6S", 3, 4), _draw(0)),
    ),
    _play(0, "3C", *_OURS),
    _play(0, "3C"),
    0,
    {**_RULES, "partners": True},
)
MATCH = Example(
    ("TH JH QH 5S 6S 7S 8S 9C 9D 9H 3D 4D KC 2S", "8H"),
    "",
    (_play(1, "8H"),),
    _draw(0),
    _play(0, "KC", pickup=True, ask=True),
    0,
    _LAST_ROUND,
)
