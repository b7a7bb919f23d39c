"""Turns a mode and its viewing seat into one snapshot."""

from itertools import takewhile
from typing import NamedTuple

from conquian_desktop.games.table.narration import MoveStep
from conquian_desktop.play.modes.guided import GuidedMode
from conquian_desktop.play.modes.mode import Practice, Replay
from conquian_desktop.play.seats import Computer
from conquian_desktop.presentation.table.card_counts import card_counts
from conquian_desktop.presentation.table.move_log import move_log
from conquian_desktop.presentation.table.playback import PACES
from conquian_desktop.presentation.table.results import deal_result, score_sheet
from conquian_desktop.presentation.table.snapshot import (
    Bar,
    ButtonRow,
    Cover,
    OfferRow,
    ReplayStatus,
    Snapshot,
)
from conquian_desktop.presentation.table.table_rows import card_rows, seat_rows, zone_rows
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.words import Phrase

AUTO_PASS = Phrase(
    "In Conquian, a card that you can neither take nor force is passed for you, after a pause."
)
_LONGEST_NEWS = 4
_HAND_COMMANDS = ("reset", "meld", "discard", "target", "by_suit", "by_rank", "arrange")


class TableOptions(NamedTuple):
    """Each but the first is the setting of its name."""

    pause: int = PACES["normal"][1]
    auto_pass: bool = False
    show_seen: bool = False
    show_wanted: bool = False
    mark_lay_offs: bool = True
    assistance: str = "guide"
    character_lines: bool = True
    drawer: bool = False
    direction: str = ""
    coach_mode: bool = False
    hint_choices: bool = False


def present(table: TableState, options: TableOptions) -> Snapshot:
    mode = table.mode
    ended = table.over and mode.shows_result
    if mode.withheld:
        options = options._replace(mark_lay_offs=False, show_wanted=False)
    # Under the cover, the screen may be anybody's.
    steps = [step for step in table.playback.shown if not (mode.covered and step.private)]
    bar = _bar(table, steps, options)
    offers = table.offered.melds if table.your_turn and not mode.withheld else ()
    return Snapshot(
        serial=table.serial,
        game=mode.match.sitting.game.name,
        commands=table.kit.commands,
        style=table.style,
        viewer=mode.viewer,
        title=_title(table),
        cards=card_rows(table, options.mark_lay_offs and not ended),
        zones=zone_rows(table, ended),
        seats=seat_rows(table),
        caption=table.kit.narrator.standing(table.draft.view),
        bar=bar,
        offers=tuple(OfferRow(offer.melds, offer.warning) for offer in offers),
        enabled=_enabled(table, bar, ended),
        log=move_log(table),
        scores=score_sheet(table),
        counts=card_counts(table, options.show_seen, options.show_wanted),
        result=deal_result(table) if ended else None,
        cover=_cover(table) if mode.covered else None,
        guide=mode.guide(table.playback.running) if isinstance(mode, GuidedMode) else None,
        replay=_replay(table, mode) if isinstance(mode, Replay) else None,
    )


def _title(table: TableState) -> Phrase:
    match = table.mode.match
    title, number = match.sitting.game.title, match.notes.numbers.get(table.mode.deal)
    # The number deals the same cards again, so it would show one person another's hand.
    if number and not match.keeps_secrets:
        title = Phrase("{game}, deal number {number}", game=title, number=number)
    return Phrase("{deal} (practice)", deal=title) if match.notes.practice else title


def _bar(table: TableState, steps: list[MoveStep], options: TableOptions) -> Bar:
    mode, latest = table.mode, steps[-_LONGEST_NEWS:]
    others = list(takewhile(lambda step: step.seat != mode.viewer, reversed(latest[:-1])))
    news = [step.sentence for step in (*reversed(others), *latest[-1:])]
    prompt = table.remark
    if prompt is None and table.your_turn:
        prompt = Phrase("Your move.") if mode.withheld else table.names.named(table.offered.prompt)
    seat = None if table.playback.running or mode.covered else mode.to_move
    if prompt is None and seat is not None and isinstance(mode.match.seats[seat], Computer):
        prompt = Phrase("{name} is thinking…", name=table.names.titles[seat])
    if prompt is None and news:
        prompt = news.pop()
    return Bar(tuple(news), prompt, table.remark is not None, _buttons(table, options))


def _buttons(table: TableState, options: TableOptions) -> tuple[ButtonRow, ...]:
    mode, in_play = table.mode, table.may_handle_cards and not table.over
    could_skip = mode.shows_result and len(mode.match.people) == 1 and not options.auto_pass
    could_skip = could_skip and table.your_turn and bool(table.draft.no_choice_pass())
    shared = (
        (ButtonRow("leave", Phrase("Back to the game")), isinstance(mode, Practice) and in_play),
        (ButtonRow("arrange", Phrase("Arrange")), in_play and table.style.hand_groups),
        (
            ButtonRow("reset", Phrase("Reset")),
            in_play and table.touched and not table.playback.running,
        ),
        (ButtonRow("auto_pass", Phrase("Pass for me")), could_skip),
    )
    offered = table.offered.buttons(table.hand.cards) if table.your_turn else ()
    labels = {button.name: button.label for button in offered}
    own = (
        ButtonRow(c.name, labels[c.name], c.main) for c in table.kit.commands if c.name in labels
    )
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
        **dict.fromkeys(("as_dealt", "other_seat"), ended or revealed),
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
    title = Phrase("Pass the computer to {name}", name=table.names.titles[mode.viewer])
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
    )
