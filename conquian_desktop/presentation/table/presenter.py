"""Turns a mode and its viewing seat into one snapshot."""

from itertools import takewhile

from conquian_desktop.games.table.draft import Assistance
from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.play import ladder
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.play.modes.guided import Guide, GuidedMode
from conquian_desktop.play.modes.mode import Practice, Replay
from conquian_desktop.play.seats import Computer
from conquian_desktop.play.your_game import name_of
from conquian_desktop.presentation.table.card_counts import card_counts
from conquian_desktop.presentation.table.move_log import move_log
from conquian_desktop.presentation.table.offer_rows import offer_rows
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.results import deal_result, score_sheet
from conquian_desktop.presentation.table.seat_rows import seat_rows
from conquian_desktop.presentation.table.snapshot import (
    Bar,
    ButtonRow,
    Cover,
    ReplayStatus,
    Snapshot,
)
from conquian_desktop.presentation.table.table_rows import card_rows, zone_rows
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.words import Phrase
from conquian_desktop.words.cards import CardName

TURN_PROMPT = Phrase("Your turn: turn the top card of the stock.")
SKIP_REST = "skip_rest"
_LONGEST_NEWS = 4
_HAND_COMMANDS = ("reset", "meld", "discard", "target", "by_suit", "by_rank", "arrange")


def present(table: TableState, options: TableOptions, passing: bool = False) -> Snapshot:
    """With `passing`, the face-up card is about to pass itself."""
    mode, assistance = table.mode, options.assistance_in(table.mode)
    ended, guided = table.over and mode.shows_result, assistance is Assistance.GUIDE
    # Under the cover, the screen may be anybody's.
    steps = [step for step in table.playback.shown if not (mode.covered and step.private)]
    bar, guide = _bar(table, steps, assistance, passing), _guide(table)
    stake = _stake(table, guide)
    return Snapshot(
        serial=table.serial,
        game=mode.match.sitting.game.name,
        commands=table.kit.commands,
        style=table.style,
        viewer=mode.viewer,
        title=(guide and guide.title) or _title(table),
        cards=card_rows(table, assistance is not Assistance.REAL and not ended),
        zones=zone_rows(table, ended, stake, _stock_invites(table, assistance) and not passing),
        seats=seat_rows(table, options),
        caption=table.kit.narrator.standing(table.draft.view),
        bar=bar,
        offers=offer_rows(table) if table.your_turn and guided else (),
        enabled=_enabled(table, bar, ended),
        log=move_log(table),
        scores=score_sheet(table),
        counts=card_counts(table, options.drawer),
        result=deal_result(table) if ended else None,
        cover=_cover(table) if table.waits_for_viewer else None,
        guide=guide if guide and guide.words else None,
        replay=_replay(table, mode) if isinstance(mode, Replay) else None,
        stake=stake,
        fresh_deal=table.fresh_deal,
        cut=table.cut,
    )


def _guide(table: TableState) -> Guide | None:
    mode = table.mode
    if not isinstance(mode, GuidedMode):
        return None
    return mode.guide(table.playback.running, table.waits_to_turn)


def _game_name(table: TableState) -> Phrase:
    sitting = table.mode.match.sitting
    return name_of(sitting.game, sitting.options) if sitting.game.presets else sitting.game.title


def _title(table: TableState) -> Phrase:
    match = table.mode.match
    title = _game_name(table)
    # The number deals the same cards again, so it would show one person another's hand.
    if (number := match.notes.numbers.get(table.mode.deal)) and not match.keeps_secrets:
        title = Phrase("{game}, deal number {number}", game=title, number=number)
    return Phrase("{deal} (practice)", deal=title) if match.notes.practice else title


def _stake(table: TableState, guide: Guide | None) -> Phrase:
    mode, match = table.mode, table.mode.match
    name = _game_name(table)
    if guide and guide.title:
        return guide.title
    if guide or isinstance(mode, FindTheMove):
        return name
    if match.notes.practice:
        name = Phrase("{deal} (practice)", deal=name)
    elif rung := ladder.rung_of(match.record):
        name = Phrase("Ladder: {rival}", rival=ladder.rivals_name(rung))
    stage = table.kit.narrator.stage(table.draft.view)
    return Phrase("{game}, {stage}", game=name, stage=stage) if stage else name


def _stock_invites(table: TableState, assistance: Assistance) -> bool:
    """Whether the one thing left to do is to turn the stock, or to draw from it."""
    if not table.your_turn:
        return table.waits_to_turn
    at_stock = {command.name for command in table.kit.commands if command.at_stock}
    buttons = table.offered.buttons(table.hand.cards, assistance)
    return any(button.urged and button.name in at_stock for button in buttons)


