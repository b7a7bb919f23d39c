"""Which passes the table makes for a person, and which cards it leaves for them to turn."""

from conquian_desktop.games.table.draft import Assistance, Draft
from conquian_desktop.play.modes.find_the_move import FindTheMove
from conquian_desktop.presentation.table.options import TableOptions
from conquian_desktop.presentation.table.table_state import TableState


def _turned_own_card(table: TableState) -> bool:
    """Whether the position begins with a card that the viewer turns and has the first say on."""
    mode = table.mode
    step = table.story[mode.position][-1]
    return step.turns and step.seat == mode.viewer == mode.to_move


def turns_by_hand(table: TableState, options: TableOptions) -> bool:
    """Whether the position's card is for the viewer to turn. Several people would only queue."""
    mode = table.mode
    runs_on = len(mode.match.people) > 1 or (options.auto_pass and mode.shows_result)
    return not (runs_on or isinstance(mode, FindTheMove)) and _turned_own_card(table)


def automatic_pass(table: TableState, options: TableOptions) -> Draft | None:
    """The pass that is made for the person to move, if they have no choice."""
    mode, seat = table.mode, table.mode.to_move
    if len(mode.match.people) > 1:
        wanted = mode.match.notes.skip_passes
    else:
        # At a real table, a card that stayed would tell that it can be used.
        tells = options.assistance_in(mode) is not Assistance.REAL
        wanted = options.auto_pass or (tells and _turned_own_card(table))
    if not wanted or seat is None or not mode.shows_result:
        return None
    return table.kit.begin(mode.state.view(seat)).no_choice_pass()
