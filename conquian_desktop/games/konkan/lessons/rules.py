"""The rules of Konkan for a player, as they are at one table."""

from collections.abc import Iterator

from conquian_desktop.games.course import Topic
from conquian_desktop.games.konkan.rules.options import Options
from conquian_desktop.words import Phrase


def rules_page(options: Options) -> Iterator[Topic]:
    yield Topic(Phrase("The aim"), _aim(options))
    yield Topic(Phrase("Melds"), *_melds(options), melds=("8C 8D 8S", "QS KS AS", "5H 6H X"))
    yield Topic(Phrase("A turn"), *_turn(options))
    yield Topic(Phrase("Going down"), *_going_down(options), melds=("TC JC QC", "7D 7H 7S"))
    if options.rising_opening:
        yield _RISING_OPENING
    yield _LAYING_OFF
    yield Topic(Phrase("The score"), *_score(options))
    if options.bonus_hands:
        yield _BONUS_HANDS
    if options.knock_out:
        yield Topic(Phrase("Knock-out"), _KNOCK_OUT.fill(limit=options.knock_out))
    if options.partners:
        yield _PARTNERS
    if options.konkan:
        yield Topic(
            Phrase("Konkan", meaning="the winning hand"),
            *_konkan(options),
            melds=("2S 3S 4S 5S 6S 7S 8S 9S TS JS", "QC QD QH QS"),
        )


def _aim(options: Options) -> Phrase:
    if options.knock_out:
        return Phrase(
            "Meld your fourteen cards before the others do. Points are penalties: too many "
            "put you out, and the last one left wins."
        )
    return Phrase(
        "Meld your fourteen cards before the others do. Points are penalties, and the "
        "lowest total after the last round wins."
    )


def _melds(options: Options) -> Iterator[Phrase]:
    yield Phrase(
        "A set is three or four cards of one rank in different suits. A run is three or "
        "more cards in a row in one suit, with the ace below the two or above the king. "
        "A joker stands for any card, but every meld needs two real ones."
    )
    if options.jokers_in_meld == 1:
        yield Phrase("At this table a meld may hold only one joker.")


def _turn(options: Options) -> Iterator[Phrase]:
    yield Phrase(
        "Draw from the stock, lay what you like, and discard one card. You may pick up "
        "the top discard instead of drawing, if you lay it in a new meld at once. The "
        "first player has an extra card, and only discards."
    )
    if options.pickup_lay_off:
        yield Phrase("Once down, you may pick up a discard to add it to a meld on the table.")


def _going_down(options: Options) -> Iterator[Phrase]:
    yield Phrase(
        "Your first melds must together be worth {points} or more.", points=options.opening
    )
    if options.opening_needs_run:
        yield Phrase("One of your first melds must be a run.")
    if options.low_ace == 1:
        yield Phrase("An ace below the two counts only 1.")
    yield Phrase("Cards count as numbered, courts 10 and aces 11. These two melds make 51.")


def _score(options: Options) -> Iterator[Phrase]:
    yield Phrase(
        "Discard your last card to go out. Players who are down add the cards in their hands, "
        "with {joker} for a joker. The others add {penalty}.",
        joker=options.joker_penalty,
        penalty=options.not_down_penalty,
    )
    if options.out_bonus:
        yield Phrase("Going out takes {bonus} off your score.", bonus=options.out_bonus)
    yield Phrase(
        "Laying all fourteen cards at once, as new melds, is a Hand, and doubles every "
        "score. If the stock runs out three times, the round is dealt again."
    )


def _konkan(options: Options) -> Iterator[Phrase]:
    yield Phrase(
        "A Hand that is a run of ten or eleven and a set is a konkan. It costs every opponent "
        "{penalty}, down or not.",
        penalty=2 * options.not_down_penalty,
    )
    if not options.knock_out:
        yield Phrase("In the last round it wins the match outright.")
    if options.ask_any_round:
        yield Phrase(
            "In any round, a player who is not down may ask for konkan. From then on "
            "they may pick up any top discard, but may lay nothing except a whole konkan."
        )
    elif not options.knock_out:
        yield Phrase(
            "In the last round, a player who is not down may ask for konkan. From then on "
            "they may pick up any top discard, but may lay nothing except a whole konkan."
        )


_RISING_OPENING = Topic(
    Phrase("Rising opening"),
    Phrase(
        "Once somebody is down, the next opening must be worth more than the highest so "
        "far, a partner's included. Each round starts afresh."
    ),
)
_LAYING_OFF = Topic(
    Phrase("Laying off"),
    Phrase(
        "Once down, you may add to anybody's melds. Take a joker from a run by putting "
        "its card in its place, or from a set by making it four real cards."
    ),
)
_BONUS_HANDS = Topic(
    Phrase("Bonus Hands"),
    Phrase(
        "Some Hands multiply every score again. Look at all fifteen cards but the jokers: "
        "one colour is ×2, and one suit is ×4 instead. Discarding a joker last is ×2 besides."
    ),
    Phrase("Tables pay these differently. The multipliers here follow one program's rules."),
)
_KNOCK_OUT = Phrase(
    "There is no fixed number of rounds. After each, anybody whose total is over {limit} is "
    "out, and gets no more cards. At exactly {limit} you are still in."
)
_PARTNERS = Topic(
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
)
