"""Screens positions with the players that don't search, and searches only what may be a puzzle."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from random import Random
from typing import Any, NamedTuple

from conquian_desktop.coach import advice
from conquian_desktop.games.bots import budget
from conquian_desktop.games.bots.bot import Chances, WeighedMove
from conquian_desktop.games.registry import kit_of, rules_of
from conquian_desktop.games.table.piles import Kind, face_up_in
from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.cards import Card
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Move, Standing, View
from conquian_desktop.rules.sitting import Sitting
from tools.puzzles.seeking import Search, seeker_of

DEEP = 3  # times the samples of the expert's own search
_CLEAR = 2  # times the cost of a slip: the least that the tempting move costs
_SURE = 2  # standard errors
_LEAST_GAP = 0.03  # in value: a network that judges without a search may be wrong by less
_LEVELS, _TRIES = ("easy", "medium", "hard"), 3
_MOST_STORED = 10  # moves; the coach judges any other when it is played
_MOST_RIGHT = 3
_MOST_FOILS = 4  # wrong moves that are asked for their lesson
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
    does = "rearrange" if does == "pass" and melds else does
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
        self._standing = sitting.standing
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

    def _weighed(self, seed: int) -> list[WeighedMove]:
        """The expert's moves, with those that tempt the levels or a person."""
        game, view, same = self._game, self._view, rules_of(self._game).same_move
        astray = Counter(move for move in self._tries if gist_of(game, move) != self._quick)
        tempting = next((move for move, _ in astray.most_common(1)), None)
        weighed = advice.weigh(game, view, seed, tempting)
        for move in seeker_of(game).tempting(view):
            if not any(same(move, each.move) for each in weighed):
                weighed += [e for e in advice.weigh(game, view, seed, move) if e.move == move]
        return [*map(_rounded, weighed)]

    def puzzles(self, seed: int, any_foil: bool = False) -> Iterator[Mined]:
        """If a move is clearly best, a puzzle for each tempting move that a principle condemns.

        The levels choose no wrong move more often than a tempting one, unless `any_foil` will do.
        """
        slip = advice.bot_of(self._game).SLIP
        best, *rivals = weighed = self._weighed(seed)
        costs = {each: best.chances.value - each.chances.value for each in weighed}
        right = [each for each in weighed if costs[each] < slip]
        least = max(_CLEAR * slip, _LEAST_GAP)
        wrong = [e for e in rivals if costs[e] >= max(least, slip + _SURE * e.error)]
        tried = Counter(self._as_weighed(move, weighed) for move in self._tries)
        difficulty = self._graded(sum(tried[each] for each in right))
        # A guess must not do, nor may a move that is nearly as good count against a level.
        unsure = sum(tried[each] for each in rivals if each not in (*right, *wrong))
        if not wrong or len(right) > min(_MOST_RIGHT, len(wrong)) or unsure > 1:
            return
        if difficulty > 1 and len(weighed) < 3:
            return
        wrong.sort(key=lambda each: -tried[each])
        for foil in wrong[:_MOST_FOILS]:
            is_tempting = any_foil or tried[foil] == tried[wrong[0]]
            if is_tempting and (lesson := self._lesson(best, foil)):
                stored = [*right, foil, *(each for each in rivals if each not in (*right, foil))]
                yield self._mined(*lesson, difficulty, stored[:_MOST_STORED], len(right))

    def _mined(
        self,
        principle: str,
        contrast: list[str],
        difficulty: int,
        stored: list[WeighedMove],
        equal: int,
    ) -> Mined:
        game, standing = self._game, self._standing
        written = [
            {"move": rules_of(game).write_move(move), "chances": chances.figures(), "error": error}
            for move, chances, error in stored
        ]
        deal = self._options, self._number, self._moves
        puzzle = Mined(game, principle, contrast, difficulty, *deal, written, equal)
        scores = {"totals": [*standing.totals], "scored": standing.scored}
        return puzzle._replace(**scores) if standing.scored else puzzle

    def confirmed(self, wanted: Callable[[Mined], bool], any_foil: bool = False) -> Mined | None:
        """A wanted puzzle that a deep search on other samples finds too, so that luck is out."""
        if not any(map(wanted, self.puzzles(1, any_foil))):
            return None
        with budget.scaled(DEEP):
            found = next(filter(wanted, self.puzzles(2, any_foil)), None)
            return found if found and not seeker_of(self._game).lacks_proof(self._view) else None


def positions(
    game: str, options: dict[str, int], number: int, first: int = 0, search: Search | None = None
) -> Iterator[Position]:
    """The choices of the deal of that number as the levels play it, from the move `first` on.

    A `search` sets the scores and the players, and picks the choices.
    """
    rules, search = rules_of(game), search or Search()
    table = rules.options(options)
    carried: Standing | None = search.scores and search.scores(table, Random(number))
    sitting = Sitting(rules, table, carried)
    sitting.add_deal(numbered_deal(rules, table, number))
    while (seat := sitting.to_move) is not None:  # a reshuffle ends the search too
        view = sitting.state.view(seat)
        is_due = len(sitting.moves) >= first
        if is_due and search.screen(view) and advice.bot_of(game).is_choice(view):
            yield Position(sitting, options, number)
        level = search.levels[(number + seat) % len(search.levels)]
        sitting.push(advice.choose(game, view, level, number))
