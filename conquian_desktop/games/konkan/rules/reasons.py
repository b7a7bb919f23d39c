"""Why Konkan refuses a move."""

from conquian_desktop.rules.refusal import Reason
from conquian_desktop.words import Phrase


class RuleReason(Reason):
    PARTNERS_NEED_FOUR = Phrase("A game with partners needs four players, not {players}.")
    KNOCK_OUT_ALONE = Phrase("Knock-out is played without partners.")
    ONE_JOKER = Phrase("At this table a meld may hold only one joker.")
    TOO_SHORT = Phrase("A meld needs at least three cards.")
    TOO_FEW_REAL = Phrase("A meld needs at least two cards that are not jokers.")
    SET_TOO_BIG = Phrase("A set holds four cards at most.")
    SUIT_TWICE = Phrase("A set can't hold the same suit twice.")
    NOT_A_MELD = Phrase("These cards are neither a set nor a run: {cards}.")
    NO_SUCH_MELD = Phrase("There is no such meld on the table.")
    CHANGE_LOSES_CARD = Phrase("A meld on the table keeps all its cards, and its jokers' places.")
    CHANGE_NOTHING = Phrase("That would leave the meld as it is.")
    SET_JOKER = Phrase("A set gives up its joker only when all four suits are there.")
    FIRST_TURN = Phrase("The first turn of a round is only a discard.")
    DRAW_FIRST = Phrase("First draw from the stock, or pick up the top discard.")
    ALREADY_DRAWN = Phrase("You have already taken a card this turn.")
    KEEP_A_DISCARD = Phrase("You must keep one card to discard.")
    NOT_DOWN = Phrase("You must go down with new melds before you add to others.")
    OPENING_TOO_LOW = Phrase("To go down you need {needed}, and these melds are worth {value}.")
    OPENING_NEEDS_RUN = Phrase("To go down, one of your melds must be a run.")
    PICKUP_UNUSED = Phrase("To pick up {card}, you must lay it in a new meld.")
    PICKUP_UNPLAYED = Phrase(
        "To pick up {card}, you must lay it in a new meld or add it to one on the table."
    )
    PICKUP_RETURNED = Phrase("You can't discard the card that you have just picked up.")
    ASK_NEEDS_PICKUP = Phrase("To ask for konkan, pick up the top discard and meld nothing.")
    ASK_WHEN_DOWN = Phrase("You can't ask for konkan once you are down.")
    NO_KONKAN = Phrase("These house rules have no konkan, so nobody can ask for it.")
    ASK_TOO_EARLY = Phrase("You can ask for konkan only in the last round.")
    ASK_NO_LAST_ROUND = Phrase("Knock-out has no last round, so nobody can ask for konkan.")
    ASKING = Phrase("You have asked for konkan, so you may lay nothing but a whole konkan.")
    RESHUFFLE_DUE = Phrase("The stock is empty, so the discards must be shuffled first.")
    NO_RESHUFFLE = Phrase("The discards are shuffled only when a turn begins with an empty stock.")
    BAD_RESHUFFLE = Phrase("The new stock must be exactly the discards under the top one.")
