"""Why a move, an option or a deal is not allowed."""

from enum import Enum

from conquian_desktop.words import Phrase


class Reason(Enum):
    """A reason code. Each member's value is its sentence for the player."""


class Refusal(Exception):
    def __init__(self, reason: Reason, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.sentence: Phrase = reason.value.fill(**values)

    def __str__(self) -> str:
        return str(self.sentence)


class CommonReason(Reason):
    DEAL_OVER = Phrase("This deal is over, so no more moves can be made.")
    NOT_YOUR_TURN = Phrase("It is another player's turn.")
    NOT_IN_HAND = Phrase("You don't have {card} in your hand.")
    DEAL_UNFINISHED = Phrase("A new deal can't start before the last one is finished.")
    MATCH_OVER = Phrase("The match is over, so there are no more deals.")
    WRONG_DEALER = Phrase("Seat {dealer} should deal now.")
    HAND_COUNT = Phrase("There should be one hand for each player: {players}, not {hands}.")
    HAND_SIZE = Phrase("The number of cards dealt to seat {seat} should be {size}, not {given}.")
    DEALT_WHEN_OUT = Phrase("Seat {seat} is out of the match, and gets no cards.")
    EXTRA_CARD = Phrase("The deal holds {card} more often than this game's pack does.")
    MISSING_CARD = Phrase("The deal lacks {card}.")
    UNKNOWN_OPTION = Phrase("This game has no option called “{name}”.")
    BAD_OPTION = Phrase("The option “{name}” can't be {value}. It takes: {allowed}.")
    UNKNOWN_MOVE = Phrase("This game has no move called {name}. Its moves are: {moves}.")
    UNKNOWN_KEY = Phrase("“{key}” doesn't belong here.")
    MISSING_KEY = Phrase("“{key}” is missing.")
    NOT_A_CARD = Phrase("{text} is not a card. Cards are written like AS, 7H or TD.")
    NOT_ONE_CARD = Phrase("“{key}” should be exactly one card.")
    NOT_TEXT = Phrase("“{key}” should be text in quotation marks, not {value}.")
    NOT_A_NUMBER = Phrase("“{key}” should be a whole number from 0 to {most}, not {value}.")
    NOT_A_FLAG = Phrase("“{key}” should be true or false, not {value}.")
    NOT_A_LIST = Phrase("“{key}” should be a list in square brackets, not {value}.")
    NOT_AN_OBJECT = Phrase("“{key}” should be an object in curly brackets, not {value}.")
    NOT_OBJECTS = Phrase("Each item of “{key}” should be in curly brackets, unlike {value}.")
    NOT_TEXTS = Phrase("Each item of “{key}” should be text in quotation marks, unlike {value}.")
    TOO_MANY_CARDS = Phrase("“{key}” holds more cards than any pack.")
