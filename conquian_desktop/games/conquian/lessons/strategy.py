"""Playing Conquian well, in three set deals."""

from conquian_desktop.games.conquian.lessons.set_deals import THEY_PASS, fitted, take
from conquian_desktop.games.conquian.rules.game import GAME
from conquian_desktop.games.conquian.rules.moves import Pass, Take
from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.course import Lesson, Task
from conquian_desktop.rules.cards import joined
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName


def _moves_the_five(move: object) -> bool:
    melds = move.melds or () if isinstance(move, Pass) else ()
    return any("5S" in meld and "5C" in meld for meld in melds)


_SAFE_DISCARD = Lesson(
    GAME,
    Phrase("A safe discard"),
    ("7C 7D AS 5S QS KH 2C 3C 4D 5D", "2S 3S QC QD QH 7H"),
    "4S",
    (
        Task(
            Phrase(
                "Your discard is offered to your opponent, so look at their melds first. "
                "Meld the three sevens, then discard a card that fits neither of theirs."
            ),
            take(0, "7C 7D 7H", discard="KH"),
            lambda move: isinstance(move, Take) and move.discard not in ("AS", "5S", "QS"),
            Phrase(
                "Take the seven, and keep what fits their melds: {card} fits nothing.",
                card=CardName("KH"),
            ),
        ),
    ),
    Phrase("Safest of all is a card whose neighbours are dead, or like one that they have passed."),
    before=(take(1, "2S 3S 4S", "QC QD QH", discard="7H"),),
    dealer=0,
    id="safe-discard",
)

_HOLDING_BACK = Lesson(
    GAME,
    Phrase("Holding back"),
    ("4H 6H 7H JH KD 2S 3C QS AC 5D", ""),
    "5H",
    (
        Task(
            Phrase(
                "You could lay five cards here, but a meld on the table shows your plan. "
                "Lay only three, with {card} among them. Then discard.",
                card=CardName("5H"),
            ),
            take(0, "5H 6H 7H", discard="KD"),
            lambda move: isinstance(move, Take) and len(joined(move.melds)) == 3,
            Phrase("Take the card with just two of yours. The others can come down later."),
        ),
    ),
    Phrase("Cards in your hand can still go into any meld, and leave you something to discard."),
    id="holding-back",
)


def _dodging(options: Options) -> Lesson:
    run = " ".join(("AS", "2S", "3S", "4S")[10 - options.hand_size :])
    return Lesson(
        GAME,
        Phrase("Dodging a force"),
        (f"{run} 5C 5D 5H KC KD JH", ""),
        "5S 6S",
        (
            Task(
                Phrase(
                    "Any king wins for you. But {card} fits your run, so you could be forced to "
                    "take it and discard a king. Move {end} to your set, then pass.",
                    card=CardName("6S"),
                    end=CardName("5S"),
                ),
                {"seat": 0, "do": "pass", "melds": [run, "5C 5D 5H 5S"]},
                _moves_the_five,
                Phrase(
                    "That would cost you a king. First move {card} to your set.",
                    card=CardName("5S"),
                ),
            ),
        ),
        Phrase("The card no longer fits, so nobody can force it on you. That is fair play."),
        before=(take(0, f"{run} 5S", "5C 5D 5H", discard="JH"), THEY_PASS, THEY_PASS),
        id="dodging",
    )


def good_play(options: Options) -> list[Lesson]:
    lessons = [_SAFE_DISCARD, _HOLDING_BACK]
    if options.forcing and options.hand_size >= 9:  # two melds that can trade a card, and a pair
        lessons.append(_dodging(options))
    return [fitted(each, options) for each in lessons]
