"""Moving through a replay."""

from conquian_desktop.play.modes.imagined import Imagined
from conquian_desktop.play.modes.mode import LookBack, Replay
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.presentation.table.table_state import Offered
from conquian_desktop.rules.game import Move


def seek(session: TableSession, position: int, next_move: Move | None = None) -> None:
    """Show the table after that many moves, perhaps with a move of the viewer's laid out."""
    table, mode = session.table_state, session.mode
    assert isinstance(mode, Replay)
    with session.change():
        session.drop_pending()
        mode.seek(position)
        table.show_position(table.story)
        if next_move is not None:
            draft, table.pointer = table.draft.preview(next_move)
            table.drafts = [Offered(draft)]
        table.lay()


def show_move(session: TableSession, position: int) -> None:
    """From any mode. While the deal runs, it shows no more than the viewer has seen."""
    mode = session.mode
    if mode.covered or isinstance(mode, Imagined):
        return
    with session.change():
        if not isinstance(mode, Replay):
            kind = Replay if session.table_state.over and mode.shows_result else LookBack
            session.enter(kind(mode.match.record, mode.deal, mode.viewer))
        seek(session, position)
