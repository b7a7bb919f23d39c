"""Why Conquian refuses a move."""

from conquian_desktop.rules.refusal import Reason
from conquian_desktop.words import Phrase


class RuleReason(Reason):
    TOO_MANY_DEALT = Phrase("With {players} players, “hand_size” can be {most} at most.")
    MUST_EXCHANGE = Phrase("First choose a card to give to the next player.")
    NO_EXCHANGE = Phrase("There is no exchange now.")
    MUST_TAKE = Phrase("You have been forced, so you must take the card.")
    MUST_DISCARD = Phrase("You have been hit, so your whole turn is one discard.")
    TAKE_FIRST = Phrase("You can discard only after melding the face-up card.")
    FORCE_OR_PASS = Phrase("This card isn't offered to you. You can only force it or let it go.")
    NO_FORCING = Phrase("Forcing is not played at this table.")
    CANNOT_FORCE = Phrase(
        "You can force only a card that was just passed and fits that player's meld."
    )
    NO_HITTING = Phrase("Hitting is not played at this table.")
    NO_SUCH_MELD = Phrase("The next player has no such meld to hit.")
    HIT_DOES_NOT_FIT = Phrase("You can't hit with {card}: it doesn't fit that meld.")
    TOO_SHORT = Phrase("A meld needs at least three cards.")
    RUN_TOO_LONG = Phrase("The longest run allowed is {longest}. Split it into two runs.")
    NOT_A_MELD = Phrase("These cards are neither a set nor a run: {cards}.")
    CARD_TWICE = Phrase("You can't meld {card} twice.")
    MELD_TAKEN_BACK = Phrase("Melded cards stay on the table, so {card} must lie in a meld.")
    FACE_UP_UNUSED = Phrase("To take {card}, you must meld it at once.")
    FACE_UP_PASSED = Phrase("You can't meld {card} and pass it too.")
    NO_DISCARD = Phrase("After taking a card, you must discard one from your hand.")
    WINNER_DISCARDS = Phrase("These melds win the deal, so there is no discard.")
