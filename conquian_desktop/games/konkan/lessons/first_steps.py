"""A turn of Konkan, its melds and its opening. A word is explained before it is used."""

from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.konkan.lessons.set_deals import (
    YOU_DRAW,
    discard_of,
    draws,
    fitted,
    play,
)
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Play
from conquian_desktop.games.konkan.rules.options import HAND_SIZE, Options
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

_DRAWN = (play(1, "AH"), YOU_DRAW)

_TURN = Lesson(
    GAME,
    Phrase("A turn"),
    ("TC JC 7D 7H 2D 4D 9D 3C 5H KH 2S 5S 9S QS", "AH"),
    "6C",
    (
        Task(
            Phrase(
                "You win a round by being the first to get rid of all your cards. Yet each turn "
                "begins with one more. The face-down pile is the stock: click it, or press D, to "
                "draw."
            ),
            YOU_DRAW,
            draws,
            Phrase("Begin by drawing from the stock."),
        ),
        Task(
            Phrase(
                "A turn ends when you throw one card away, face up: that is a discard. Move any "
                "card from your hand to “Discard here”."
            ),
            play(0, "KH"),
            lambda move: bool(discard_of(move)),
            Phrase("Now discard one card."),
        ),
    ),
    Phrase("Draw one, discard one. Turn by turn, you gather cards that go together."),
    before=_DRAWN[:1],
    dealer=0,
    id="turn",
)

_RUNS = Lesson(
    GAME,
    Phrase("Runs"),
    ("4C 5C 7D 7H 2D 4D 9D QC 5H KH 2S JS 9S KD", "AH"),
    "6C",
    (
        Task(
            Phrase(
                "Three or more cards in a row, in one suit, are a run. You have just drawn {card}, "
                "which makes one, under the bracket. Keep it: discard any other card.",
                card=CardName("6C"),
            ),
            play(0, "KH"),
            lambda move: discard_of(move) not in ("", "4C", "5C", "6C"),
            Phrase("That card is in your run. Discard another."),
        ),
    ),
    Phrase(
        "An ace goes before the two or after the king, but not between them: king, ace, two is no "
        "run."
    ),
    before=_DRAWN,
    dealer=0,
    id="runs",
)

_SETS = Lesson(
    GAME,
    Phrase("Sets"),
    ("8C 8H 8H 2D 4D JD QC 3C 5H KH 2S 5S TS KD", "AH"),
    "8S",
    (
        Task(
            Phrase(
                "Three or four cards of one rank are a set, but no suit may come twice. There are "
                "two packs, and you hold four eights. Discard the one that is too many."
            ),
            play(0, "8H"),
            lambda move: discard_of(move) == "8H",
            Phrase("Look at the suits of your eights: you hold {card} twice.", card=CardName("8H")),
        ),
    ),
    Phrase("Runs and sets are both called melds. Melds are how you get rid of your cards."),
    before=_DRAWN,
    dealer=0,
    id="sets",
)


def _values(options: Options) -> Lesson:
    moral = Phrase(
        "The ace was worth 11. A meld is worth the sum of its cards: three kings make 30. An ace "
        "below the two counts {low_ace}."
    )
    return Lesson(
        GAME,
        Phrase("What cards are worth"),
        ("4C 5C 6C 8D 8H 8S 2D 4D 9C 3H KH 2S AS JD", "AH"),
        "6H",
        (
            Task(
                Phrase(
                    "A card is worth its number in points. A jack, queen or king is worth 10, and "
                    "an ace 11. Points left in your hand count against you, so discard your "
                    "dearest card that is in no meld."
                ),
                play(0, "AS"),
                lambda move: discard_of(move) == "AS",
                Phrase("You hold a dearer card: {card} is worth 11.", card=CardName("AS")),
            ),
        ),
        moral.fill(low_ace=options.low_ace),
        before=_DRAWN,
        dealer=0,
        id="values",
    )


def opening_melds(options: Options) -> tuple[tuple[str, ...], int]:
    """Melds that are just enough, the first a run with the queen of clubs, and their value."""
    enough = (
        (("TC JC QC", "7D 7H 7S"), 51),
        (("TC JC QC KC AC", "7D 7H 7S"), 72),
        (("TC JC QC KC AC", "7D 7H 7S", "TD JD QD"), 102),
    )
    return next(each for each in enough if each[1] >= options.opening)


def _lacking_the_queen(options: Options) -> str:
    cards = " ".join(opening_melds(options)[0]).replace(" QC", "").split()
    return " ".join([*cards, *["KH", "2S", "5S", "3C", "5H", "2D", "4D", "9S", "9H"]][:HAND_SIZE])


def _going_down(options: Options) -> Lesson:
    melds, value = opening_melds(options)
    any_melds = Phrase(
        "To go down is to lay your first melds on the table. Together they must be worth "
        "{opening} points, and yours are worth {value}. Press Lay down, or move them to "
        "“New meld”. Then discard."
    )
    with_a_run = Phrase(
        "To go down is to lay your first melds on the table. They must be worth {opening} "
        "points together, and one must be a run. Yours are worth {value}. Press Lay down, or move "
        "them to “New meld”. Then discard."
    )
    words = with_a_run if options.opening_needs_run else any_melds
    rising = Phrase(
        "You are down, and may now lay any meld. Whoever goes down after you must beat your "
        "{value} points.",
        value=value,
    )
    usual = Phrase("You are down. From now on you may lay any meld, whatever it is worth.")
    return Lesson(
        GAME,
        Phrase("Going down"),
        (_lacking_the_queen(options), "AH"),
        "QC",
        (
            Task(
                words.fill(opening=options.opening, value=value),
                play(0, "KH", *melds),
                lambda move: isinstance(move, Play) and bool(move.steps),
                Phrase("Not yet: lay your melds down before you discard."),
            ),
        ),
        rising if options.rising_opening else usual,
        before=_DRAWN,
        dealer=0,
        id="going-down",
    )


def _picking_up(options: Options) -> Lesson:
    return Lesson(
        GAME,
        Phrase("Picking up"),
        (_lacking_the_queen(options), "QC"),
        "",
        (
            Task(
                Phrase(
                    "Instead of drawing, you may pick up the top discard, but only to lay it at "
                    "once in a new meld. Here {card} completes your run, and lets you go down. "
                    "Choose the melds shown beside it, or move it to “New meld”. Then discard.",
                    card=CardName("QC"),
                ),
                play(0, "KH", *opening_melds(options)[0], pickup=True),
                lambda move: isinstance(move, Play) and move.pickup and bool(move.steps),
                Phrase("You need {card}. Pick it up instead.", card=CardName("QC")),
            ),
        ),
        Phrase("The next player can do the same with your discard, so choose it with care."),
        before=(play(1, "QC"),),
        dealer=0,
        id="picking-up",
    )


def first_steps(options: Options) -> list[Lesson]:
    early = (
        each._replace(shows_progress=False) for each in (_TURN, _RUNS, _SETS, _values(options))
    )
    lessons = *early, _going_down(options), _picking_up(options)
    return [fitted(each, options, opens=True) for each in lessons]
