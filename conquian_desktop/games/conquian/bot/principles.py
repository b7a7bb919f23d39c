"""Conquian's principles, each with its page and its example. No NumPy is needed."""

from conquian_desktop.games.bots.principles import Example, Principle
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase

_YOU_PASS, _THEY_PASS = ({"seat": seat, "do": "pass"} for seat in range(2))


def _take(melds: str, discard: str, seat: int = 0) -> Written:
    return {"seat": seat, "do": "take", "melds": melds.split(", "), "discard": discard}


def _both_pass(cards: int, first: int = 0) -> tuple[Written, ...]:
    """The moves in which so many turned cards die. `first` turns the first of them."""
    seats = ((first + card + step) % 2 for card in range(cards) for step in range(2))
    return tuple({"seat": seat, "do": "pass"} for seat in seats)


LOOSE = Principle(
    "loose-cards",
    Phrase("Throw loose cards first"),
    Phrase(
        "No card ever comes into your hand, so every meld starts from cards that you hold now. "
        "Keep your melds and pairs, and pay for a take with a card that goes with nothing."
    ),
    Example(
        ("2C 2D 5H 6H QS QD 3S 4S 7D KC", ""),
        "2H",
        (),
        _take("2C 2D 2H", "KC"),
        _take("2C 2D 2H", "6H"),
    ),
)
COUNT = Principle(
    "live-cards",
    Phrase("Count your live cards"),
    Phrase(
        "A card is live until you have seen it. A pair is worth only the live cards that would "
        "complete it, so look at the dead cards and the melds before you choose which to break."
    ),
    Example(
        ("2C 2D 5H 6H QS QD 3S 4S 5S 6S", "AC AD AS 7C 7D 4C 4D KD KS JD"),
        "QH QC 2H",
        _both_pass(2),
        _take("2C 2D 2H", "QD"),
        _take("2C 2D 2H", "6H"),
    ),
)
LAST_CARD = Principle(
    "last-card",
    Phrase("Keep a way to win"),
    Phrase(
        "Your last card must come from the table. Near the end, name the cards that would win for "
        "you, and choose the move that leaves most of them live."
    ),
    Example(
        ("2C 2D 3S 4S 5S 6S 7S 5H 6H KC", ""),
        "2H",
        (),
        _take("2C 2D 2H", "KC"),
        _take("2C 2D 2H", "5H"),
    ),
)
TAKE = Principle(
    "take",
    Phrase("Take what brings you nearer"),
    Phrase(
        "The stock is short, and a card that you pass never comes back. If it makes a meld and "
        "you have a card to spare, take it."
    ),
    Example(("7C 7D 2H 3H JS QS 4D AC KD 5S", ""), "7H", (), _take("7C 7D 7H", "AC"), _YOU_PASS),
)
WIN = Principle(
    "win",
    Phrase("Look for the win first"),
    Phrase(
        "Before anything else, try the face-up card with all of your cards, in your hand and on "
        "the table. If every one of them fits a meld, lay them all: a win needs no discard."
    ),
    Example(
        ("2C 2D 2H 3S 4S 5S 6S JH QH KH", ""),
        "7H",
        (),
        {"seat": 0, "do": "take", "melds": ["2C 2D 2H", "3S 4S 5S 6S", "7H JH QH KH"]},
        _YOU_PASS,
    ),
)
PASS = Principle(
    "pass",
    Phrase("Don't break what works"),
    Phrase(
        "Every take costs a discard, and ties up the cards that you lay. When that would break a "
        "meld or a better pair, let the card go."
    ),
    Example(("3D JD KD AH 3H 6H 7H 4S 6S 7S", ""), "6C", (), _YOU_PASS, _take("6C 6H 6S", "KD")),
)
LAY_LITTLE = Principle(
    "lay-little",
    Phrase("Lay no more than you must"),
    Phrase(
        "A card in your hand is hidden, and can still go anywhere. On the table it shows your "
        "plan, and each open end is a place where you can be forced or hit. But once every card "
        "fits, lay them all: nobody dares to hit an empty hand."
    ),
    Example(
        ("AD 4D AC 5C 6C 7C AS 6S 7S QS", ""),
        "4C",
        (),
        _take("4C 5C 6C", "4D"),
        _take("4C 5C 6C 7C", "4D"),
    ),
)
BORROW = Principle(
    "borrow",
    Phrase("Borrow to make room"),
    Phrase(
        "A set of four, or a run of four or more, has a card to lend. Before you pass, see whether "
        "that card and one from your hand would meld the face-up card."
    ),
    Example(
        ("4C 4D 4H 5S KC KD 2H 7D JC AD", "AC 2C 6C QC 3D 6D QH 5H JS KS"),
        "4S 6S",
        (_take("4C 4D 4H 4S", "AD"), _THEY_PASS, _THEY_PASS),
        _take("4C 4D 4H, 4S 5S 6S", "2H"),
        _YOU_PASS,
    ),
)
PASSED = Principle(
    "passed",
    Phrase("Discard what they passed"),
    Phrase(
        "A player who lets a card go seldom holds a pair of its rank, and can never get one. So "
        "another card of that rank is safer, though it may still fit a run."
    ),
    Example(
        ("6D 7D QD KD AC 3C KC 7H JH JS", ""),
        "7C JC",
        _both_pass(1, first=1),
        _take("JC JH JS", "7H"),
        _take("JC JH JS", "3C"),
        dealer=0,
    ),
)
OPEN_MELD = Principle(
    "open-meld",
    Phrase("Never feed an open meld"),
    Phrase(
        "A card that fits an opponent's meld is theirs for the taking, and the fewer cards they "
        "hold, the likelier it wins. Keep it, or take it before it reaches them."
    ),
    Example(
        ("7C 7D 5S KH 2C 3C 4C 5D 6D JD", "2S 3S QC QD QS 7H"),
        "4S",
        (_take("2S 3S 4S, QC QD QS", "7H", seat=1),),
        _take("7C 7D 7H", "KH"),
        _take("7C 7D 7H", "5S"),
        dealer=0,
    ),
)
NEEDED = Principle(
    "needed",
    Phrase("Keep what they may need"),
    Phrase(
        "An opponent needs two cards to meld yours. Count the unseen pairs that would do it: a "
        "card whose neighbours and twins you have seen is safe, and a fresh middle card is not."
    ),
    Example(
        ("2D 4D 6D QD 3C 7C AH 6H 7H KS", ""),
        "7D",
        (),
        _take("7C 7D 7H", "KS"),
        _take("7C 7D 7H", "3C"),
    ),
)
DODGE = Principle(
    "dodge",
    Phrase("Pass where you can't be forced"),
    Phrase(
        "If you pass a card that fits one of your melds, you can be made to take it and discard. "
        "You may rearrange as you pass: move the end card to another meld, and it no longer fits."
    ),
    Example(
        ("AS 2S 3S 4S 5C 5D 5H KC KD JH", ""),
        "5S 6S",
        (_take("AS 2S 3S 4S 5S, 5C 5D 5H", "JH"), _THEY_PASS, _THEY_PASS),
        {**_YOU_PASS, "melds": ["AS 2S 3S 4S", "5C 5D 5H 5S"]},
        _YOU_PASS,
    ),
)
PRESS = Principle(
    "press",
    Phrase("Force or hit when it hurts"),
    Phrase(
        "A forced or hit player must discard, which breaks a hand that was nearly ready. But the "
        "card also counts towards their goal, so don't press a player who has cards to spare."
    ),
    Example(
        ("5S 3C 4C 5C KC KH 7D 7H AD AH", "AS 2S 3S 4H 5H 6H 7C"),
        "4S",
        (_take("AS 2S 3S 4S, 4H 5H 6H", "7C", seat=1),),
        {**_take("7C 7D 7H", "5S"), "hit": 0},
        _take("7C 7D 7H", "5S"),
        dealer=0,
    ),
)
DRAW = Principle(
    "draw",
    Phrase("Play for the draw"),
    Phrase(
        "When your hand needs more than the stock is likely to bring, you can hardly win. Then "
        "every discard is a risk with nothing to gain: pass, and let the stock run out."
    ),
    Example(
        ("2D 7D KD 3C 5C 3H QH 3S 5S JS", "KC KS 5H"),
        "KH 2H QD 2S 5D",
        (_YOU_PASS, _take("KC KH KS", "5H", seat=1), _YOU_PASS, *_both_pass(3), _THEY_PASS),
        _YOU_PASS,
        _take("5C 5D 5S", "QH"),
    ),
)

PRINCIPLES = (
    TAKE,
    LOOSE,
    COUNT,
    PASS,
    LAY_LITTLE,
    BORROW,
    LAST_CARD,
    WIN,
    OPEN_MELD,
    PASSED,
    NEEDED,
    PRESS,
    DODGE,
    DRAW,
)
