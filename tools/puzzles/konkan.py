"""Where Konkan's rarer puzzles arise, as `seeking.Seeker` describes it.

Most are sought in a match's last round, where one discard or lay-off can decide it.
"""

from functools import partial
from random import Random

from conquian_desktop.games.konkan.bot import player, principles
from conquian_desktop.games.konkan.rules.moves import Move, Play
from conquian_desktop.games.konkan.rules.options import PARTNERS_TABLE, Options
from conquian_desktop.games.konkan.rules.plays import check_play
from conquian_desktop.games.konkan.rules.table import Table
from conquian_desktop.play.puzzles import Mined
from conquian_desktop.rules.game import Standing, View, replace
from conquian_desktop.rules.refusal import Refusal
from tools.puzzles.seeking import PROVED, Search

_ROUNDS = 3
_HIDES_A_WAY_OUT = 4  # cards in the hand: with fewer, nobody could miss it
_NEARLY_OUT = 4  # cards in a hand


def _last_round(options: Options, random: Random, one_sided: bool = False) -> Standing:
    """Scores that the earlier rounds could have left. If `one_sided`, one seat won them all."""
    totals, winner = [0] * options.players, random.randrange(options.players)
    for _ in range(options.rounds - 1):
        winner = winner if one_sided else (winner + 1) % options.players
        is_hand = one_sided and random.random() < 0.5
        for seat in range(options.players):
            caught = options.not_down_penalty if random.random() < 0.3 else random.randint(4, 60)
            if is_hand:
                caught = options.not_down_penalty
            totals[seat] += (-options.out_bonus if seat == winner else caught) * (1 + is_hand)
    return Standing((*totals,), scored=options.rounds - 1)


def _lays_off(move: Move) -> bool:
    return isinstance(move, Play) and any(step.on is not None for step in move.steps)


def _goes_out_by_the_table(view: View[Table]) -> bool:
    """Whether the seat can go out now, by laying off or by winning a joker back."""
    if len(view.hand) < _HIDES_A_WAY_OUT or not view.table.melds:
        return False
    move = player.quick_move(view)
    if not (isinstance(move, Play) and _lays_off(move)):
        return False
    return bool(check_play(view.table, view.hand, move).finish)


def _should_lay_off(view: View[Table]) -> bool:
    return bool(view.table.melds) and _lays_off(player.quick_move(view))


def _next_is_down(view: View[Table]) -> bool:
    return view.table.after(view.seat) in view.table.down


def _next_asks(view: View[Table]) -> bool:
    return view.table.after(view.seat) in view.table.asking


def _trails(view: View[Table]) -> bool:
    totals = view.table.standing.totals
    return totals[view.seat] > min(totals) and view.seat not in view.table.asking


def _partner_is_nearly_out(view: View[Table]) -> bool:
    partner = view.table.after(view.table.after(view.seat))
    return view.hand_sizes[partner] <= _NEARLY_OUT


def _rival_is_nearly_out(view: View[Table]) -> bool:
    rivals = view.table.options.rivals_of(view.seat)
    return min(view.hand_sizes[seat] for seat in rivals) <= _NEARLY_OUT


def searches(options: Options) -> dict[str, Search]:
    close = Search(rules={"rounds": _ROUNDS, "knock_out": 0}, scores=_last_round)
    # Only the expert asks for konkan.
    one_sided = Search(
        rules={**close.rules, "players": 2, "partners": False},
        scores=partial(_last_round, one_sided=True),
        levels=("expert",),
    )
    if options.partners:  # whose scores go by sides
        close = Search(rules={"rounds": 1})
    partners = {"players": PARTNERS_TABLE, "partners": True, "rounds": 1, "knock_out": 0}
    found = dict.fromkeys((each.id for each in principles.PRINCIPLES), close) | {
        PROVED: close._replace(screen=_goes_out_by_the_table),
        principles.TABLE.id: close._replace(screen=_should_lay_off),
        principles.FEED.id: close._replace(screen=_next_is_down),
        principles.GO_DOWN.id: close._replace(screen=_rival_is_nearly_out),
        principles.SHED.id: close._replace(screen=_rival_is_nearly_out),
        principles.MATCH.id: one_sided._replace(screen=_trails),
        principles.STARVE.id: one_sided._replace(screen=_next_asks),
        principles.PARTNER.id: Search(_partner_is_nearly_out, partners),
    }
    if not options.konkan:
        del found[principles.STARVE.id]
    return found


def tempting(view: View[Table]) -> list[Move]:
    """The levels lay off all that they can, but a person may lay only melds of their own."""
    move = player.quick_move(view)
    if not (isinstance(move, Play) and _lays_off(move)):
        return []
    without = replace(move, steps=tuple(step for step in move.steps if step.on is None))
    try:
        check_play(view.table, view.hand, without)
    except Refusal:
        return []
    return [without]


def is_proved(puzzle: Mined) -> bool:
    """Whether its answer goes out, by the rules, with a lay-off or a joker won back."""
    sitting, answer = puzzle.sitting(), puzzle.choices()[0].move
    sitting.push(answer)
    return bool(_lays_off(answer) and sitting.outcome and sitting.outcome.winner == answer.seat)


def lacks_proof(view: View[Table]) -> bool:
    return False  # no solver would need asking: the rules alone prove going out
