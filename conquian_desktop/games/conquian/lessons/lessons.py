"""The moves of Conquian, each in a set deal. A word is explained before it is used."""

from conquian_desktop.games.conquian.lessons.set_deals import (
    THEY_PASS,
    YOU_PASS,
    fitted,
    give,
    take,
    takes,
)
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Exchange, Force, Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_USE_IT = Phrase("In a real game you may let it go, but this card helps you. Try laying it.")

_TAKING = Lesson(
    GAME,
    Phrase("Your first cards"),
    ("3H 4H KC 2C 6C AD 7D JS QD 5S", ""),
    "5H",
    (
        Task(
            Phrase(
                "Three cards in a row in one suit make a meld, which you lay on the table. Move "
                "{first} to “New meld”, and add {second} and {third}. Then discard: throw away "
                "any one card, onto “Discard here”.",
                first=CardName("5H"),
                second=CardName("4H"),
                third=CardName("3H"),
            ),
            take(0, "3H 4H 5H", discard="KC"),
            takes,
            _USE_IT,
            turning=Phrase(
                "You win by being the first to lay all your cards on the table. The face-down "
                "pile is the stock. Click it, or press Space, to turn up its top card."
            ),
        ),
    ),
    Phrase(
        "Well done. A meld in one suit is called a run. A turned card never goes into your "
        "hand: you meld it at once, or let it go."
    ),
    id="taking",
)

_SETS = Lesson(
    GAME,
    Phrase("Sets"),
    ("QD QS 2C 6C 4H AD 7D JH 3S 5S", ""),
    "QH",
    (
        Task(
            Phrase(
                "Three or four cards of one rank are the other kind of meld: a set. Meld {card} "
                "with its two fellows from your hand. Then discard.",
                card=CardName("QH"),
            ),
            take(0, "QD QH QS", discard="2C"),
            takes,
            _USE_IT,
        ),
    ),
    Phrase("Runs and sets are all the melds there are. You can add to yours on later turns."),
    id="sets",
)

_PASSING = Lesson(
    GAME,
    Phrase("Passing"),
    ("6H 7H AD 2C 4C QC 7D QS 3S 5D", ""),
    "KS JH",
    (
        Task(
            Phrase(
                "This card makes no meld with yours, so let it go: that is a pass. Click the "
                "stock again, or press Space, and your opponent may try the card."
            ),
            YOU_PASS,
            lambda move: isinstance(move, Pass),
            Phrase("Nothing in your hand goes with this card. Pass it."),
            (THEY_PASS, THEY_PASS),
        ),
        Task(
            Phrase(
                "Nobody wanted it, so it is dead: out of the game. Your opponent turned the next "
                "and passed it to you. It fits! The pack has no eights or nines, so {card} "
                "follows the seven. Meld it, then discard.",
                card=CardName("JH"),
            ),
            take(0, "6H 7H JH", discard="AD"),
            takes,
            _USE_IT,
        ),
    ),
    Phrase("That's the rhythm of the game: pass what you can't use, and take what you can."),
    id="passing",
)

# By the size of a hand: all of it but two cards.
_NEARLY_ALL = {
    7: ("AD 2D 3D 4D 5D",),
    8: ("3D 4D 5D", "6C 6H 6S"),
    9: ("2D 3D 4D 5D", "6C 6H 6S"),
    10: ("2D 3D 4D 5D", "6C 6D 6H 6S"),
}


