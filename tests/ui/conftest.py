import pytest

from conquian_desktop.app import Program
from conquian_desktop.coach import advice
from conquian_desktop.desktop.language import use_language
from conquian_desktop.games.course import Lesson
from conquian_desktop.games.registry import rules_of
from conquian_desktop.storage.notes import Notes, Player
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from conquian_desktop.storage.writer import Writer
from conquian_desktop.ui.widgets.speech import Speech
from tests.driver.window import Driver, LocalWorker


@pytest.fixture
def launch(qapp, qtbot, home):
    """Start the program. Settings that are given replace those on disk.

    Its writes are done at once. With `writer=None` they go to a thread, as in a real launch.
    """
    drivers = []

    def start(size=(1100, 760), worker=LocalWorker, fresh=False, writer=Writer, **settings):
        if not fresh and (settings or not drivers):
            quiet = {"speed": "off", "muted": True, "tutorial_offered": True, "language": "en"}
            SettingsFile(home).save(Settings(**{**quiet, **settings}))
        drivers.append(Driver(Program(worker(), writer and writer()), size))
        drivers[-1].settle()
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()
    use_language("en")


@pytest.fixture
def heard(monkeypatch):
    """The sentences that a screen reader is given."""
    said = []
    monkeypatch.setattr(Speech, "say", lambda speech, text: said.append(text))
    return said


@pytest.fixture
def table(launch, monkeypatch):
    """A set deal on the table. The other seats make the `replies`, and then the plainest moves."""

    def deal(hands, stock, *, game="conquian", before=(), replies=(), dealer=1, rules=(), **more):
        sitting = Lesson(
            rules_of(game), None, hands, stock, (), None, before, dealer, dict(rules)
        ).sitting()
        waiting = [sitting.game.read_move(reply, sitting.options) for reply in replies]
        driver = launch(**more)

        def choose(name, view, level, seed):
            return waiting.pop(0) if waiting and view.seat else rules_of(name).plain_move(view)

        monkeypatch.setattr(advice, "choose", choose)
        driver.program.games.play(Record(sitting, Notes("set", (Player(),) * len(hands))))
        driver.settle()
        return driver

    return deal


@pytest.fixture
def offered(table):
    """The five of cups is face up, and makes a run or a set with your cards."""

    def deal(**more):
        return table(
            ("JH 7H 6H 4H 5S 3S 2S KD 7D 5D", "AC 2C 4C 6C QC AD 3D QD 2H QS"), "5H", **more
        )

    return deal
