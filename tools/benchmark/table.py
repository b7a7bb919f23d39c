"""Measures of one open window."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QAbstractAnimation, QSize, Qt, QTimer

from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.library import all_decks
from conquian_desktop.play.new_games import usual_record
from conquian_desktop.rules.cards import FACES
from tests.driver.window import Driver, pause, turn_events

_SECONDS_FOR_REVIEWS = 300  # the latest stored games are reviewed in the background
T = TypeVar("T")


def apart(prepare: Callable[..., T], *arguments: object) -> T:
    """In another process, since the computer players' memory is not the window's."""
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(prepare, arguments)


def _timed(action: Callable[[], object]) -> float:
    """Until the action's effect has been painted and handed to the screen."""
    started = time.perf_counter()
    action()
    turn_events()
    turn_events()
    return time.perf_counter() - started


def longest_stall(changes: Iterable[Callable[[], object]], interval: int) -> float:
    """The longest that the event loop is kept from a one-millisecond timer."""
    beats: list[float] = []
    pulse = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
    pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
    pulse.start()
    pause(5)
    for change in changes:
        QTimer.singleShot(0, change)
        pause(interval)
    pause(500)
    pulse.stop()
    return max(after - before for before, after in pairwise(beats))


def resizing(you: Driver) -> float:
    parts = [*range(20, -1, -1), 20, 0, 20]
    sizes = [(800 + 56 * part, 600 + 24 * part) for part in parts]
    return longest_stall((partial(you.window.resize, *size) for size in sizes), 60)


def changing_deck(you: Driver) -> float:
    change, decks = you.program.preferences.change, [deck.id for deck in all_decks()] * 2
    return longest_stall((partial(change, decks={"konkan": deck}) for deck in decks), 600)


def drawing_decks() -> dict[str, float]:
    """Every face and the back, at the size of a card in the hand at 1920×1080."""

    def seconds(art: CardArt) -> float:
        size = QSize(round(220 * art.aspect), 220)
        return _timed(lambda: [art.image(card, size).isNull() for card in (*FACES, None)])

    return {deck.id: seconds(CardArt(deck)) for deck in all_decks()}


def _running_timers(you: Driver) -> int:
    roots = you.window, you.program
    timers = sum(timer.isActive() for root in roots for timer in root.findChildren(QTimer))
    animations = (each for root in roots for each in root.findChildren(QAbstractAnimation))
    return timers + sum(each.state() == QAbstractAnimation.State.Running for each in animations)


def waiting(you: Driver, seconds: int = 3) -> tuple[int, float]:
    """How many timers and animations run, and the part of a core that is used."""
    you.settle()
    for _ in range(_SECONDS_FOR_REVIEWS):
        pause(1000)
        if not _running_timers(you):
            break
    before = time.process_time()
    pause(1000 * seconds)
    return _running_timers(you), (time.process_time() - before) / seconds


def opening_history(you: Driver) -> float:
    seconds = _timed(you.window.commands["history"].trigger)
    assert not you.view.isEnabled()
    you.program.home.close()
    return seconds


def resident_megabytes(process: int | None = None, measure: str = "VmRSS") -> float:
    lines = Path(f"/proc/{process or 'self'}/status").read_text().splitlines()
    return int(dict(line.split(":", 1) for line in lines)[measure].split()[0]) * 1024 / 1e6


def play_deals(you: Driver, deals: int) -> None:
    """Whole deals, every move of which is painted and saved."""
    session = you.session
    if not session.table_state.over or you.sitting.is_match:
        you.program.games.play(usual_record(you.program.preferences.now))
    for _ in range(deals):
        session.next_deal()
        you.settle()
        while not session.table_state.over:
            you.make(you.sitting.game.plain_move(you.table_state.draft.view))
            you.settle()
