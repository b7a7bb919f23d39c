"""A person's totals over many games, with deals and matches counted apart."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from conquian_desktop.play.tallies import Other, Tally

RECENT = 20  # deals in the running share won


class Totals(NamedTuple):
    """The counters are by "won", "drawn" and "lost"."""

    deals: Counter[str]
    matches: Counter[str]
    score: int
    streak: int  # deals won in a row without help, up to now
    best_streak: int


@dataclass
class HeadToHead:
    """The person's record with one other player. Each pair is the person's wins, then theirs."""

    other: Other  # as they last sat
    deals: list[int] = field(default_factory=lambda: [0, 0])
    matches: list[int] = field(default_factory=lambda: [0, 0])
    together: list[int] = field(default_factory=lambda: [0, 0])  # as partners: deals won, and lost
    played: int = 0  # deals at one table


def streaks(games: Sequence[Tally]) -> list[int]:
    """The streak after each game's deals. A draw without help neither adds nor breaks."""
    now, after = 0, []
    for game in games:
        for deal in game.deals:
            now = 0 if deal.helped or (deal.winners and not game.won(deal)) else now
            now += game.won(deal) and not deal.helped
            after.append(now)
    return after


def totals_of(games: Sequence[Tally]) -> Totals:
    deals = [(game.won(deal), deal) for game in games for deal in game.deals]
    results = Counter("won" if won else "lost" if deal.winners else "drawn" for won, deal in deals)
    matches = Counter("won" if game.match_won else "lost" for game in games if game.winners)
    runs = streaks(games) or [0]
    return Totals(results, matches, sum(deal.score for _, deal in deals), runs[-1], max(runs))


def shares_won(games: Sequence[Tally]) -> list[float]:
    """After each deal, the share of the recent ones that were won."""
    wins = [*accumulate((game.won(deal) for game in games for deal in game.deals), initial=0)]
    return [(wins[n] - wins[max(n - RECENT, 0)]) / min(n, RECENT) for n in range(1, len(wins))]


def head_to_heads(games: Sequence[Tally], identity: Callable[[Other], object]) -> list[HeadToHead]:
    """People first, and then those most played with. `identity` tells who is the same player."""
    found: dict[object, HeadToHead] = {}
    for game in games:
        seated: dict[tuple[object, bool], set[int]] = {}  # a plain level may have several seats
        for other in game.others if game.deals else ():
            found.setdefault(identity(other), HeadToHead(other)).other = other
            seated.setdefault((identity(other), other.partner), set()).add(other.seat)
        for (who, partner), seats in seated.items():
            record, won = found[who], sum(map(game.won, game.deals))
            record.played += len(game.deals)
            if partner:
                record.together[0] += won
                record.together[1] += len(game.deals) - won
                continue
            record.deals[0] += won
            record.deals[1] += sum(not seats.isdisjoint(deal.winners) for deal in game.deals)
            record.matches[0] += game.match_won
            record.matches[1] += not seats.isdisjoint(game.winners)
    return sorted(found.values(), key=lambda each: (bool(each.other.computer), -each.played))
