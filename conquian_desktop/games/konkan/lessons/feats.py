"""What earns a medal in one round of Konkan."""

from collections.abc import Callable, Sequence

from conquian_desktop.games.course import Feat
from conquian_desktop.games.konkan.rules.moves import Move, Play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.rules.cards import JOKER, joined, suit_of
from conquian_desktop.rules.game import State
from conquian_desktop.words import Phrase

States = Sequence[State[Table]]
Moves = Sequence[Move]
Done = Callable[[States, Moves, int], bool]
_GRAND_OPENING, _QUICK_TURNS, _MANY_LAID_OFF = 100, 5, 4


def _plays(moves: Moves, seat: int) -> list[Play]:
    return [move for move in moves if isinstance(move, Play) and move.seat == seat]


def _going_out(done: Done = lambda *deal: True, finishes: tuple[str, ...] = ()) -> Done:
    def went_out(states: States, moves: Moves, seat: int) -> bool:
        outcome = states[-1].table.outcome
        if not outcome or outcome.winner != seat:
            return False
        return (not finishes or outcome.finish in finishes) and done(states, moves, seat)

    return went_out


def _jokers_won(states: States, moves: Moves, seat: int) -> int:
    """Those that the seat took out of melds on the table."""
    won = 0
    for state, move in zip(states, moves, strict=False):
        if isinstance(move, Play) and move.seat == seat:
            lying = {number: meld.cards for number, meld in enumerate(state.table.melds)}
            for step in move.steps:
                if step.on in lying:
                    won += max(lying[step.on].count(JOKER) - step.meld.count(JOKER), 0)
                    lying[step.on] = step.meld
    return won


def _laid_off_at_once(states: States, moves: Moves, seat: int) -> bool:
    changed = ({step.on for step in play.steps} - {None} for play in _plays(moves, seat))
    return any(len(melds) >= _MANY_LAID_OFF for melds in changed)


def _nobody_else_down(states: States, moves: Moves, seat: int) -> bool:
    table = states[-1].table
    return not table.down.intersection(table.options.rivals_of(seat))


def _laid(moves: Moves, seat: int) -> tuple[str, ...]:
    return joined(step.meld for play in _plays(moves, seat) for step in play.steps)


def _one_colour(states: States, moves: Moves, seat: int) -> bool:
    return len({suit_of(card) in "DH" for card in _laid(moves, seat) if card != JOKER}) == 1


_AT_ONCE = ("hand", "konkan")

FEATS = {
    "hand": Feat(
        Phrase("A Hand"),
        Phrase("Lay all fourteen cards in one turn."),
        "QH KH AH",
        _going_out(finishes=_AT_ONCE),
    ),
    "konkan": Feat(
        Phrase("A konkan"),
        Phrase("Lay a run of ten or eleven and a set, all at once."),
        "JS QS KS",
        _going_out(finishes=("konkan",)),
        lambda options: options.konkan,
    ),
    "asked": Feat(
        Phrase("As good as your word"),
        Phrase("Ask for konkan, and make it."),
        "AS",
        _going_out(lambda states, moves, seat: seat in states[-2].table.asking, ("konkan",)),
        lambda options: options.konkan and (options.ask_any_round or not options.knock_out),
    ),
    "clean-hand": Feat(
        Phrase("Clean hands"),
        Phrase("Make a Hand without a joker."),
        "8C 9C TC",
        _going_out(lambda states, moves, seat: JOKER not in _laid(moves, seat), _AT_ONCE),
    ),
    "one-colour": Feat(
        Phrase("One colour"),
        Phrase("Make a Hand that is all red or all black."),
        "KD KH",
        _going_out(_one_colour, _AT_ONCE),
    ),
    "joker": Feat(
        Phrase("Fair exchange"),
        Phrase("Win a joker from a meld on the table."),
        f"6H {JOKER}",
        lambda *deal: _jokers_won(*deal) > 0,
    ),
    "two-jokers": Feat(
        Phrase("Joker hunter"),
        Phrase("Win two jokers from the table in one round."),
        f"{JOKER} {JOKER}",
        lambda *deal: _jokers_won(*deal) > 1,
    ),
    "joker-last": Feat(
        Phrase("With a flourish"),
        Phrase("Go out with a joker as your last discard."),
        JOKER,
        _going_out(lambda states, moves, seat: _plays(moves, seat)[-1].discard == JOKER),
    ),
    "grand-opening": Feat(
        Phrase("Grand entrance"),
        Phrase("Go down with 100 points or more."),
        "AC AD AS",
        lambda states, moves, seat: states[-1].table.openings[seat] >= _GRAND_OPENING,
    ),
    "quick": Feat(
        Phrase("Before the tea cools"),
        Phrase("Go out within five turns."),
        "5D",
        _going_out(lambda states, moves, seat: len(_plays(moves, seat)) <= _QUICK_TURNS),
    ),
    "caught": Feat(
        Phrase("Caught napping"),
        Phrase("Go out before any opponent is down."),
        "JC",
        _going_out(_nobody_else_down),
    ),
    "lay-offs": Feat(
        Phrase("A place for everything"),
        Phrase("Lay off on four melds in one turn."),
        "2D 7S QC",
        _laid_off_at_once,
    ),
}
