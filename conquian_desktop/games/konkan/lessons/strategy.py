"""Playing Konkan well: a safe discard, and the two great ways to go out."""

from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.konkan.lessons.set_deals import (
    THEY_DRAW,
    YOU_DRAW,
    discard_of,
    draws,
    fitted,
    lays_everything,
    play,
)
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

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
            lambda move: discard_of(move) == "9S",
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


def _holding_back(options: Options) -> Lesson:
    usual = Phrase(
        "A Hand! Wait for one only while nobody is close to going out: being caught is dear."
    )
    bonus = Phrase(
        "A Hand! It doubles again if it is all one colour or ends on a joker, and twice more if "
        "it is all one suit. Wait for one only while nobody is close to going out."
    )
    return Lesson(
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
                lambda move: discard_of(move) == "5C",
                Phrase(
                    "This time keep your melds in your hand. Discard {card}.", card=CardName("5C")
                ),
                (THEY_DRAW, play(1, "3D")),
            ),
            Task(
                Phrase("Your opponent is not down, so there is time. Draw."),
                YOU_DRAW,
                draws,
                Phrase("Begin by drawing from the stock."),
            ),
            Task(
                Phrase("There it is. Press Lay down, and discard your last card."),
                play(0, "2D", "TC JC QC KC", "6D 7D 8D", "3H 4H 5H 6H", "9S TS JS"),
                lays_everything,
                Phrase("Don't miss it! Lay all fourteen cards."),
            ),
        ),
        bonus if options.bonus_hands else usual,
        before=(play(1, "2C"), YOU_DRAW),
        dealer=0,
        id="holding-back",
    )


_ALL_FOURTEEN = Phrase("Don't miss it! Pick up the top discard, and lay all fourteen cards.")


def _konkan(options: Options) -> Lesson:
    outright = Phrase("Konkan! In the last round it wins the whole match, whatever the score.")
    scores = Phrase(
        "Konkan! Each of the others scores {points}, even if they are down.",
        points=2 * options.not_down_penalty,
    )
    return Lesson(
        GAME,
        Phrase("Konkan", meaning="the winning hand"),
        (f"2S 3S 4S 5S 7S 8S {JOKER} TS JS QC QD QH QS 4D", "6S"),
        "",
        (
            Task(
                Phrase(
                    "A konkan is a run of ten or eleven and a set, laid all at once. The top "
                    "discard completes yours: pick it up, lay everything, then discard."
                ),
                play(0, "4D", f"2S 3S 4S 5S 6S 7S 8S {JOKER} TS JS", "QC QD QH QS", pickup=True),
                lays_everything,
                _ALL_FOURTEEN,
            ),
        ),
        scores if options.knock_out else outright,
        before=(play(1, "6S"),),
        dealer=0,
        options={"rounds": 1},
        id="konkan",
    )


def _asking(options: Options) -> Lesson:
    last = Phrase("You may ask only in the last round. Everybody sees it, and guards their cards.")
    always = Phrase("You may ask in any round. Everybody sees it, and guards their cards.")
    return Lesson(
        GAME,
        Phrase("Asking for konkan", meaning="lesson"),
        ("2S 3S 4S 5S 7S 8S TS JS QC QD QH QS 4D 9H", "6S 9S"),
        "KD",
        (
            Task(
                Phrase(
                    "You lack two cards for a konkan, and one is on the pile. Ask for konkan, and "
                    "you may pick up any discard and keep it, but lay nothing less than a konkan. "
                    "Press Ask for konkan, then discard {card}.",
                    card=CardName("9H"),
                ),
                play(0, "9H", pickup=True, ask=True),
                lambda move: isinstance(move, Play) and move.ask and move.discard == "9H",
                Phrase("Press Ask for konkan, then discard {card}.", card=CardName("9H")),
                (THEY_DRAW, play(1, "9S")),
            ),
            Task(
                Phrase("They threw the very card! Pick it up, lay everything, then discard."),
                play(0, "4D", "2S 3S 4S 5S 6S 7S 8S 9S TS JS", "QC QD QH QS", pickup=True),
                lays_everything,
                _ALL_FOURTEEN,
            ),
        ),
        always if options.ask_any_round else last,
        before=(play(1, "6S"),),
        dealer=0,
        options={"rounds": 1},
        id="asking",
    )


def good_play(options: Options) -> list[Lesson]:
    lessons = [_SAFE_DISCARD, _holding_back(options)]
    if options.konkan:
        lessons.append(_konkan(options))
        if options.ask_any_round or not options.knock_out:
            lessons.append(_asking(options))
    return [fitted(each, options) for each in lessons]
