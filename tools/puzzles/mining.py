"""Screens positions with the players that don't search, and searches only what may be a puzzle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple

from conquian_desktop.coach import advice
from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.registry import kit_of, rules_of
from conquian_desktop.games.table.piles import Kind, face_up_in
from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Move, View
from conquian_desktop.rules.sitting import Sitting

DEEP = 3  # times the samples of the expert's own search
_CLEAR = 2  # times the cost of a slip: the least that the tempting move costs
_SURE = 2  # standard errors
_LEAST_GAP = 0.03  # in value: a network that judges without a search may be wrong by less
_LEVELS, _TRIES = ("easy", "medium", "hard"), 3
_MOST_STORED = 10  # moves; the coach judges any other when it is played
_MOST_RIGHT = 3
_FEW_MELDS = 3  # on the table of an easy puzzle
_SAFER = 0.05  # in the chance that the next seat could use the discard


class Gist(NamedTuple):
    """What a move does, without the way that its melds are laid."""

    does: str
    card: Card | None  # that leaves the hand
    laid: int  # cards in the melds that it names


def gist_of(game: str, move: Move) -> Gist:
    """From the move as a record has it."""
    written = rules_of(game).write_move(move)
    melds = [*written.get("melds", ()), *(step["meld"] for step in written.get("steps", ()))]
    does = next((key for key in ("hit", "ask", "pickup") if key in written), written["do"])
    return Gist(does, written.get("discard") or written.get("card"), len(" ".join(melds).split()))


def melds_on_table(game: str, view: View[Any]) -> int:
    return sum(pile.zone.kind is Kind.MELD for pile in kit_of(game).table_kit.begin(view).piles())


def twin_mark(puzzle: Mined) -> object:
    """Equal for two puzzles that come to the same move, for the same reason."""
    sitting = puzzle.sitting()
    view = sitting.state.view(sitting.to_move or 0)
    face_up = face_up_in(kit_of(puzzle.game).table_kit.begin(view).piles())
    return puzzle.principle, face_up, gist_of(puzzle.game, puzzle.choices()[0].move)[:2]


def _contrast(game: str, view: View[Any], right: Move, wrong: Move) -> list[str]:
    """A word for each of the two moves, which a look-alike has the other way round."""
    one, other = gist_of(game, right), gist_of(game, wrong)
    if one.does != other.does:
        return [one.does, other.does]
    if one.laid != other.laid:
        return ["lay more", "lay less"][:: 1 if one.laid > other.laid else -1]
    danger = advice.insight(game, view).danger
    safer = danger.get(other.card or "", 0) - danger.get(one.card or "", 0)
    if abs(safer) >= _SAFER:
        return ["safer", "riskier"][:: 1 if safer > 0 else -1]
    return ["other card"] * 2


def _rounded(weighed: WeighedMove) -> WeighedMove:
    chances = {name: round(float(each), 3) for name, each in weighed.chances.figures().items()}
    return WeighedMove(weighed.move, Chances(**chances), round(float(weighed.error), 4))


class Position:
    """A choice in a deal, with what the levels below the expert make of it."""

    def __init__(self, sitting: Sitting, options: dict[str, int], number: int) -> None:
        self._game, self._options, self._number = sitting.game.name, options, number
        self._moves = [sitting.game.write_move(move) for move in sitting.moves]
        self._view = view = sitting.state.view(sitting.to_move or 0)
        self.is_plain = melds_on_table(self._game, view) <= _FEW_MELDS
        self._first_tries = self._tried(0)
        self._quick = gist_of(self._game, advice.bot_of(self._game).quick_move(view))
        self._lesson = cache(self._teaches)  # a game with no search weighs the same each time

    def _tried(self, seed: int) -> list[Move]:
        return [advice.choose(self._game, self._view, level, seed) for level in _LEVELS]

    @cached_property
    def _tries(self) -> list[Move]:
        return [*self._first_tries, *(m for seed in range(1, _TRIES) for m in self._tried(seed))]

    def _graded(self, solved: int) -> int:
        """Easy if two levels' worth of the tries are right and few melds lie; hard if not one's."""
        levels = solved // _TRIES
        return 1 if levels >= 2 and self.is_plain else 2 if levels else 3

    def likely_difficulty(self) -> int:
        """The difficulty, if the search-free player's move turns out to be the answer."""
        right = sum(gist_of(self._game, move) == self._quick for move in self._first_tries)
        return self._graded(right * _TRIES)

    def _teaches(self, best: WeighedMove, foil: WeighedMove) -> tuple[str, list[str]] | None:
        """The principle that sets the two moves apart, if one does, and their contrast."""
        principle = advice.explain(self._game, self._view, best, foil).principle
        if principle not in {each.id for each in kit_of(self._game).principles}:
            return None
        return principle, _contrast(self._game, self._view, best.move, foil.move)

    def _as_weighed(self, move: Move, weighed: Sequence[WeighedMove]) -> WeighedMove | None:
        """The move itself, or else the best that does the same with the same card."""
        same, gist = rules_of(self._game).same_move, gist_of(self._game, move)
        exact = (each for each in weighed if same(each.move, move))
        like = (each for each in weighed if gist_of(self._game, each.move) == gist)
        loosely = (each for each in weighed if gist_of(self._game, each.move)[:2] == gist[:2])
        return next(exact, None) or next(like, None) or next(loosely, None)

    def puzzle(self, seed: int) -> Mined | None:
        """None unless a move is clearly best, and a principle tells why the tempting one isn't."""
        game, view, slip = self._game, self._view, advice.bot_of(self._game).SLIP
        astray = Counter(move for move in self._tries if gist_of(game, move) != self._quick)
        tempting = next((move for move, _ in astray.most_common(1)), None)
        best, *rivals = weighed = [*map(_rounded, advice.weigh(game, view, seed, tempting))]
        costs = {each: best.chances.value - each.chances.value for each in weighed}
        right = [each for each in weighed if costs[each] < slip]
        least = max(_CLEAR * slip, _LEAST_GAP)
        wrong = [e for e in rivals if costs[e] >= max(least, slip + _SURE * e.error)]
        tried = Counter(self._as_weighed(move, weighed) for move in self._tries)
        difficulty = self._graded(sum(tried[each] for each in right))
        # A guess must not do, nor may a move that is nearly as good count against a level.
        unsure = sum(tried[each] for each in rivals if each not in (*right, *wrong))
        if not wrong or len(right) > min(_MOST_RIGHT, len(wrong)) or unsure > 1:
            return None
        if difficulty > 1 and len(weighed) < 3:
            return None
        foil = max(wrong, key=lambda each: tried[each])
        if not (lesson := self._lesson(best, foil)):
            return None
        stored = [*right, foil, *(each for each in rivals if each not in (*right, foil))]
        written = [
            {"move": rules_of(game).write_move(move), "chances": chances.figures(), "error": error}
            for move, chances, error in stored[:_MOST_STORED]
        ]
        kind = *lesson, difficulty
        return Mined(game, *kind, self._options, self._number, self._moves, written, len(right))

    def confirmed(self) -> Mined | None:
        """By a deep search on other samples, or the luck that passed the screen would count."""
        with budget.scaled(DEEP):
            return self.puzzle(seed=2)


def positions(
    game: str, options: dict[str, int], number: int, first: int = 0
) -> Iterator[Position]:
    """The choices of the deal of that number as the levels play it, from the move `first` on."""
    rules = rules_of(game)
    sitting = Sitting(rules, rules.options(options))
    sitting.add_deal(numbered_deal(rules, sitting.options, number))
    while (seat := sitting.to_move) is not None:  # a reshuffle ends the search too
        view = sitting.state.view(seat)
        if len(sitting.moves) >= first and advice.bot_of(game).is_choice(view):
            yield Position(sitting, options, number)
        sitting.push(advice.choose(game, view, _LEVELS[1 + (number + seat) % 2], number))
