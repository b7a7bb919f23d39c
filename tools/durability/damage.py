"""Damages one stored file at a time, launches the program, and compares all that it finds."""

import shutil
from collections import Counter
from collections.abc import Callable
from datetime import date
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtWidgets import QApplication

from conquian_desktop import app
from conquian_desktop.decks.library import all_decks
from conquian_desktop.play import daily, new_games
from conquian_desktop.storage.history import HistoryError
from conquian_desktop.storage.records import BadRecord, Record, write_record
from conquian_desktop.storage.writer import Writer
from tests.driver.positions import played
from tests.driver.window import LocalWorker, turn_events
from tools.durability.homes import SAMPLES, released_home

_BLOCK = 4096
_EDITED_BY_HAND = ("settings.json", "deck.toml")  # so they can have no checksum


def _overwritten(data: bytes, start: int, block: bytes) -> bytes:
    return (data[:start] + block + data[start + len(block) :])[: len(data)]


def _one_bit(data: bytes, rng: Random) -> bytes:
    place = rng.randrange(len(data))
    return _overwritten(data, place, bytes([data[place] ^ 1 << rng.randrange(8)]))


DAMAGE: dict[str, Callable[[bytes, Random], bytes]] = {
    "emptied": lambda data, rng: b"",
    "cut short": lambda data, rng: data[: rng.randrange(len(data))],
    "zero-filled": lambda data, rng: bytes(len(data)),
    "a block zeroed": lambda data, rng: _overwritten(
        data, rng.randrange(0, len(data), _BLOCK), bytes(_BLOCK)
    ),
    "junk": lambda data, rng: _overwritten(data, rng.randrange(len(data)), rng.randbytes(64)),
    "one bit": _one_bit,
}


def _launch() -> app.Program:
    worker = LocalWorker()
    worker.held = True
    program = app.Program(worker, Writer())
    program.saver.catch_up().join()
    turn_events()
    return program


def _quit(program: app.Program) -> None:
    program.close()
    for part in (program.window, program):
        part.deleteLater()
    turn_events()


def _one_move_on(program: app.Program) -> None:
    sitting = program.modes.top.match.sitting
    program.modes.top.match.push(sitting.game.plain_move(sitting.state.view(sitting.to_move)))
    program.modes.save()


def _furnish(home: Path) -> None:
    """Two people, each with games, progress and a game under way, and practice on the table."""
    released_home(home, 4)
    shutil.copytree(SAMPLES / "deck-1", home / "decks" / "own-sample")
    program = _launch()
    profiles = program.profiles
    for number, person in enumerate((profiles.add("ليلى"), profiles.current), 1):
        profiles.choose(person.id)
        profiles.progress().put("trial", "solved", list(range(20)))
        for game, rules in (("konkan", {"players": 2, "rounds": 1}), ("conquian", {})):
            program.games.play(played(game, number, **rules))
        profiles.history().save_review(profiles.history().entries()[-1], {"cost": 0.25})
        program.games.play(played("conquian", 9, lambda sitting: len(sitting.moves) > 4))
        _one_move_on(program)
    program.activities.play_daily(daily.deals_of(date(2027, 1, 1))[0])
    _one_move_on(program)
    program.session.leave()
    program.games.play(new_games.from_next_seat(*program.games.on_show))
    for _ in range(2):
        _one_move_on(program)
    _quit(program)
    (home / "autosave.lock").write_bytes(b"4242\nconquian\nanother-computer\n")


def _game(record: Record | None) -> tuple[object, int]:
    """All but its moves, and their number."""
    if record is None:
        return None, 0
    written = write_record(record)
    moves = written["deals"][-1].pop("moves")
    return {key: written[key] for key in written if "hand" not in key}, len(moves)


def _found() -> tuple[dict[str, Any], list[str]]:
    """All that a player can see after a launch, and the notices on the way."""
    program = _launch()
    profiles, decks = program.profiles, [deck for deck in all_decks() if not deck.built_in]
    notices = [str(deck.notice) for deck in decks if deck.notice]
    found: dict[str, Any] = {
        "settings": program.preferences.now,
        "profiles": (profiles.all, profiles.current),
        "decks": [deck._replace(notice=None) for deck in decks],
    }
    found |= {f"save {mode.save_name}": _game(mode.match.record) for mode in program.modes.modes}
    for game in program.saver.saves.games:
        found[f"save {game.kind} of {game.owner}"] = _game(game.record)
    for profile in profiles.all:
        found[f"progress {profile.id}"] = profiles.progress(profile.id).sections()
        history = profiles.history(profile.id)
        try:
            records = [write_record(history.record(entry)) for entry in history.entries()]
            found[f"history {profile.id}"] = records, history.entries()
            found[f"review {profile.id}"] = list(history.reviews().values())
        except (HistoryError, BadRecord) as error:
            notices.append(str(error.args[0]))
    notices += [str(notice.text) for notice in program.window.notices.notices]
    _quit(program)
    return found, notices


def _verdict(path: Path, kind: str, sound: dict[str, Any]) -> str:
    """A fault's begins with a capital."""
    found, notices = _found()
    lost = [what for what in sound if found.get(what) != sound[what]]
    if lost and all(what.startswith("review ") and found.get(what) == [] for what in lost):
        return "a review to be worked out again"
    if not lost:
        return "nothing lost, with a notice" if notices else "nothing lost"
    if not notices:
        edit = path.name in _EDITED_BY_HAND and kind == "one bit"
        return "still valid, and taken for an edit" if edit else f"Silent loss of {lost}"
    if any("newer version" in notice for notice in notices):
        return "taken for a newer version and kept, with a notice"
    for what in (what for what in lost if what.startswith("save ")):
        if found.get(what) != (sound[what][0], sound[what][1] - 1):
            return f"More than one move lost from {what}"
    return (
        f"{'one move' if lost[0].startswith('save ') else lost[0].split()[0]} lost, with a notice"
    )


def run(home: Path, trials: int, seed: int) -> tuple[Counter[str], list[str]]:
    """`home` must be the one that CONQUIAN_HOME names. The files take turns."""
    _application = QApplication.instance() or app.application()
    original, rng = home.with_name("sound"), Random(seed)
    _furnish(home)
    shutil.copytree(home, original)
    sound, notices = _found()
    counts, faults = Counter[str](), [f"undamaged: {notice}" for notice in notices]
    formats = (".json", ".sqlite3", ".toml", ".lock")
    files = sorted(
        path.relative_to(original) for path in original.rglob("*") if path.suffix in formats
    )
    counts["files"] = len(files)
    for file in islice(cycle(files), trials):
        shutil.rmtree(home)
        path, kind = shutil.copytree(original, home) / file, rng.choice(list(DAMAGE))
        path.write_bytes(DAMAGE[kind](path.read_bytes(), rng))
        verdict = _verdict(path, kind, sound)
        if verdict[0].isupper():
            faults.append(f"{file}, {kind}: {verdict}")
        else:
            counts[verdict] += 1
    return counts, faults
