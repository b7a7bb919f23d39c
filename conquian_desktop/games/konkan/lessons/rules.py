"""The rules of Konkan, for a player."""

from conquian_desktop.games.course import Topic
from conquian_desktop.words import Phrase

RULES = (
    Topic(
        Phrase("The aim"),
        Phrase(
            "Meld your fourteen cards before the others do. Points are penalties, and the "
            "lowest total after the last round wins."
        ),
    ),
    Topic(
        Phrase("Melds"),
        Phrase(
            "A set is three or four cards of one rank in different suits. A run is three or "
            "more cards in a row in one suit, with the ace below the two or above the king. "
            "A joker stands for any card, but every meld needs two real ones."
        ),
        melds=("8C 8D 8S", "QS KS AS", "5H 6H X"),
    ),
    Topic(
        Phrase("A turn"),
        Phrase(
            "Draw from the stock, lay what you like, and discard one card. You may pick up "
            "the top discard instead of drawing, if you lay it in a new meld at once. The "
            "first player has an extra card, and only discards."
        ),
    ),
    Topic(
        Phrase("Going down"),
        Phrase(
            "Your first melds must together be worth the points to go down. Cards count as "
            "numbered, courts 10 and aces 11. These two melds make 51."
        ),
        melds=("TC JC QC", "7D 7H 7S"),
    ),
    Topic(
        Phrase("Rising opening"),
        Phrase(
            "Once somebody is down, the next opening must be worth more than the highest so "
            "far, a partner's included. Each round starts afresh."
        ),
        needs="rising_opening",
    ),
    Topic(
        Phrase("Laying off"),
        Phrase(
            "Once down, you may add to anybody's melds. Take a joker from a run by putting "
            "its card in its place, or from a set by making it four real cards."
        ),
    ),
    Topic(
        Phrase("The score"),
        Phrase(
            "Discard your last card to go out, which takes a bonus off your score: usually 30 "
            "points. Players who are down add the cards in their hands, and the others add a "
            "fixed penalty: usually 100."
        ),
        Phrase(
            "Laying all fourteen cards at once, as new melds, is a Hand, and doubles every "
            "score. If the stock runs out three times, the round is dealt again."
        ),
    ),
    Topic(
        Phrase("Partners"),
        Phrase(
            "Your partner sits opposite. Each of you goes down separately, and sees only your "
            "own cards."
        ),
        Phrase(
            "When either of you goes out, your side takes the bonus and the other's cards "
            "don't count. The losing side adds up the penalties of both its players. Tables "
            "score partners in different ways: this is the way chosen here."
        ),
        needs="partners",
    ),
    Topic(
        Phrase("Konkan", meaning="the winning hand"),
        Phrase(
            "A Hand that is a run of ten or eleven and a set is a konkan. It scores as a Hand "
            "against players who are not down, even if they are. In the last round it wins the "
            "match outright."
        ),
        Phrase(
            "In the last round, a player who is not down may ask for konkan. From then on "
            "they may pick up any top discard, but may lay nothing except a whole konkan."
        ),
        melds=("2S 3S 4S 5S 6S 7S 8S 9S TS JS", "QC QD QH QS"),
        needs="konkan",
    ),
)
