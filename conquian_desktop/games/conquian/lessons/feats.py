"""What earns a medal in one deal of Conquian."""

from collections.abc import Callable, Iterator, Sequence

from conquian_desktop.games.conquian.rules.melds import Melds, extends
from conquian_desktop.games.conquian.rules.moves import Force, Move, Pass, Take
from conquian_desktop.games.conquian.rules.table import Phase, Table
from conquian_desktop.games.course import Feat
from conquian_desktop.rules.cards import rank_of, suit_of
from conquian_desktop.rules.game import State
from conquian_desktop.words import Phrase

States = Sequence[State[Table]]
Moves = Sequence[Move]
Done = Callable[[States, Moves, int], bool]
_LONG_RUN = 7


def _in_a_win(done: Done) -> Done:
    """A win by melding, and not by the smallest hand."""

    def won(states: States, moves: Moves, seat: int) -> bool:
        table = states[-1].table
        return len(table.melded(seat)) == table.options.goal and done(states, moves, seat)

    return won


def _is_set(meld: Sequence[str]) -> bool:
    return len(set(map(rank_of, meld))) == 1


def _melds(states: States, seat: int) -> Melds:
    return states[-1].table.melds[seat]


def _borrowings(states: States, moves: Moves, seat: int) -> Iterator[int]:
    """For each of the seat's takes, how many of its melds gave up a card."""
    for state, move in zip(states, moves, strict=False):
        if isinstance(move, Take) and move.seat == seat:
            before = state.table.melds[seat]
            yield sum(not any({*old} <= {*new} for new in move.melds) for old in before)


def _by_a_force(states: States, moves: Moves, seat: int) -> bool:
    """The card that the seat's force made another discard is the one that it wins with."""
    return len(moves) > 2 and any(
        move == Force(seat) and all(isinstance(each, Pass) for each in moves[place + 2 : -1])
        for place, move in enumerate(moves[:-2])
        if states[place + 2].table.face_up == states[-2].table.face_up
    )


def _dodged(states: States, moves: Moves, seat: int) -> bool:
    """It rearranged as it passed, and a plain pass could have been forced."""
    return any(
        isinstance(move, Pass)
        and move.seat == seat
        and not after.table.can_force
        and _could_be_forced(before, seat)
        for before, move, after in zip(states, moves, states[1:], strict=False)
    )


def _could_be_forced(state: State[Table], seat: int) -> bool:
    table = state.table
    if table.phase is not Phase.OFFER or not table.options.forcing or not table.face_up:
        return False
    return any(
        extends(table.face_up, meld, table.options.longest_run) for meld in table.melds[seat]
    )


def _hit(states: States, moves: Moves, seat: int) -> bool:
    return any(isinstance(m, Take) and m.seat == seat and m.hit is not None for m in moves)


def _against_an_empty_hand(states: States, moves: Moves, seat: int) -> bool:
    return any(not hand for other, hand in enumerate(states[-1].hands) if other != seat)


FEATS = {
    "force": Feat(
        Phrase("Arm twister"),
        Phrase("Force a card, and win with the discard that it costs them."),
        "AC",
        _in_a_win(_by_a_force),
        lambda options: options.forcing,
    ),
    "borrow": Feat(
        Phrase("Good neighbour"),
        Phrase("Win by borrowing a card from one of your melds."),
        "4C 4S",
        _in_a_win(lambda *deal: isinstance(deal[1][-1], Take) and any([*_borrowings(*deal)][-1:])),
    ),
    "borrow-twice": Feat(
        Phrase("Twice borrowed"),
        Phrase("Win a deal in which you borrow from your melds twice."),
        "5D 5H 5S",
        _in_a_win(lambda *deal: sum(_borrowings(*deal)) >= 2),
    ),
    "dodge": Feat(
        Phrase("Side step"),
        Phrase("Rearrange your melds as you pass, so that you can't be forced."),
        "QS",
        _dodged,
        lambda options: options.forcing,
    ),
    "hit": Feat(
        Phrase("Direct hit"),
        Phrase("Win a deal in which you hit an opponent's meld."),
        "AS",
        _in_a_win(_hit),
        lambda options: options.hitting,
    ),
    "all-at-once": Feat(
        Phrase("All at once"),
        Phrase("Win by laying your whole hand in one turn."),
        "KC KD KH",
        _in_a_win(lambda states, moves, seat: not _melds(states[:-1], seat)),
    ),
    "long-run": Feat(
        Phrase("The long road"),
        Phrase("Win with a run of seven cards or more."),
        "5H 6H 7H",
        _in_a_win(lambda states, moves, seat: max(map(len, _melds(states, seat))) >= _LONG_RUN),
    ),
    "sets": Feat(
        Phrase("Birds of a feather"),
        Phrase("Win with sets alone."),
        "JC JD JS",
        _in_a_win(lambda states, moves, seat: all(map(_is_set, _melds(states, seat)))),
    ),
    "two-suits": Feat(
        Phrase("Two colours"),
        Phrase("Win with cards of no more than two suits."),
        "2D 2H",
        _in_a_win(
            lambda states, moves, seat: len({*map(suit_of, states[-1].table.melded(seat))}) <= 2
        ),
    ),
    "last-card": Feat(
        Phrase("The last word"),
        Phrase("Win when the stock has run out."),
        "KD",
        _in_a_win(lambda states, moves, seat: not states[-1].stock),
    ),
    "by-a-whisker": Feat(
        Phrase("By a whisker"),
        Phrase("Win while an opponent has melded their whole hand."),
        "7C",
        _in_a_win(_against_an_empty_hand),
    ),
    "gift": Feat(
        Phrase("Thank you"),
        Phrase("Win with a card that an opponent forces on you."),
        "AH",
        _in_a_win(lambda states, moves, seat: states[-2].table.phase is Phase.FORCED),
        lambda options: options.forcing,
    ),
}
