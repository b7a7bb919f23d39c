"""The rules of Conquian, for a player."""

from collections.abc import Iterator

from conquian_desktop.games.conquian.rules.options import Options
from conquian_desktop.games.course import Topic
from conquian_desktop.words import Phrase


def rules_page(options: Options) -> Iterator[Topic]:
    yield Topic(
        Phrase("The aim"),
        Phrase(
            "Be the first to meld your whole hand and one card more. You never draw: a card "
            "from the table is melded at once, or passed on."
        ),
        Phrase(
            "Cards dealt to each player: {dealt}. Cards melded to win: {goal}.",
            dealt=options.hand_size,
            goal=options.goal,
        ),
    )
    yield Topic(
        Phrase("Melds"),
        Phrase(
            "A set is three or four cards of one rank. A run is three or more cards in a row "
            "in one suit. The pack has forty cards: the ace is low, and the jack follows "
            "the seven. A Spanish deck numbers the jack, knight and king 10, 11 and 12."
        ),
        melds=("4C 4D 4S", "AD 2D 3D", "6H 7H JH QH"),
    )
    if options.exchange:
        yield Topic(
            Phrase("The exchange"),
            Phrase("Before the first card is turned, everybody gives one card to the next player."),
        )
    yield Topic(
        Phrase("Take or pass"),
        Phrase(
            "One card lies face up, and is offered to each player in turn. To take it, meld "
            "it with cards from your hand or your melds. Then discard one card, which is "
            "offered to the others."
        ),
        Phrase(
            "If you pass, you discard nothing, though you may lay down melds that you hold. "
            "A card that everybody passes is dead, and the next is turned from the stock."
        ),
    )
    yield Topic(
        Phrase("Borrowing"),
        Phrase(
            "You may split and join your own melds, as long as every melded card ends in a "
            "meld. Here a set of four has lent a card to a run."
        ),
        melds=("4C 4D 4H", "4S 5S 6S"),
    )
    if options.forcing:
        yield Topic(
            Phrase("Forcing"),
            Phrase(
                "If you pass a card that fits one of your melds, the next player may force you "
                "to take it. That costs you a discard, which can ruin a waiting hand."
            ),
        )
    if options.hitting:
        yield Topic(
            Phrase("Hitting"),
            Phrase(
                "You may put your discard on a meld of the next player that it fits. Their whole "
                "turn is then one discard. But if their hand is empty, your card wins them "
                "the deal."
            ),
        )
    yield Topic(
        Phrase("The end"),
        Phrase(
            "With your whole hand melded you play on, and wait for one more card. The winner "
            "gets a counter from each player, and the pool. If the stock runs out first, the "
            "deal is drawn, and everybody pays a counter into the pool."
        ),
    )
    if options.first_to:
        yield Topic(
            Phrase("The match", meaning="rules"),
            Phrase(
                "The first player to win the agreed number of deals wins the match, whoever has "
                "the most counters. A drawn deal counts for nobody."
            ),
        )
