"""The seats of a snapshot. They keep pace with the playback, and not with the game."""

from conquian_desktop.games.bots.levels import LEVELS
from conquian_desktop.games.table.draft import Assistance, Draft
from conquian_desktop.presentation.table.company import expression_of, latest_line
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.snapshot import SeatRow
from conquian_desktop.presentation.table.story import character_of
from conquian_desktop.presentation.table.table_state import TableState
from conquian_desktop.rules.game import Standing, Table
from conquian_desktop.words import Phrase


def shown_standing(table: TableState) -> Standing:
    """The scores change when the playback comes to the end of the deal, and not before."""
    public: Table = table.draft.view.table
    if public.outcome is None or table.playback.waiting:
        return public.standing
    return table.mode.match.sitting.game.settle(public, public.outcome)


def _shown_draft(table: TableState) -> Draft:
    """The position before a move, for as long as steps of it are still to come."""
    sitting = table.mode.match.sitting
    if table.playback.waiting and sitting.moves and not table.waits_to_turn:
        return table.kit.begin(sitting.states()[-2].view(table.mode.viewer))
    return table.judged or table.draft


def _bubbles(table: TableState) -> dict[int | None, Phrase | None]:
    """Each seat's last word, until the card changes or the viewer has moved on."""
    said: dict[int | None, Phrase | None] = {}
    for step in reversed(table.playback.shown):
        if step.seat == table.mode.viewer and said:
            break
        said.setdefault(step.seat, step.says)
        if step.new_card or step.seat == table.mode.viewer:
            break
    return said


def _own_progress(table: TableState, assistance: Assistance) -> Phrase:
    mode, viewer, groups = table.mode, table.mode.viewer, table.hand.cards
    if mode.covered:  # as another seat sees it
        neighbour = mode.state.view((viewer + 1) % len(mode.match.seats))
        return table.kit.begin(neighbour).progress(viewer, ())
    progress = table.judged.progress if table.judged else table.offered.progress
    return progress(viewer, groups, assistance)


def _meter(progress: Phrase) -> tuple[int, int] | None:
    count, goal = map(progress.values.get, ("count", "goal"))
    return (count, goal) if isinstance(count, int) and isinstance(goal, int) else None


def seat_rows(table: TableState, options: TableOptions) -> tuple[SeatRow, ...]:
    public, playback, mode = table.draft.view.table, table.playback, table.mode
    match, standing, said = mode.match, shown_standing(table), _bubbles(table)
    acting = playback.shown[-1].seat if playback.running and not playback.held else public.to_move
    own_side = next(side for side in match.sitting.sides if mode.viewer in side)
    shown, rows = _shown_draft(table), []
    seats = range(len(match.seats))
    in_play = [] if shown.view.table.outcome else [s for s in seats if s not in standing.out]
    alerts = {seat: table.kit.narrator.alert(shown.view, seat) for seat in in_play}
    feared = {seat for seat, alert in alerts.items() if alert}
    lines = latest_line(table) if options.character_lines else {}
    own_progress = _own_progress(table, options.assistance_in(mode))
    for seat, name in enumerate(table.names.titles):
        player, is_person = match.notes.players[seat], seat in match.people
        character = "" if seat in match.notes.people else character_of(match.notes, seat)
        progress = own_progress if seat == mode.viewer else shown.progress(seat, ())
        row = SeatRow(
            name=name,
            level=None if is_person else LEVELS[player.level],
            progress=progress.fill(name=name) if mode.shows_progress else None,
            score=table.kit.narrator.score(standing.totals[seat]),
            deals=seat == public.dealer,
            acts=seat == acting,
            character=character,
            profile=player.profile,
            thinking=not (is_person or playback.running) and seat == mode.to_move,
            says=(words := said.get(seat)) and words.fill(name=name),
            partner=seat != mode.viewer and seat in own_side,
            total=standing.totals[seat],
            wins=standing.deals_won(seat) if table.style.wins_needed else None,
            side=int(seat not in own_side) if len(own_side) > 1 else None,
            alert=(alert := alerts.get(seat)) and alert.fill(name=name),
            meter=_meter(progress) if mode.shows_progress else None,
            expression=character
            and ("sad" if seat in standing.out else expression_of(table, seat, feared)),
            line=lines.get(seat),
            limit=table.style.limit,
            out=seat in standing.out,
        )
        rows.append(row)
    return tuple(rows)
