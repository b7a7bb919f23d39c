"""What each game supplies in order to be taught."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from conquian_desktop.rules.cards import joined, without
from conquian_desktop.rules.game import Deal, Game, Move, Options
from conquian_desktop.rules.shuffle import shuffled
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase


class Task(NamedTuple):
    """One move for the player to make."""

    words: Phrase
    solution: Written
    accepts: Callable[[Move], bool]
    correction: Phrase
    replies: tuple[Written, ...] = ()  # the other seats' moves afterwards


class Lesson(NamedTuple):
    game: Game
    title: Phrase
    hands: tuple[str, ...]  # the other seats' are filled up from the rest of the pack
    stock: str  # its top cards
    tasks: tuple[Task, ...]
    moral: Phrase
    before: tuple[Written, ...] = ()  # the moves that lead up to it
    dealer: int = 1
    options: Mapping[str, int] = {}
    id: str = ""  # under which it is ticked off, so it never changes

    def sitting(self) -> Sitting:
        game = self.game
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


class Topic:
    """A section of the rules."""

    def __init__(self, title: Phrase, *paragraphs: Phrase, melds: tuple[str, ...] = ()) -> None:
        self.title, self.paragraphs = title, paragraphs
        self.melds = melds  # pictured under it


class Theme(NamedTuple):
    """A kind of puzzle."""

    title: Phrase
    task: Phrase
    moral: Phrase
    character: str  # whose portrait stands beside it
    withheld: tuple[str, ...] = ()  # commands that would give the answer away


class LadderRules(NamedTuple):
    """What makes a match on the ladder of a person's own house rules."""

    alone: Mapping[str, int]
    words: Callable[[Options], Phrase]  # how such a match is won
    with_partner: Mapping[str, int] = {}  # empty for a game that has no partnerships


class DailyRules(NamedTuple):
    """What makes a day's deals of a preset."""

    options: Mapping[str, int]  # the house rules that make one deal a whole game
    others: tuple[tuple[str, ...], ...]  # the characters in each deal, the easiest deal first
    # By preset, the keys of deals that were released before each preset had its own.
    keys: Mapping[str, tuple[str, ...]] = {}


class ProgressKit(NamedTuple):
    """What Home needs of a game: for the ladder, the daily deals, the puzzles and the skill."""

    ladder: LadderRules
    daily: DailyRules
    themes: Mapping[str, Theme]  # by the name that the file of puzzles uses
    halving_cost: float  # the mean cost of a choice that makes the skill figure 50
    greatest_cost: float  # that one choice counts for, so that one blunder doesn't swamp the rest
    level_skills: Mapping[str, float] = {}  # as tools/strength/skill_check.py measured them


class Course(NamedTuple):
    lessons: tuple[Lesson, ...]
    rules: Callable[[Options], Iterable[Topic]]  # the page of rules, under those house rules
    progress: ProgressKit | None = None
