"""The moves of Conquian, each in a set deal."""

from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass, Take
from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

YOU_PASS, THEY_PASS = ({"seat": seat, "do": "pass"} for seat in range(2))
_DONT_PASS = Phrase("You may pass in a real game, but this card helps you. Try melding it.")


def take(seat: int, *melds: str, **more: object) -> Written:
    return {"seat": seat, "do": "take", "melds": list(melds), **more}


def _takes(move: object) -> bool:
    return isinstance(move, Take)


_ELEVENTH_CARD = Lesson(
    GAME,
    Phrase("The eleventh card"),
    ("2D 3D 4D 6C 6H 6S 6D QS KS AH", "JS AC AS"),
    "5D",
    (
        Task(
            Phrase(
                "You are dealt ten cards, but you win by melding eleven: the last must come from "
                "the table. Eight of yours are down, and {card} (a Spanish 10) makes a run with "
                "your last two. Click the meld beside it.",
                card=CardName("JS"),
            ),
            take(0, "2D 3D 4D 5D", "6C 6D 6H 6S", "JS QS KS"),
            lambda move: isinstance(move, Take) and move.discard is None,
            Phrase("Don't let it go! This card wins the deal."),
        ),
    ),
    Phrase(
        "Eleven cards: you won, and take a counter from each player! If the stock runs out first, "
        "the deal is drawn."
    ),
    before=(
        take(0, "2D 3D 4D 5D", "6C 6D 6H 6S", discard="AH"),
        take(1, "AC AH AS", discard="JS"),
    ),
    id="eleventh-card",
)

_TAKING = Lesson(
    GAME,
    Phrase("Taking a card"),
    ("3H 4H 2C 6C KC AD 7D JS QD 5S", ""),
    "5H",
    (
        Task(
            Phrase(
                "A meld is three or more cards of one rank, or in a row in one suit. "
                "Drag {first} to “New meld”, add {second} and {third}, then discard.",
                first=CardName("5H"),
                second=CardName("4H"),
                third=CardName("3H"),
            ),
            take(0, "3H 4H 5H", discard="KC"),
            _takes,
            _DONT_PASS,
        ),
    ),
    Phrase("Well done. The face-up card never goes into your hand: you meld it at once, or pass."),
    id="taking",
)

_PASSING = Lesson(
    GAME,
    Phrase("Passing"),
    ("6H 7H 2C 4C QC AD 7D QS 3S 5D", ""),
    "KS JH",
    (
        Task(
            Phrase("This card makes no meld with yours. Press Pass, and your opponent may try it."),
            YOU_PASS,
            lambda move: isinstance(move, Pass),
            Phrase("Nothing in your hand goes with this card. Press Pass."),
            (THEY_PASS, THEY_PASS),
        ),
        Task(
            Phrase(
                "A card that both pass is dead, and the next is turned. This one fits: with no "
                "eights or nines, the jack (a Spanish 10) follows the seven. Click the meld shown "
                "beside it, then discard."
            ),
            take(0, "6H 7H JH", discard="AD"),
            _takes,
            _DONT_PASS,
        ),
    ),
    Phrase("That's the rhythm of the game: pass what you can't use, and take what you can."),
    id="passing",
)

_BORROWING = Lesson(
    GAME,
    Phrase("Borrowing"),
    ("4C 4D 4S 5S KC 2H 7D QH AC JD", ""),
    "4H 6S",
    (
        Task(
            Phrase(
                "You may rearrange your own melds. Borrow {first} from your set, and make a run "
                "with {second} and {third}. Then discard.",
                first=CardName("4S"),
                second=CardName("5S"),
                third=CardName("6S"),
            ),
            take(0, "4C 4D 4H", "4S 5S 6S", discard="QH"),
            _takes,
            _DONT_PASS,
        ),
    ),
    Phrase("Good. Any meld of yours can lend a card, as long as what stays is still a meld."),
    before=(take(0, "4C 4D 4H 4S", discard="KC"), THEY_PASS, THEY_PASS),
    id="borrowing",
)

_FORCING = Lesson(
    GAME,
    Phrase("Forcing"),
    ("AC 3C 6C JC AD 7D QD 2H 7H JH", "2S 3S KC KD 5H 6D QH 4C 2D AH"),
    "4S QC 5S",
    (
        Task(
            Phrase(
                "Your opponent passed a card that fits their own meld, so as not to discard. "
                "Press Force: they must take it, and give up a card."
            ),
            {"seat": 0, "do": "force"},
            lambda move: isinstance(move, Force),
            Phrase("That would let them keep the hand that they want. Try Force."),
            (take(1, "2S 3S 4S 5S", discard="KC"),),
        ),
    ),
    Phrase("They had to break up a pair. Beware: you can be forced in just the same way."),
    before=(take(1, "2S 3S 4S", discard="AH"), YOU_PASS, YOU_PASS, THEY_PASS, THEY_PASS),
    dealer=0,
    id="forcing",
)

_HITTING = Lesson(
    GAME,
    Phrase("Hitting"),
    ("7C 7D 5S AC 3C JC AD QD 2H JH", "2S 3S KC KD 5H 6D QH 4C 2D 7H"),
    "4S",
    (
        Task(
            Phrase(
                "Meld the three sevens. Then, instead of discarding to the pile, drag {card} "
                "onto your opponent's run. That is a hit.",
                card=CardName("5S"),
            ),
            take(0, "7C 7D 7H", discard="5S", hit=0),
            lambda move: isinstance(move, Take) and move.hit is not None,
            Phrase(
                "That is allowed, but try a hit: meld the sevens, and drop {card} on their run.",
                card=CardName("5S"),
            ),
            ({"seat": 1, "do": "discard", "card": "KC"},),
        ),
    ),
    Phrase("A hit makes them discard. Never hit or force a player with no cards: they would win."),
    before=(take(1, "2S 3S 4S", discard="7H"),),
    dealer=0,
    id="hitting",
)

_MEXICAN = Lesson(
    GAME,
    Phrase("The Mexican game"),
    ("4H 5H 2C 3C QD QS KS 7C", "AD"),
    "6H",
    (
        Task(
            Phrase(
                "In Mexico you hold eight cards, and win with nine. First comes the exchange: "
                "everybody gives one card to the next player. Give the one that goes with nothing."
            ),
            {"seat": 0, "do": "exchange", "card": "7C"},
            lambda move: isinstance(move, Exchange) and move.card == "7C",
            Phrase("That card has a neighbour in your hand. {card} has none.", card=CardName("7C")),
            ({"seat": 1, "do": "exchange", "card": "AD"},),
        ),
        Task(
            Phrase(
                "You were given {card}. From here you play as you know: meld the face-up card, "
                "then discard.",
                card=CardName("AD"),
            ),
            take(0, "4H 5H 6H", discard="AD"),
            _takes,
            _DONT_PASS,
        ),
    ),
    Phrase("Remember the card that you gave: you know who holds it. This game has no hitting."),
    options={"hand_size": 8, "exchange": True, "hitting": False, "longest_run": 10},
    id="mexican",
)

LESSONS = (_ELEVENTH_CARD, _TAKING, _PASSING, _BORROWING, _FORCING, _HITTING, _MEXICAN)
