"""The moves of Konkan, each in a set deal."""

from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.games.konkan.rules.game import GAME
from conquian_desktop.games.konkan.rules.moves import Draw, Play
from conquian_desktop.games.konkan.rules.options import HAND_SIZE
from conquian_desktop.rules.cards import JOKER
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

YOU_DRAW, THEY_DRAW = ({"seat": seat, "do": "draw"} for seat in range(2))


def play(seat: int, discard: str, *steps: str | tuple[str, int], **more: object) -> Written:
    written = [{"meld": s} if isinstance(s, str) else {"meld": s[0], "on": s[1]} for s in steps]
    return {"seat": seat, "do": "play", "steps": written, "discard": discard, **more}


def _lays_off(move: object) -> bool:
    return isinstance(move, Play) and any(step.on is not None for step in move.steps)


def _frees_the_joker(move: object) -> bool:
    steps = move.steps if isinstance(move, Play) else ()
    return any(step.on is not None and "6H" in step.meld for step in steps)


def lays_everything(move: object) -> bool:
    return isinstance(move, Play) and sum(len(step.meld) for step in move.steps) == HAND_SIZE


def _both_down(their_run: str) -> tuple[Written, ...]:
    return (
        play(1, "2C"),
        YOU_DRAW,
        play(0, "2S", "TC JC QC", "7D 7H 7S"),
        THEY_DRAW,
        play(1, "3D", their_run, "KC KD KH KS"),
        YOU_DRAW,
    )


_GOING_DOWN = Lesson(
    GAME,
    Phrase("Going down"),
    ("TC JC 7D 7H 7S 2D 4D 9D 3C 5H KH 2S 5S 9S", "AH"),
    "QC",
    (
        Task(
            Phrase("In Konkan you race to empty your hand. A turn begins with a card: draw one."),
            YOU_DRAW,
            lambda move: isinstance(move, Draw),
            Phrase("Begin by drawing from the stock."),
        ),
        Task(
            Phrase(
                "Your first melds must be worth 51 together, and one must be a run: three or "
                "more in a row, in one suit. You hold them now. Lay them down, and then discard."
            ),
            play(0, "KH", "TC JC QC", "7D 7H 7S"),
            lambda move: isinstance(move, Play) and bool(move.steps),
            Phrase("Not yet: you hold 51 points. Press Lay down before you discard."),
        ),
    ),
    Phrase(
        "You are down. Cards count as numbered, courts 10 and aces 11. Those left in your hand "
        "are penalty points, and the lowest total wins the match."
    ),
    before=(play(1, "AH"),),
    dealer=0,
    id="going-down",
)

_LAYING_OFF = Lesson(
    GAME,
    Phrase("Laying off"),
    ("TC JC QC 7D 7H 7S 2S 3H 9C 2D 9D QH 5S JS", "2C 3D 4H 5H 6H KC KD KH KS"),
    "4C 8S 6D",
    (
        Task(
            Phrase(
                "Once down, you may add to anybody's melds. Drag {first} and {second} onto "
                "the runs that they fit. Then discard.",
                first=CardName("3H"),
                second=CardName("9C"),
            ),
            play(0, "JS", ("3H 4H 5H 6H", 2), ("9C TC JC QC", 0)),
            _lays_off,
            Phrase(
                "Before you discard, drag {card} onto the run that it fits.", card=CardName("3H")
            ),
        ),
    ),
    Phrase("Cards left in your hand count against you, so lay off whatever fits."),
    before=_both_down("4H 5H 6H"),
    dealer=0,
    id="laying-off",
)

_JOKERS = Lesson(
    GAME,
    Phrase("Jokers"),
    ("TC JC QC 7D 7H 7S 2S 6H 9S 2D 9D QH 5S JD", f"2C 3D 4H 5H {JOKER} KC KD KH KS"),
    "4C 8S 6D",
    (
        Task(
            Phrase(
                "A joker stands for any card, and shows which. Drop {card} on it to take it. "
                "Meld it with your two nines, or keep it. Then discard.",
                card=CardName("6H"),
            ),
            play(0, "QH", ("4H 5H 6H", 2), f"9D 9S {JOKER}"),
            _frees_the_joker,
            Phrase("A joker is worth having. First drop {card} on it.", card=CardName("6H")),
        ),
    ),
    Phrase("Well done. A set gives up its joker only when all four suits are there."),
    before=_both_down(f"4H 5H {JOKER}"),
    dealer=0,
    id="jokers",
)

_KONKAN = Lesson(
    GAME,
    Phrase("Konkan", meaning="the winning hand"),
    (f"2S 3S 4S 5S 7S 8S {JOKER} TS JS QC QD QH QS 4D", "6S"),
    "",
    (
        Task(
            Phrase(
                "A konkan is a run of ten or eleven and a set, laid all at once. The top "
                "discard completes yours: click the melds that are offered, then discard."
            ),
            play(0, "4D", f"2S 3S 4S 5S 6S 7S 8S {JOKER} TS JS", "QC QD QH QS", pickup=True),
            lays_everything,
            Phrase("Don't miss it! Pick up the top discard, and lay all fourteen cards."),
        ),
    ),
    Phrase("Konkan! In the last round it wins the whole match, whatever the score."),
    before=(play(1, "6S"),),
    dealer=0,
    options={"rounds": 1},
    id="konkan",
)

LESSONS = (_GOING_DOWN, _LAYING_OFF, _JOKERS, _KONKAN)
