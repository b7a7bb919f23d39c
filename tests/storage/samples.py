"""The committed samples. Those of version 1 are never rewritten: every release must open them."""

import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

from conquian_desktop.coach.advice import choose
from conquian_desktop.games.registry import rules_of
from conquian_desktop.rules.dealing import numbered_deal
from conquian_desktop.rules.sitting import Sitting
from conquian_desktop.storage.notes import Notes
from conquian_desktop.storage.records import Record

SAMPLES = Path(__file__).parents[1] / "samples"
RECORDS = {game: SAMPLES / f"record-1-{game}.json" for game in ("conquian", "konkan")}


def written(game="conquian"):
    return json.loads(RECORDS[game].read_bytes())


def copy_home(folder):
    return shutil.copytree(SAMPLES / "home-1", folder)


def finished(name, seated=(), **rules):
    """A whole game under an id of its own, played by greedy."""
    game = rules_of(name)
    sitting = Sitting(game, game.options(rules))
    deals = (numbered_deal(game, sitting.options, n, sitting.standing) for n in count(1))
    while not (sitting.deals and sitting.finished):
        sitting.add_deal(next(d for d in deals if sitting.standing.dealer in (None, d.dealer)))
        while sitting.outcome is None:
            move = sitting.chance_move()
            sitting.push(move or choose(name, sitting.state.view(sitting.to_move), "greedy", 0))
    return Record(sitting, Notes(os.urandom(8).hex(), tuple(seated)))


def disk_full(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def read_only(*_):
    raise OSError(errno.EROFS, "Read-only file system")
