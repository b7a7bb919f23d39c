"""A table with no window, whose timers and requests run when the test says."""

from types import SimpleNamespace

from conquian_desktop.coach import advice
from conquian_desktop.play.modes.stack import ModeStack, mode_for
from conquian_desktop.play.new_games import usual_record
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.selection import Selection
from conquian_desktop.storage.settings import Settings


class ManualTimer:
    def __init__(self, timeout):
        self.timeout, self.active = timeout, False

    def start(self, milliseconds):
        self.active = True

    def stop(self):
        self.active = False


class ManualWorker:
    def __init__(self):
        self.waiting = []

    def ask(self, request):
        self.waiting.append(request)
        self.waiting.sort(key=lambda each: each.priority)

    def forget(self, topic):
        self.waiting = [request for request in self.waiting if request.topic != topic]


class NoSaver:
    def load(self):
        return []

    def save(self, mode):
        pass

    def put_away(self, mode):
        pass


class HeadlessTable:
    def __init__(self, saver=None, show=None):
        self.saver, self.worker, self.timers = saver or NoSaver(), ManualWorker(), []
        self.snapshots = []
        self.modes = ModeStack(self.saver)
        self.session = CoachedSession(
            self.modes, self.worker, self._new_timer, show or self.snapshots.append
        )
        self.selection = Selection(self.session)
        self.modes.restore(self.saver.load(), lambda: usual_record(Settings()))
        self.session.lay_table()

    def _new_timer(self, timeout):
        self.timers.append(ManualTimer(timeout))
        return self.timers[-1]

    @property
    def snapshot(self):
        return self.snapshots[-1]

    @property
    def mode(self):
        return self.modes.top

    def play(self, record):
        self.session.enter(mode_for(record))
        self.settle()

    def step(self):
        """One timer or request. False if nothing is waiting."""
        if self.worker.waiting:
            request = self.worker.waiting.pop(0)
            request.answered(request.function(*request.arguments))
        elif timer := next((timer for timer in self.timers if timer.active), None):
            timer.active = False
            timer.timeout()
        else:
            return False
        return True

    def settle(self, turning=True):
        """With `turning`, a card that is the viewer's to turn is turned, and left lying there."""
        while self.step():
            pass
        if turning and self.session.table_state.waits_to_turn:
            with self.session.change():
                self.session.turn_card()
                self.session.drop_pending()
            self.settle()

    def move(self, level="greedy"):
        """The viewer's move, made as the computer would."""
        table = self.session.table_state
        move = advice.choose(self.mode.match.sitting.game.name, table.draft.view, level, 0)
        self.session.accept(SimpleNamespace(move=move))

    def finish_deal(self):
        self.settle()
        while not self.session.table_state.over:
            self.session.uncover() if self.mode.covered else self.move()
            self.settle()
