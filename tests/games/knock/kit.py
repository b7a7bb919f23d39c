"""The parts of Knock."""

from conquian_desktop.games.course import Course, Topic
from conquian_desktop.games.kit import GameCommand, GameKit, TableKit
from conquian_desktop.games.table.piles import TableStyle
from conquian_desktop.words import Phrase
from tests.games.knock import narrator, player
from tests.games.knock.draft import Draft
from tests.games.knock.rules import GAME

STYLE = TableStyle(clockwise=True, shared_melds=False, hand_groups=False, full_pack=True)
_COMMANDS = (GameCommand("knock", Phrase("Knock"), "K"),)
_AIM = Topic(Phrase("The aim"), Phrase("Knock when you think that your hand is the lowest."))

KIT = GameKit(
    GAME,
    "french-clear",
    TableKit(Draft, lambda options: STYLE, narrator, _COMMANDS),
    lambda: player,
    Course((), lambda options: (_AIM,)),
    (player.KNOCK_WHEN_LOW,),
)