def _prompt(table: TableState, assistance: Assistance, passing: bool) -> Phrase | None:
    mode = table.mode
    if table.waits_to_turn:
        return TURN_PROMPT
    if passing:
        return Phrase("You can't meld {card}, so it passes.", card=CardName(table.face_up or ""))
    if table.your_turn:
        if mode.withheld:  # a puzzle, whose answer may rest on earlier moves
            return Phrase("Your move. The earlier ones are in the drawer (F9).")
        return table.names.named(table.offered.prompt(assistance))
    seat = None if table.playback.running else mode.to_move
    if seat is not None and isinstance(mode.match.seats[seat], Computer):
        return Phrase("{name} is thinking…", name=table.names.titles[seat])
    return None


def _bar(table: TableState, steps: list[MoveStep], assistance: Assistance, passing: bool) -> Bar:
    mode, latest = table.mode, steps[-_LONGEST_NEWS:]
    others = list(takewhile(lambda step: step.seat != mode.viewer, reversed(latest[:-1])))
    news = [step.sentence for step in (*reversed(others), *latest[-1:])]
    prompt = table.remark or _prompt(table, assistance, passing) or (news.pop() if news else None)
    return Bar(tuple(news), prompt, table.remark is not None, _buttons(table, assistance))


def _buttons(table: TableState, assistance: Assistance) -> tuple[ButtonRow, ...]:
    mode, in_play = table.mode, table.may_handle_cards and not table.over
    shared = (
        (ButtonRow("leave", Phrase("Back to the game")), isinstance(mode, Practice) and in_play),
        (ButtonRow(SKIP_REST, Phrase("Skip to the result")), table.people_are_out),
        (
            ButtonRow("reset", Phrase("Reset")),
            in_play and table.touched and not table.playback.running,
        ),
    )
    offered = table.offered.buttons(table.hand.cards, assistance) if table.your_turn else ()
    rows = {button.name: ButtonRow(button.name, button.label, button.urged) for button in offered}
    if table.waits_to_turn:
        rows = {
            c.name: ButtonRow(c.name, Phrase("Turn a card"), True)
            for c in table.kit.commands
            if c.at_stock
        }
    own = (rows[command.name] for command in table.kit.commands if command.name in rows)
    buttons = (*(button for button, shown in shared if shown), *own)
    return tuple(button for button in buttons if button.command not in mode.withheld)


def _enabled(table: TableState, bar: Bar, ended: bool) -> frozenset[str]:
    mode, handles = table.mode, table.may_handle_cards
    revealed = isinstance(mode, Replay) and mode.reveals
    wanted = {
        "undo": table.can_undo,
        "redo": mode.playable and mode.match.can_redo,
        "hint": table.turn_is_next,
        "group": handles and table.style.hand_groups,
        "leave": not mode.counts,
        **dict.fromkeys(_HAND_COMMANDS, handles),
        **dict.fromkeys(("next_deal", "review"), ended),
        "as_dealt": ended or revealed,
        "other_seat": (ended or revealed) and not mode.state.table.standing.out,
        # While a move is played back, a game's key hurries it along.
        **{command.name: handles and table.playback.running for command in table.kit.commands},
        **{button.command: True for button in bar.buttons},
    }
    return frozenset(name for name, enabled in wanted.items() if enabled) - set(mode.withheld)


def _cover(table: TableState) -> Cover:
    mode = table.mode
    moves = mode.match.sitting.moves
    own = [number for number, move in enumerate(moves, 1) if move.seat == mode.viewer]
    since = table.playback.shown[sum(map(len, table.story[: own[-1] + 1])) if own else 0 :]
    again = table.last_looked == mode.viewer
    title = Phrase("{name}, it's you again") if again else Phrase("Pass the computer to {name}")
    title = title.fill(name=table.names.titles[mode.viewer])
    return Cover(title, tuple(step.sentence for step in since if not step.private))


def _replay(table: TableState, mode: Replay) -> ReplayStatus:
    people = mode.match.people if mode.reveals else (mode.viewer,)
    return ReplayStatus(
        deal=mode.deal,
        deals=len(mode.match.sitting.deals),
        are_rounds=mode.match.sitting.game.is_match,
        position=mode.position,
        length=len(mode.states) - 1,
        hands_open=mode.hands_open,
        can_play_on=mode.reveals and mode.state.table.outcome is None,
        people=tuple((seat, table.names.titles[seat]) for seat in people),
        sentences=tuple(step.sentence for step in table.story[mode.position]),
        reveals=mode.reveals,
        leave=mode.leave,
    )
