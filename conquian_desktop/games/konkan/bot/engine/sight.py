"""What every seat can see of a round, and what one seat makes of it."""

from typing import NamedTuple

from conquian_desktop.games.konkan.bot.engine.masks import REAL, Pile, merged, plus, points_of
from conquian_desktop.games.konkan.bot.engine.melds import Ends, MaskMeld, all_ends

_LATELY = 6  # a seat's plays: older ones say little about a hand that keeps changing


class Rules(NamedTuple):
    """The house rules as they bear on this round. A flag is 0 or 1."""

    opening: int
    needs_run: int
    rising: int
    low_ace: int
    joker_penalty: int
    pickup_lay_off: int
    most_jokers: int
    partners: int
    konkan: int
    may_ask: int
    out_bonus: int
    not_down_penalty: int
    bonus_hands: int
    limit: int  # of a knock-out match, or 0
    rounds_to_come: int  # after this one


class Seat(NamedTuple):
    """What is public about one seat."""

    size: int  # of its hand
    down: bool
    asking: bool
    known: Pile  # the cards that everybody saw enter its hand
    total: int


class Turn(NamedTuple):
    """A play as the whole table saw it."""

    seat: int
    discard: int
    passed: int  # the discard that it didn't pick up, or 0
    opened: int  # the cards that fit the melds which it laid or changed


class Board(NamedTuple):
    """All that is public. It leaves out the seats that are knocked out."""

    rules: Rules
    seats: list[Seat]
    melds: list[MaskMeld]
    discards: Pile
    recent: list[Turn]
    plays: int
    opening: int  # what it takes to go down now
    stock: int  # cards
    turn: int
    top: int  # the discard on offer to the seat whose turn it is; 0 once that has drawn


class Other(NamedTuple):
    """Another seat, and what its recent plays have shown."""

    seat: Seat
    is_partner: bool
    thrown: int
    passed: int
    fresh: int  # the cards that have come to fit a meld since it last played
    last_points: int  # of its last two discards


class Sight(NamedTuple):
    """One seat's knowledge. It has no place for a hidden card."""

    rules: Rules
    own: Seat
    hand: Pile
    top: int  # the discard on offer to this seat, or 0
    waits: int  # how many seats play before it
    is_first: bool  # whether this is the round's opening discard
    melds: list[MaskMeld]
    ends: Ends
    unseen: Pile  # the cards that may be in the stock, or hidden in another hand
    needed: int  # the points to go down; 0 once it is down
    turns: float  # that each seat has had
    stock: int
    others: list[Other]  # in the order of play, from the next


def is_last_round(rules: Rules) -> bool:
    return not rules.limit and not rules.rounds_to_come


def _read(board: Board, seat: int, is_partner: bool, remembers: bool) -> Other:
    thrown = passed = opened = fresh = last_points = plays = 0
    for turn in board.recent[::-1]:
        if turn.seat == seat and remembers and (plays < _LATELY or board.seats[seat].asking):
            fresh = fresh if plays else opened
            last_points += points_of(turn.discard) * (plays < 2)
            thrown, passed, plays = thrown | turn.discard, passed | turn.passed, plays + 1
        opened |= turn.opened
    return Other(board.seats[seat], is_partner, thrown, passed, fresh, last_points)


def sight_of(board: Board, seat: int, hand: Pile, remembers: bool) -> Sight:
    """A seat that doesn't remember knows nothing of the discards under the top one."""
    players, own = len(board.seats), board.seats[seat]
    others = []
    seen = merged(hand, board.discards) if remembers else plus(hand, board.top)
    for meld in board.melds:
        seen = merged(seen, Pile(meld.cards, 0, meld.jokers))
    for step in range(1, players):
        other = (seat + step) % players
        others.append(_read(board, other, board.rules.partners > 0 and step == 2, remembers))
        seen = merged(seen, board.seats[other].known)
    waits = (seat - board.turn) % players
    return Sight(
        board.rules,
        own,
        hand,
        0 if waits else board.top,
        waits,
        board.plays == 0,
        board.melds,
        all_ends(board.melds),
        Pile(REAL & ~seen.twice, REAL & ~seen.once, max(2 - seen.jokers, 0)),
        0 if own.down else board.opening,
        board.plays / players,
        board.stock,
        others,
    )
