"""Playing Konkan well, alone and with a partner, in three set deals."""

from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.konkan.lessons.lessons import THEY_DRAW, YOU_DRAW, lays_everything, play
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


def _draw(seat: int) -> Written:
    return {"seat": seat, "do": "draw"}


def _lays_clubs(move: object) -> bool:
    return isinstance(move, Play) and any("QC" in step.meld for step in move.steps)


_PARTNERS = Lesson(
    GAME,
    Phrase("Partners"),
    (
        "TC JC QC 7D 7H 7S 2D 4D 9D 3C 5C KH 2S 5S",
        "2C",
        "2H 3H 4H 5H 6H 8S 9S TS JS AC AD AH AS KC",
        "",
    ),
    "4C 6D JH 3D 8D",
    (
        Task(
            Phrase(
                "Your partner sits opposite, and has one card left. Your melds may give it a "
                "place. Press Lay down, and discard."
            ),
            play(0, "KH", "TC JC QC", "7D 7H 7S"),
            _lays_clubs,
            Phrase("Not yet: you hold 51 points. Press Lay down before you discard."),
            (_draw(1), play(1, "3D"), _draw(2), play(2, "8D", ("TC JC QC KC", 3))),
        ),
    ),
    Phrase("Your partner went out on your run. Your side wins, and your own cards cost nothing."),
    before=(
        play(1, "2C"),
        _draw(2),
        play(2, "4C", "2H 3H 4H 5H 6H", "8S 9S TS JS", "AC AD AH AS"),
        _draw(3),
        play(3, "6D"),
        YOU_DRAW,
    ),
    dealer=0,
    options={"partners": True},
    id="partners",
)

_SAFE_DISCARD = Lesson(
    GAME,
    Phrase("A safe discard"),
    ("TC JC 7D 7H 2D 4D 3C 4C 5H 6H KH KS 9S TD", "9S"),
    "2H",
    (
        Task(
            Phrase(
                "The next player may pick up your discard, so watch what they throw away. "
                "Find the card that they have just shown they don't want, and discard it."
            ),
            play(0, "9S"),
            lambda move: isinstance(move, Play) and move.discard == "9S",
            Phrase(
                "They might use that one. They have just discarded {card}.", card=CardName("9S")
            ),
        ),
    ),
    Phrase("With two packs every card has a twin, and the twin of their discard is the safest."),
    before=(play(1, "9S"), YOU_DRAW),
    dealer=0,
    id="safe-discard",
)

_HOLDING_BACK = Lesson(
    GAME,
    Phrase("Holding back for a Hand"),
    ("TC JC QC KC 6D 7D 8D 3H 4H 5H 6H 9S TS 2D", "2C"),
    "5C 3D JS",
    (
        Task(
            Phrase(
                "You could go down now. But all fourteen cards laid at once are a Hand, which "
                "counts double, and you lack only one. Lay nothing, and discard {card}.",
                card=CardName("5C"),
            ),
            play(0, "5C"),
            lambda move: isinstance(move, Play) and not move.steps and move.discard == "5C",
            Phrase("This time keep your melds in your hand. Discard {card}.", card=CardName("5C")),
            (THEY_DRAW, play(1, "3D")),
        ),
        Task(
            Phrase("Your opponent is not down, so there is time. Draw."),
            YOU_DRAW,
            lambda move: isinstance(move, Draw),
            Phrase("Begin by drawing from the stock."),
        ),
        Task(
            Phrase("There it is. Press Lay down, and discard your last card."),
            play(0, "2D", "TC JC QC KC", "6D 7D 8D", "3H 4H 5H 6H", "9S TS JS"),
            lays_everything,
            Phrase("Don't miss it! Lay all fourteen cards."),
        ),
    ),
    Phrase("A Hand! Wait for one only while nobody is close to going out: being caught is dear."),
    before=(play(1, "2C"), YOU_DRAW),
    dealer=0,
    id="holding-back",
)

LESSONS = (_PARTNERS, _SAFE_DISCARD, _HOLDING_BACK)
