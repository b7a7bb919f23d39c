"""What each game supplies in order to be taught."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from conquian_desktop.games.set_deals import set_deal
from conquian_desktop.rules.game import Game, Move, Options, State, View
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.rules.written import Written
from conquian_desktop.words import Phrase


class Task(NamedTuple):
    """One move for the player to make."""

    words: Phrase
    solution: Written
    accepts: Callable[[Move], bool]
    correction: Phrase
    # The other seats' moves afterwards. One that depends on how the player laid is given the table.
    replies: tuple[Written | Callable[[Any], Written], ...] = ()
    turning: Phrase | None = None  # said first, if the player has to turn a card


class Lesson(NamedTuple):
    """A set deal, with the moves to make in it."""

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
    scored: bool = False  # it ends with the deal's result
    # In place of tasks: a whole deal against the computer, with these words at each turn.
    advice: Callable[[View[Any]], Phrase] | None = None
    shows_progress: bool = True  # not until the plates' words for it have been explained

    def sitting(self) -> Sitting:
        return set_deal(self.game, self.options, self.dealer, self.hands, self.stock, self.before)


class Topic:
    """A section of the rules."""

    def __init__(self, title: Phrase, *paragraphs: Phrase, melds: tuple[str, ...] = ()) -> None:
        self.title, self.paragraphs = title, paragraphs
        self.melds = melds  # pictured under it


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


class Showcase(NamedTuple):
    """How a preset is offered to a newcomer."""

    cards: str  # in its picture
    places: tuple[str, ...] = ()  # languages ("ar") and regions ("SA") in which it comes first
    common: bool = False  # it has a large picture everywhere
    title: Phrase | None = None  # where the preset's own doesn't tell which game it is


class Feat(NamedTuple):
    """Something remarkable that a seat can do in one deal, which earns a medal."""

    title: Phrase
    words: Phrase  # how it is done
    cards: str  # on the medal
    # Given the deal's states, before each move and after the last, its moves, and the seat.
    done: Callable[[Sequence[State[Any]], Sequence[Move], int], bool]
    possible: Callable[[Options], bool] = lambda options: True


class ScoreWords(NamedTuple):
    """How a person's scores are told in their statistics."""

    title: Phrase
    note: Phrase
    per_deal: bool = False  # their mean, and otherwise their sum


class ProgressKit(NamedTuple):
    """What Home needs of a game: for its pictures, medals, ladder, daily deals and puzzles."""

    showcases: Mapping[str, Showcase]  # by preset, in the order in which they are offered
    feats: Mapping[str, Feat]
    score: ScoreWords
    ladder: LadderRules
    daily: DailyRules
    withheld: tuple[str, ...]  # in every puzzle: the commands that would give an answer away
    halving_cost: float  # the mean cost of a choice that makes the skill figure 50
    greatest_cost: float  # that one choice counts for, so that one blunder doesn't swamp the rest
    level_skills: Mapping[str, float] = {}  # as tools/strength/skill_check.py measured them


class Course(NamedTuple):
    lessons: Callable[[Options], tuple[Lesson, ...]]  # those that teach these house rules
    rules: Callable[[Options], Iterable[Topic]]  # the page of rules, under those house rules
    progress: ProgressKit | None = None
