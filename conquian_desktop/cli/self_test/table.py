"""Checks of the running program: its window, its dialogs, its games and its saves."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QToolBar

from conquian_desktop.app import Program
from conquian_desktop.cli.self_test.contents import is_blank
from conquian_desktop.cli.self_test.report import require
from conquian_desktop.coach import advice
from conquian_desktop.coach.review import DealReview, review_deal
from conquian_desktop.play.new_games import new_record
from conquian_desktop.presentation.background import Request
from conquian_desktop.presentation.table.session import TableSession
from conquian_desktop.rules.game import Game, Move
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import write_record
from conquian_desktop.ui.home.home import PAGES

_DIALOGS = ("guide", "principles", "new_game", "numbered", "settings", "rules", "keys", "about")
_TIMEOUT = 90  # seconds for any one step


def _wait_until(condition: Callable[[], object], what: str) -> None:
    deadline, loop = time.monotonic() + _TIMEOUT, QEventLoop()
    while not condition():
        require(time.monotonic() < deadline, f"gave up waiting for {what}")
        QTimer.singleShot(5, loop.quit)
        loop.exec()


def _is_persons_turn(session: TableSession) -> bool:
    table = session.table_state
    return table.your_turn or table.waits_to_turn or table.over


class Table:
    """A running program, which the checks of the window share."""

    program: Program

    def open(self) -> str:
        self.program = Program()
        self.program.preferences.change(language="en", speed="off", muted=True)
        window, frames = self.program.window, []
        window.view.painted.connect(lambda: frames.append(True))
        window.show()
        _wait_until(lambda: frames, "the first frame")
        QApplication.sendPostedEvents()  # what waits for that frame, such as the icons
        require(not is_blank(window.view.grab().toImage()), "the table is blank")
        return f"{window.width()}x{window.height()} on {QApplication.platformName()}"

    def close(self) -> None:
        self.program.window.close()

    def icons(self) -> str:
        window = self.program.window
        require(not is_blank(window.windowIcon().pixmap(64).toImage()), "the game has no icon")
        actions = [action for bar in window.findChildren(QToolBar) for action in bar.actions()]
        buttons = [action for action in actions if action.text()]
        for button in buttons:
            drawn = button.icon().pixmap(32).toImage()
            require(not drawn.isNull() and any(drawn.constBits()), f"{button.text()} has no icon")
        return f"{len(buttons) + 1} drawn"

    def dialogs(self) -> str:
        window = self.program.window
        for name in _DIALOGS:
            window.commands[name].trigger()
            shown = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
            drawn = [not is_blank(dialog.grab().toImage()) for dialog in shown]
            for dialog in shown:
                dialog.reject()
            require(any(drawn), f"{name} did not open")
        home = self.program.home
        home.presenter.choose_game("", 0)  # or every page would ask for it
        for page in PAGES:
            home.open(page.name)
            require(not is_blank(home.home.grab().toImage()), f"{page.title} is blank")
        home.close()
        return f"{len(_DIALOGS)} opened, and {len(PAGES)} pages of Home"

    def deal(self, game: Game) -> str:
        """The session asks the thinking process for the other seat, and this for the person."""
        session, seats = self.program.session, Notes(players=(Player(), Player(level="hard")))
        self.program.games.play(new_record(game, game.options({"players": 2}), seats, number=1))
        while True:
            _wait_until(partial(_is_persons_turn, session), "the computer's move")
            if session.table_state.over:
                return f"{session.mode.position} moves in process {self.program.worker.pid}"
            session.mode.match.push(self._advice(game))
            session.lay_table()

    def review(self) -> str:
        """Of the deal that has just ended."""
        answers: list[DealReview] = []
        arguments = self.program.session.mode.match.sitting, 0, 0
        self.program.worker.ask(Request("test", review_deal, arguments, answers.append, 120))
        _wait_until(lambda: answers, "the review")
        require(answers[0] and answers[0].grades, "the review graded no move")
        return f"{len(answers[0].grades)} moves graded"

    def _advice(self, game: Game) -> Move:
        answers: list[Move] = []
        arguments = game.name, self.program.session.table_state.draft.view, "expert", 0
        self.program.worker.ask(Request("test", advice.choose, arguments, answers.append, 60))
        _wait_until(lambda: answers, "the thinking process")
        require(answers[0], "the thinking process gave no move")
        return answers[0]

    def reload(self) -> str:
        before = self.program
        before.preferences.change(volume=37)
        self.close()
        self.open()
        old, new = (
            write_record(p.modes.live.match.record)["deals"] for p in (before, self.program)
        )
        require(new == old, "the saved game did not come back")
        require(self.program.preferences.now.volume == 37, "the settings did not come back")
        return "the game and the settings came back"
