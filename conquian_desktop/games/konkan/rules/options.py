"""Konkan's house rules."""

from dataclasses import dataclass

from conquian_desktop.rules.options import FLAG, HouseRule, Preset, players_rule
from conquian_desktop.words import Phrase, Plural

HAND_SIZE = 14
PARTNERS_TABLE = 4
JOKERS = 2  # in the pack


@dataclass(frozen=True)
class Options:
    """The house rules of one match of Konkan."""

    players: int = 4
    rounds: int = 5
    opening: int = 51
    opening_needs_run: bool = True
    rising_opening: bool = False
    low_ace: int = 11
    joker_penalty: int = 15
    pickup_lay_off: bool = False
    ask_any_round: bool = False
    partners: bool = False
    konkan: bool = True
    out_bonus: int = 30
    not_down_penalty: int = 100
    knock_out: int = 0
    jokers_in_meld: int = JOKERS
    bonus_hands: bool = False

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seat, with its partner if it has one."""
        return (seat % 2, seat % 2 + 2) if self.partners else (seat,)

    def rivals_of(self, seat: int) -> list[int]:
        side = self.side_of(seat)
        return [other for other in range(self.players) if other not in side]


HOUSE_RULES = (
    players_rule(5),
    HouseRule(
        "partners",
        FLAG,
        Phrase("Partners"),
        Phrase("Four play as two sides. Partners sit opposite, and share one score."),
        added_later=True,
    ),
    HouseRule(
        "rounds",
        range(1, 10),
        Phrase("Rounds"),
        Phrase("After this many rounds, the lowest total wins the match."),
        length=lambda rounds: Plural("{n} round", "{n} rounds", rounds),
        unless="knock_out",
    ),
    HouseRule(
        "knock_out",
        (0, *range(51, 1002)),
        Phrase("Knock-out limit"),
        Phrase("A total over this puts you out, and the last one left wins. With 0, nobody goes."),
        added_later=True,
        length=lambda limit: Phrase("Out over {limit}", limit=limit),
        usual=(0, 101, 151, 201, 301, 501, 1001),
    ),
    HouseRule(
        "opening",
        range(1, 102),
        Phrase("Points to go down"),
        Phrase("What your first melds must be worth together."),
    ),
    HouseRule(
        "opening_needs_run",
        FLAG,
        Phrase("Opening needs a run"),
        Phrase("One of your first melds must be a run."),
    ),
    HouseRule(
        "rising_opening",
        FLAG,
        Phrase("Rising opening"),
        Phrase("Each opening must be worth more than the earlier ones of the round."),
    ),
    HouseRule(
        "low_ace",
        (1, 11),
        Phrase("Low ace"),
        Phrase("What an ace below the two counts in a run."),
    ),
    HouseRule(
        "joker_penalty",
        (15, 25, 50),
        Phrase("Joker penalty"),
        Phrase("What a joker left in your hand costs."),
    ),
    HouseRule(
        "jokers_in_meld",
        (1, JOKERS),
        Phrase("Jokers in a meld"),
        Phrase("The most jokers that one meld may hold."),
        added_later=True,
    ),
    HouseRule(
        "bonus_hands",
        FLAG,
        Phrase("Bonus Hands"),
        Phrase("A Hand in one colour, in one suit or ending on a joker multiplies the scores."),
        added_later=True,
    ),
    HouseRule(
        "out_bonus",
        range(101),
        Phrase("Bonus for going out"),
        Phrase("What going out takes off your score. A Hand takes off twice this."),
        added_later=True,
    ),
    HouseRule(
        "not_down_penalty",
        range(50, 201),
        Phrase("Penalty for not going down"),
        Phrase("What it costs to be caught before you are down. A Hand doubles it."),
        added_later=True,
    ),
    HouseRule(
        "pickup_lay_off",
        FLAG,
        Phrase("Pick up to lay off"),
        Phrase("Once down, you may pick up a discard to add it to a meld on the table."),
    ),
    HouseRule(
        "konkan",
        FLAG,
        Phrase("Konkan counts"),
        Phrase("Without it nobody may ask for konkan, and a konkan is an ordinary Hand."),
        added_later=True,
    ),
    HouseRule(
        "ask_any_round",
        FLAG,
        Phrase("Ask in any round"),
        Phrase("You may ask for konkan in every round, not only the last."),
    ),
)

_TABLES = (4, 3, 2, 5)  # the usual one first
_ANY_MELDS = {"opening_needs_run": False}
_HAND = {**_ANY_MELDS, "konkan": False}
_KNOCK_OUT = {**_ANY_MELDS, "knock_out": 301, "out_bonus": 0, "joker_penalty": 25}
PRESETS = (
    Preset(
        "konkan",
        Phrase("Konkan"),
        Phrase("Two packs and two jokers. Go down with 51 points, then empty your hand."),
        dict.fromkeys(_TABLES, _ANY_MELDS),
    ),
    Preset(
        "51",
        Phrase("Konkan, with a run"),
        Phrase("Go down with 51 points, in melds of which one is a run."),
        {players: {} for players in _TABLES},
    ),
    Preset(
        "71",
        Phrase("Konkan, 71"),
        Phrase("Go down with 71 points, in melds of which one is a run."),
        {players: {"opening": 71} for players in _TABLES},
    ),
    Preset(
        "partners",
        Phrase("Konkan partners"),
        Phrase("Two against two. When either partner goes out, the side wins the round."),
        {PARTNERS_TABLE: {"partners": True}},
    ),
    Preset(
        "hand",
        Phrase("Hand", meaning="the game"),
        Phrase("Go down with 51 points, then empty your hand. All at once is a Hand."),
        dict.fromkeys(_TABLES, _HAND),
    ),
    Preset(
        "hand-partners",
        Phrase("Hand partners"),
        Phrase("Hand for two against two, with partners sitting opposite."),
        {PARTNERS_TABLE: {**_HAND, "partners": True}},
    ),
    Preset(
        "saudi",
        Phrase("Saudi Hand"),
        Phrase("Hand in which each opening must beat the one before."),
        {players: {**_HAND, "rising_opening": True} for players in _TABLES},
    ),
    Preset(
        "gulf",
        Phrase("Gulf Hand"),
        Phrase("Hand with one joker in a meld, and bonuses for a Hand in one colour or suit."),
        {players: {**_HAND, "jokers_in_meld": 1, "bonus_hands": True} for players in _TABLES},
    ),
    Preset(
        "knock-out",
        Phrase("Knock-out Konkan"),
        Phrase("Go over 301 and you are out. The last one left wins."),
        dict.fromkeys(_TABLES, _KNOCK_OUT),
    ),
)
