"""The table with the coach beside it."""

from conquian_desktop.presentation.table.session import TableSession


class CoachedSession(TableSession):
    """A session with hints, whose moves the coach may hold back and judge."""
