"""What each way of ending a deal is worth to each seat: in counters, or in a match."""

from functools import cache

from conquian_desktop.games.conquian.rules.table import Table
from conquian_desktop.rules.game import with_item

Stakes = tuple[float, ...]  # the worth of a win by each seat, and last of a draw


@cache
def _match_chance(needed: tuple[int, ...], seat: int) -> float:
    """A seat's chance of a match among equals, who each need so many more wins."""
    if 0 in needed:
        return float(needed[seat] == 0)
    after = (with_item(needed, winner, left - 1) for winner, left in enumerate(needed))
    return sum(_match_chance(each, seat) for each in after) / len(needed)


def gains_of(table: Table, seat: int) -> list[float]:
    """What a win by each seat would add to this seat's chance of the match."""
    options = table.options
    seats = range(options.players)
    needed = tuple((options.first_to or 1) - table.standing.deals_won(each) for each in seats)
    now = _match_chance(needed, seat)
    return [_match_chance(with_item(needed, each, needed[each] - 1), seat) - now for each in seats]


def stakes_of(table: Table, seat: int) -> Stakes:
    """The seat's own win is worth 1 and a draw 0. The other seats' wins add up to -1.

    Counters share that evenly, and so does a level match. Otherwise the leader's win costs most.
    """
    gains = gains_of(table, seat)
    return (*(gain / gains[seat] for gain in gains), 0.0)


def leader_of(table: Table, seat: int) -> int | None:
    """The other seat whose win would cost clearly most, if the match has one."""
    stakes = stakes_of(table, seat)
    worst, *rest = sorted(range(table.options.players), key=stakes.__getitem__)
    return worst if len(rest) > 1 and stakes[worst] < stakes[rest[0]] - 0.1 else None