def _winning(options: Options) -> Lesson:
    melds = _NEARLY_ALL[options.hand_size]
    words = Phrase(
        "You are dealt {size} cards, but you win by melding {goal}: the last must come from the "
        "table. Your opponent has just discarded {card}, and it makes a run with your last two. "
        "Meld all three."
    )
    won = Phrase(
        "You won! Each of the others pays you a counter, which is how the score is kept. If the "
        "stock runs out first, nobody wins."
    )
    fewest = Phrase(
        "You won! Each of the others pays you a counter, which is how the score is kept. If the "
        "stock runs out first, the smallest hand wins."
    )
    return Lesson(
        GAME,
        Phrase("The winning card"),
        (f"{' '.join(melds).replace(' 5D', '')} QS KS AH", "JS AC AS"),
        "5D",
        (
            Task(
                words.fill(size=options.hand_size, goal=options.goal, card=CardName("JS")),
                take(0, *melds, "JS QS KS"),
                lambda move: isinstance(move, Take) and move.discard is None,
                Phrase("Don't let it go! This card wins the deal."),
            ),
        ),
        fewest if options.fewest_wins else won,
        before=(take(0, *melds, discard="AH"), take(1, "AC AH AS", discard="JS")),
        id="eleventh-card",
    )


_EXCHANGE = Lesson(
    GAME,
    Phrase("The exchange"),
    ("4H 5H 2C 3C QD QS 7C KS 5D 3D", "AD"),
    "6H",
    (
        Task(
            Phrase(
                "Each deal opens with the exchange: everybody gives one card to the next player. "
                "Move the one that goes with nothing to your opponent."
            ),
            give(0, "7C"),
            lambda move: isinstance(move, Exchange) and move.card == "7C",
            Phrase(
                "That card has a neighbour in your hand, but {card} has none.", card=CardName("7C")
            ),
            (give(1, "AD"),),
        ),
        Task(
            Phrase(
                "You were given {card}. From here you play as you know: meld the face-up card, "
                "then discard.",
                card=CardName("AD"),
            ),
            take(0, "4H 5H 6H", discard="AD"),
            takes,
            _USE_IT,
        ),
    ),
    Phrase("Remember the card that you gave: you know who holds it."),
    id="mexican",
)

_BORROWING = Lesson(
    GAME,
    Phrase("Borrowing"),
    ("4C 4D 4S 5S KC QH 2H 7D AC JD", ""),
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
            takes,
            _USE_IT,
        ),
    ),
    Phrase("Good. Any meld of yours can lend a card, as long as what stays is still a meld."),
    before=(take(0, "4C 4D 4H 4S", discard="KC"), THEY_PASS, THEY_PASS),
    id="borrowing",
)

_FORCING = Lesson(
    GAME,
    Phrase("Forcing"),
    ("AC 3C 6C JC AD 7D QD 2H 7H JH", "2S 3S AH KC KD 5H 6D QH 4C 2D"),
    "4S QC 5S",
    (
        Task(
            Phrase(
                "Your opponent passed a card that fits their own meld, so as not to discard. "
                "You may make them take it, and give up a card: that is a force. Press Force."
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
    ("7C 7D 5S AC 3C JC AD QD 2H JH", "2S 3S 7H KC KD 5H 6D QH 4C 2D"),
    "4S",
    (
        Task(
            Phrase(
                "Meld the three sevens. Then, instead of discarding to the pile, move {card} "
                "onto your opponent's run. That is a hit.",
                card=CardName("5S"),
            ),
            take(0, "7C 7D 7H", discard="5S", hit=0),
            lambda move: isinstance(move, Take) and move.hit is not None,
            Phrase(
                "That is allowed, but try a hit: meld the sevens, and put {card} on their run.",
                card=CardName("5S"),
            ),
            ({"seat": 1, "do": "discard", "card": "KC"},),
        ),
    ),
    Phrase("A hit makes them discard. Never hit a player who has no cards left: they would win."),
    before=(take(1, "2S 3S 4S", discard="7H"),),
    dealer=0,
    id="hitting",
)


def moves(options: Options) -> list[Lesson]:
    basic = [fitted(each, options) for each in (_TAKING, _SETS, _PASSING, _winning(options))]
    exchange = [fitted(_EXCHANGE, options, exchanges=True)] * options.exchange
    more = [_BORROWING, *[_FORCING] * options.forcing, *[_HITTING] * options.hitting]
    return [*basic, *exchange, *(fitted(each, options) for each in more)]
