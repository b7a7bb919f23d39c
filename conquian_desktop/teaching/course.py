"""What each game supplies in order to be taught."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Protocol, cast

from conquian_desktop.games.registry import GAMES, rules_of
from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Deal, Move
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase


@dataclass(frozen=True)
class Task:
    """One move for the player to make."""

    words: Phrase
    solution: Written
    accepts: Callable[[Move], bool]
    correction: Phrase
    replies: tuple[Written, ...] = ()  # the other seat's moves afterwards


@dataclass(frozen=True)
class Lesson:
    game: str
    title: Phrase
    hands: tuple[str, str]  # the other seat's is filled up from the rest of the pack
    stock: str  # its top cards
    tasks: tuple[Task, ...]
    moral: Phrase
    before: tuple[Written, ...] = ()  # the moves that lead up to it
    dealer: int = 1
    options: Mapping[str, int] = field(default_factory=dict)

    def sitting(self) -> Sitting:
        game = rules_of(self.game)
        sitting = Sitting(game, game.options({"players": len(self.hands), **self.options}))
        given, top = [tuple(hand.split()) for hand in self.hands], tuple(self.stock.split())
        rest = iter(shuffled(without(game.pack, joined(given) + top), "lesson"))
        hands = tuple(
            hand + tuple(next(rest) for _ in range(size - len(hand)))
            for hand, size in zip(given, game.hand_sizes(sitting.options, self.dealer), strict=True)
        )
        sitting.add_deal(Deal(self.dealer, hands, (*top, *rest)))
        for move in self.before:
            sitting.push(game.read_move(move, sitting.options))
        return sitting


@dataclass(frozen=True)
class Topic:
    """A section of the rules."""

    title: Phrase
    paragraphs: tuple[Phrase, ...]
    melds: tuple[str, ...] = ()  # pictured under it
    needs: str = ""  # the house rule without which it doesn't apply


class Course(Protocol):
    """A game's package in `teaching`."""

    LESSONS: tuple[Lesson, ...]
    RULES: tuple[Topic, ...]


def course_of(game: str) -> Course:
    return cast(Course, import_module(f"{__package__}.{game}"))


def all_lessons() -> list[Lesson]:
    return [lesson for game in GAMES for lesson in course_of(game).LESSONS]
