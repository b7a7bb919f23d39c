"""What there is to read about the game on the table: its rules, and the cards as dealt."""

from typing import NamedTuple

from conquian_desktop.games.course import Topic
from conquian_desktop.games.registry import kit_of
from conquian_desktop.play.house_rules import worded
from conquian_desktop.play.your_game import name_of
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.story import seat_names
from conquian_desktop.rules.cards import Cards, by_suit
from conquian_desktop.words import Phrase


class RulesInForce(NamedTuple):
    """The rules as they are at this table."""

    game: Phrase
    topics: tuple[Topic, ...]
    house_rules: tuple[tuple[object, ...], ...]  # each one's title, value and explanation


class DealtCards(NamedTuple):
    """A deal's cards before its first move."""

    hands: tuple[tuple[object, Cards], ...]  # each after its holder's name
    stock: Cards


def rules_in_force(session: TableSession) -> RulesInForce:
    sitting = session.mode.match.sitting
    game, options = sitting.game, vars(sitting.options)
    in_force = (rule for rule in game.house_rules if rule.applies(options))
    return RulesInForce(
        name_of(game, sitting.options),
        tuple(kit_of(game.name).course.rules(sitting.options)),
        tuple((rule.title, worded(options[rule.name]), rule.explanation) for rule in in_force),
    )


def dealt_cards(session: TableSession) -> DealtCards:
    match = session.mode.match
    dealt = match.sitting.deals[session.mode.deal].deal
    hands = (tuple(sorted(hand, key=by_suit)) for hand in dealt.hands)
    return DealtCards(tuple(zip(seat_names(match.notes).titles, hands, strict=True)), dealt.stock)
