"""The principles that the coach teaches for Konkan and Hand. No NumPy is needed."""

from conquian_desktop.games.bots.principles import Principle
from conquian_desktop.games.konkan.bot import examples
from conquian_desktop.words import Phrase

PAIRS = Principle(
    "live-pairs",
    Phrase("Keep your live pairs"),
    Phrase(
        "A pair is worth as much as the unseen cards that complete it. A 5 and 6 of one suit wait "
        "for four cards, but a 5 and 7 for only two, and a pair whose cards are all gone waits for "
        "none. Break the pair with the fewest, and leave your melds whole."
    ),
    examples.PAIRS,
)
LONERS = Principle(
    "loneliest-card",
    Phrase("Throw the loneliest card"),
    Phrase(
        "A card that pairs with nothing needs two more to make a meld, so it goes first. A second "
        "copy of a card is nearly as lonely. Between two such cards, keep the one with more "
        "neighbours still unseen."
    ),
    examples.LONERS,
)
OPENING = Principle(
    "opening",
    Phrase("Build your opening"),
    Phrase(
        "Until you are down, your melds must add up to the opening. Three kings bring 30 points, "
        "and three twos only 6. So keep high cards while you are short, and change your mind once "
        "you have enough."
    ),
    examples.OPENING,
)
WAYS_OUT = Principle(
    "ways-out",
    Phrase("Count your ways out"),
    Phrase(
        "Near the end, count the unseen cards that would take you out, and keep the hand with the "
        "most. You need three cards to pick up a discard: a pair, and one to throw. When you can "
        "go out, it is nearly always right to."
    ),
    examples.WAYS_OUT,
)
TABLE = Principle(
    "use-the-table",
    Phrase("Use the table"),
    Phrase(
        "Once you are down, every meld on the table is yours to add to. A card that fits one is "
        "as good as gone, so never discard it, and lay it off before somebody goes out. A card "
        "that is one step from a run is worth keeping too."
    ),
    examples.TABLE,
)
SURE_CARD = Principle(
    "sure-card",
    Phrase("Weigh the sure card"),
    Phrase(
        "A discard that melds two of your loose cards does for certain what most draws won't, so "
        "pick it up. One that only lengthens a meld in your hand gets rid of nothing, and costs "
        "you the draw."
    ),
    examples.SURE_CARD,
)
JOKERS = Principle(
    "jokers",
    Phrase("Treasure the joker"),
    Phrase(
        "A joker completes any pair. If you hold the card that one stands for on the table, keep "
        "it, and swap it in once you are down. Don't spend a joker where it takes no other card "
        "out of your hand, unless the round is about to end."
    ),
    examples.JOKERS,
)
GO_DOWN = Principle(
    "go-down",
    Phrase("Go down in time"),
    Phrase(
        "A seat that is caught before it is down pays the whole penalty, whatever it holds. Once "
        "you are down you pay only for the cards left. So go down when an opponent has few cards, "
        "when a Hand is far off, or when you have a lead to protect."
    ),
    examples.GO_DOWN,
)
SHED = Principle(
    "shed-points",
    Phrase("Shed points late"),
    Phrase(
        "When you are down and somebody is about to go out, every card in your hand counts against "
        "you. Lay your melds, and throw high cards before low ones. Early in the round, a good "
        "pair matters more than its points."
    ),
    examples.SHED,
)
HAND = Principle(
    "wait-for-a-hand",
    Phrase("Wait for a Hand"),
    Phrase(
        "Laying all your cards at once doubles the score. Wait for that while most of them are in "
        "melds and nobody is nearly out, and wait longer when you are far behind. If you are "
        "caught waiting, you pay the whole penalty."
    ),
    examples.HAND,
)
ROOM = Principle(
    "give-no-room",
    Phrase("Give them no room"),
    Phrase(
        "Each meld that you lay gives opponents a place for their last cards. A meld in your hand "
        "takes you out just as fast, so keep it there while its points are a small risk."
    ),
    examples.ROOM,
)
FEED = Principle(
    "dont-feed",
    Phrase("Don't feed the next seat"),
    Phrase(
        "Only the next seat can pick up your discard. A card that it has thrown or let go by is "
        "fairly safe, and so are that card's neighbours. Take most care when it holds three or "
        "four cards, since one pickup may take it out."
    ),
    examples.FEED,
)
STARVE = Principle(
    "starve-the-asker",
    Phrase("Starve the seat that asks"),
    Phrase(
        "A seat that asks for konkan needs ten cards of one suit, and may pick up any discard. Its "
        "pickups show you the suit. Hold those cards back, and go out as fast as you can: a "
        "konkan in the last round beats any lead."
    ),
    examples.STARVE,
)
PARTNER = Principle(
    "leave-a-place",
    Phrase("Leave your partner a place"),
    Phrase(
        "Your side wins the round whichever of you goes out. When your partner has fewer cards "
        "than the opponents, lay all the melds that you can, since each open end is a way out. "
        "When an opponent has fewer, the same melds help the wrong side."
    ),
    examples.PARTNER,
)
MATCH = Principle(
    "play-the-match",
    Phrase("Play for the match"),
    Phrase(
        "Look at the totals before you choose. When a small win would still lose the match, hold "
        "on for a big one. Ask for konkan only when nothing else can win, since a seat that asks "
        "may lay nothing else."
    ),
    examples.MATCH,
)

PRINCIPLES = (
    LONERS,
    PAIRS,
    OPENING,
    SURE_CARD,
    GO_DOWN,
    TABLE,
    JOKERS,
    WAYS_OUT,
    SHED,
    FEED,
    ROOM,
    HAND,
    PARTNER,
    STARVE,
    MATCH,
)
