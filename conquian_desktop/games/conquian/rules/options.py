"""Conquian's house rules."""

from dataclasses import dataclass

from conquian_desktop.rules.options import FLAG, PLAYERS, HouseRule, Preset
from conquian_desktop.words import Phrase, Plural

MOST_DEALT = 32


@dataclass(frozen=True)
class Options:
    players: int = 2
    hand_size: int = 10
    exchange: bool = False
    upcard: bool = False
    forcing: bool = True
    hitting: bool = True
    longest_run: int = 8
    fewest_wins: bool = False
    first_to: int = 0

    @property
    def goal(self) -> int:
        return self.hand_size + 1


def _first_to(wins: int) -> Phrase:
    first_to = Plural("First to {n} win", "First to {n} wins", wins)
    return first_to if wins else Phrase("No match: play on")


HOUSE_RULES = (
    PLAYERS,
    HouseRule(
        "hand_size",
        range(7, 11),
        Phrase("Cards in a hand"),
        Phrase("You win by melding one card more than this."),
    ),
    HouseRule(
        "exchange",
        FLAG,
        Phrase("Exchange", meaning="house rule"),
        Phrase("Before play, everybody gives one card to the next player."),
    ),
    HouseRule(
        "upcard",
        FLAG,
        Phrase("Upcard"),
        Phrase("The dealer turns the first card, and is the last to be offered it."),
    ),
    HouseRule(
        "forcing",
        FLAG,
        Phrase("Forcing"),
        Phrase("Pass a card that fits your meld, and you can be made to take it."),
    ),
    HouseRule(
        "hitting",
        FLAG,
        Phrase("Hitting"),
        Phrase("A discard may go on the next player's meld, which makes them discard."),
    ),
    HouseRule(
        "longest_run",
        range(8, 11),
        Phrase("Longest run"),
        Phrase("A longer stretch of one suit must lie as two runs."),
    ),
    HouseRule(
        "fewest_wins",
        FLAG,
        Phrase("Fewest cards wins"),
        Phrase("When the stock runs out, the smallest hand wins."),
    ),
    HouseRule(
        "first_to",
        range(10),
        Phrase("Deals to win a match"),
        Phrase("The first to win this many deals wins the match. With 0, play has no end."),
        added_later=True,
        length=_first_to,
    ),
)

_MEXICAN = {"hand_size": 8, "exchange": True, "hitting": False, "longest_run": 10}
PRESETS = (
    Preset(
        "classic",
        Phrase("Classic"),
        Phrase("Two players, ten cards each. The first to meld eleven wins."),
        {2: {}},
    ),
    Preset(
        "mexican",
        Phrase("Mexican"),
        Phrase("Two to four players, smaller hands, and an exchange before play."),
        {2: _MEXICAN, 3: _MEXICAN, 4: {**_MEXICAN, "hand_size": 7}},
    ),
    Preset(
        "nine",
        Phrase("Mexican, nine cards"),
        Phrase("The Mexican game for two or three, with nine cards each. Meld ten to win."),
        {players: {**_MEXICAN, "hand_size": 9} for players in (2, 3)},
    ),
)
