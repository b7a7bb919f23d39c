"""Screens positions by their theme, then by a short search, and only then searches deeply."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from conquian_desktop.coach import advice
from conquian_desktop.games.bots.bot import WeighedMove
from conquian_desktop.games.bots.budget import EFFORT
from conquian_desktop.games.registry import rules_of
from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.game import Move, View
from conquian_desktop.rules.sitting import Sitting

SHORT, DEEP, CONFIRMING = 0.15, 8, 2  # times the samples of the expert's own search
_CLEAR = 2  # times the cost of a slip: the least that a wrong move costs
SURE = 2  # standard errors
_MOST_WRONG = 7  # moves that are stored; the coach judges any other when it is played


class Finder(NamedTuple):
    """Knows one theme."""

    # None unless the position may have the theme. Otherwise, a move that misses the point.
    foil: Callable[[View[Any]], Move | None]
    # Whether the right moves and the wrong ones bear the theme out.
    fits: Callable[[View[Any], Sequence[Move], Sequence[Move]], bool]
    # From 1 to 3, for a theme that the weaker levels never miss.
    difficulty: Callable[[View[Any], Move], int] | None = None


class Source(NamedTuple):
    game: str
    tables: tuple[dict[str, int], ...]  # house rules, taken in turn
    levels: tuple[str, ...]  # who plays, taken in turn
    finders: Mapping[str, Finder]
    gist: Callable[[Move], object] = repr  # equal for two moves that differ only in detail
    # A deep search of the game's own: of the best move, against the best that misses the point.
    # Such a game may have moves between right and wrong, as the right melds with a poor discard.
    confirm: Callable[[View[Any], Move, Move], bool] | None = None


@contextmanager
def _effort(times: float) -> Iterator[None]:
    before = os.environ.get(EFFORT, "")
    os.environ[EFFORT] = str(times)
    try:
        yield
    finally:
        os.environ[EFFORT] = before


def _sorted_out(game: str, weighed: Sequence[WeighedMove], sure: float) -> list[list[WeighedMove]]:
    """The right moves, those in doubt, and the wrong ones."""
    slip = advice.bot_of(game).SLIP
    kinds: list[list[WeighedMove]] = [[], [], []]
    for each in weighed:
        cost = weighed[0].chances.value - each.chances.value
        is_wrong = cost >= _CLEAR * slip and cost - sure * each.error >= slip
        kinds[0 if cost < slip else 2 if is_wrong else 1].append(each)
    return kinds


def _difficulty(source: Source, view: View[Any], right: Sequence[WeighedMove]) -> int:
    """By how often the levels below the expert find it."""
    gists = {source.gist(each.move) for each in right}
    levels = ("easy", "medium", "hard")
    tries = [advice.choose(source.game, view, level, seed) for level in levels for seed in range(3)]
    found = sum(source.gist(move) in gists for move in tries) / len(tries)
    return 1 if found > 2 / 3 else 2 if found > 1 / 3 else 3


def _examine(
    source: Source, finder: Finder, view: View[Any]
) -> tuple[list[WeighedMove], int] | None:
    """The weighed moves with the right ones first, and how many those are."""
    if (foil := finder.foil(view)) is None:
        return None
    same = rules_of(source.game).same_move
    # Another seed for the deep search, or the luck that passed the screen would count again.
    for seed, (times, sure) in enumerate(((SHORT, 0), (1 if source.confirm else DEEP, SURE)), 1):
        with _effort(times):
            weighed = advice.weigh(source.game, view, seed, foil)
        right, doubtful, wrong = _sorted_out(source.game, weighed, sure)
        if sure and doubtful and not source.confirm:
            return None
        good = (*right, *doubtful) if sure else right
        if not wrong or not finder.fits(view, _moves(good), _moves(wrong)):
            return None
    if source.confirm:
        rival = next(each for each in _moves(wrong) if not finder.fits(view, [each], _moves(wrong)))
        with _effort(CONFIRMING):
            if not source.confirm(view, right[0].move, rival):
                return None
    # The first wrong move is the one that the explanation speaks of.
    wrong.sort(key=lambda each: not same(each.move, foil))
    return [*right, *wrong[:_MOST_WRONG]], len(right)


def _moves(weighed: Sequence[WeighedMove]) -> list[Move]:
    return [each.move for each in weighed]


def _puzzle(
    source: Source, theme: str, options: dict[str, int], number: int, sitting: Sitting
) -> Mined | None:
    finder, view = source.finders[theme], sitting.state.view(sitting.to_move)
    if (found := _examine(source, finder, view)) is None:
        return None
    weighed, equal = found
    difficulty = (
        finder.difficulty(view, weighed[0].move)
        if finder.difficulty
        else _difficulty(source, view, weighed[:equal])
    )
    moves = [sitting.game.write_move(move) for move in sitting.moves]
    written = [_written(source.game, each) for each in weighed]
    return Mined(source.game, theme, difficulty, options, number, moves, written, equal)


def weighed_again(source: Source, puzzle: Mined) -> Mined | None:
    """With today's figures, or None if its answer is no longer clear."""
    return _puzzle(source, puzzle.theme, puzzle.options, puzzle.number, puzzle.sitting())


def mine(source: Source, number: int, themes: Sequence[str]) -> Iterator[Mined]:
    """Play the deal of that number, which gives at most one puzzle of each theme."""
    game, left = rules_of(source.game), list(themes)
    options = source.tables[number % len(source.tables)]
    sitting = Sitting(game, game.options(options))
    sitting.add_deal(numbered_deal(game, sitting.options, number))
    while not sitting.outcome and left:
        if (seat := sitting.to_move) is None:
            sitting.push(sitting.chance_move())
            continue
        view = sitting.state.view(seat)
        for theme in left:
            if puzzle := _puzzle(source, theme, options, number, sitting):
                yield puzzle
                left.remove(theme)
                break
        level = source.levels[(number + seat) % len(source.levels)]
        sitting.push(advice.choose(source.game, view, level, number))


def _written(game: str, weighed: WeighedMove) -> dict[str, object]:
    chances = {name: round(float(figure), 3) for name, figure in weighed.chances.figures().items()}
    move = rules_of(game).write_move(weighed.move)
    return {"move": move, "chances": chances, "error": round(weighed.error, 4)}
