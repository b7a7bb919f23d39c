"""What a game adds to one person's statistics and medals, worked out by replaying it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.play.progress_kits import progress_kits
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import LONGEST_NAME, line_in
from conquian_desktop.storage.records import BadRecord, Record, parse_record

VERSION = 1  # a tally of any other is worked out again, so raise it when a feat changes
_SHORTEST_COMEBACK = 3  # deals


class DealTally(NamedTuple):
    """One finished deal, as it went for the person."""

    winners: tuple[int, ...]  # a whole side, or nobody
    score: int
    helped: bool
    feats: tuple[str, ...]


class Other(NamedTuple):
    """Somebody else at the table."""

    seat: int
    partner: bool
    computer: str  # a character or a level; "" for a person
    profile: str
    name: str


class Tally(NamedTuple):
    """One game: a match, or else a single deal."""

    seat: int
    deals: tuple[DealTally, ...]
    others: tuple[Other, ...]
    is_match: bool  # of more than one deal, so a daily round is none
    winners: tuple[int, ...]  # of the match, once it is over
    came_back: bool  # the person was last when half of the match was played

    def won(self, deal: DealTally) -> bool:
        return self.seat in deal.winners

    @property
    def match_won(self) -> bool:
        return self.seat in self.winners

    @property
    def helped(self) -> bool:
        return any(deal.helped for deal in self.deals)


def _side(sitting: Sitting, seat: int | None) -> tuple[int, ...]:
    return next((side for side in sitting.sides if seat in side), ())


def _was_last_halfway(sitting: Sitting, seat: int) -> bool:
    if len(sitting.deals) < _SHORTEST_COMEBACK:
        return False
    standing = sitting.deals[(len(sitting.deals) + 1) // 2].standing
    behind = [-wins for wins in standing.won] or standing.totals
    rivals = (side[0] for side in sitting.sides if seat not in side)
    return all(behind[seat] > behind[rival] for rival in rivals)


def tally_of(record: Record, seat: int) -> Tally:
    sitting, notes, deals = record.sitting, record.notes, []
    kit = progress_kits().get(sitting.game.name)
    for index, played in enumerate(sitting.deals):
        outcome = played.outcome
        # A drawn round of a game that is always a match is void, and is dealt again.
        void = outcome and outcome.winner is None and sitting.game.is_match
        if outcome and not void and seat not in played.standing.out:
            states, feats = sitting.states(index), kit.feats if kit else {}
            done = (name for name, feat in feats.items() if feat.done(states, played.moves, seat))
            winners = _side(sitting, outcome.winner)
            deals.append(DealTally(winners, outcome.scores[seat], index in notes.helped, (*done,)))
    others = tuple(
        Other(
            other,
            other in _side(sitting, seat),
            "" if other in notes.people else player.character or player.level,
            player.profile,
            player.name,
        )
        for other, player in enumerate(notes.players)
        if other != seat
    )
    is_match = sitting.is_match and len(sitting.deals) > 1
    winners = sitting.standing.winners if is_match else ()
    came_back = seat in winners and _was_last_halfway(sitting, seat)
    return Tally(seat, tuple(deals), others, is_match, winners, came_back)


def tallies_of(games: Sequence[tuple[bytes, int]]) -> list[Tally]:
    """For the thinking process, from stored records and seats. A damaged one has no deals."""
    found = []
    for data, seat in games:
        try:
            found.append(tally_of(parse_record(data, resuming=True), seat))
        except (BadRecord, IndexError):
            found.append(Tally(seat, (), (), False, (), False))
    return found


def written(tally: Tally) -> list[object]:
    return [VERSION, *tally]


def _numbers(*values: Any) -> tuple[int, ...]:
    for value in values:
        if type(value) is not int or abs(value) >= 10**9:
            raise ValueError
    return values


@lru_cache(256, typed=True)
def _read_other(seat: Any, partner: Any, computer: Any, profile: Any, name: Any) -> Other:
    if computer not in ("", *CHARACTERS, *LEVELS):
        raise ValueError
    names = line_in(profile, 64), line_in(name, LONGEST_NAME)
    return Other(_numbers(seat)[0], bool(partner), computer, *names)


def read_tally(stored: Any) -> Tally | None:
    """None if the game is still to be tallied."""
    with suppress(TypeError, ValueError):
        version, seat, deals, others, is_match, winners, came_back = stored
        if version == VERSION:
            return Tally(
                _numbers(seat)[0],
                tuple(
                    DealTally(
                        _numbers(*side), _numbers(score)[0], bool(helped), (*map(str, feats),)
                    )
                    for side, score, helped, feats in deals
                ),
                tuple(_read_other(*other) for other in others),
                bool(is_match),
                _numbers(*winners),
                bool(came_back),
            )
    return None
