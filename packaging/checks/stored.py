"""What the shell checks need of a player's files. It reads them without the game's own code."""

import json
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

BACK = "#ff00ff"  # of the imported deck; nothing else on the screen has this colour


def new_record(file: str) -> None:
    """Write a deal of Conquian that no other file has, and print its stock."""
    cards = [rank + suit for rank in "A234567JQK" for suit in "CDHS"]
    random.shuffle(cards)
    hands, stock = [" ".join(cards[:10]), " ".join(cards[10:20])], " ".join(cards[20:])
    deal = {"dealer": 1, "hands": hands, "stock": stock}
    record = {"version": 1, "game": "conquian", "deals": [deal]}
    Path(file).write_text(json.dumps(record), encoding="utf-8")
    print(stock)


def new_deck(folder: str) -> None:
    Path(folder).mkdir()
    for card in Path("assets/decks/french").glob("??.svg"):
        (Path(folder) / card.name).write_bytes(card.read_bytes())
    (Path(folder) / "back.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 250 350">'
        f'<rect width="250" height="350" fill="{BACK}"/></svg>',
        encoding="utf-8",
    )


def fill_home(settings_folder: str, data_folder: str) -> None:
    """Two profiles with their histories, a waiting match and a daily deal under way."""
    data, settings = Path(data_folder), Path(settings_folder)
    shutil.copytree("tests/samples/home-0.2", data, dirs_exist_ok=True)
    # The match on the table becomes its owner's waiting one, so that a deal of Conquian is next.
    (data / "autosave.json").rename(next(data.glob("profiles/*/saves")) / "waiting.json")
    for pattern in ("settings*.json", "profiles*.json", "autosave*", "saves/*"):
        for file in data.glob(pattern):
            file.unlink()
    profiles = json.loads(Path("tests/samples/home-0.2/profiles.json").read_bytes())
    del profiles["check"]
    (data / "profiles.json").write_text(json.dumps(profiles | {"current": "first"}), "utf-8")
    settings.mkdir(parents=True, exist_ok=True)
    chosen = {"version": 1, "speed": "fast", "tutorial_offered": True, "language": "en"}
    (settings / "settings.json").write_text(json.dumps(chosen), "utf-8")
    with closing(sqlite3.connect(data / "history.sqlite3")) as history, history:
        columns = [row[1] for row in history.execute("PRAGMA table_info(games)")]
        changed = {"id": "'old' || i || id", "time": "time - 9000 * i"}
        copied = ", ".join(changed.get(column, column) for column in columns)
        history.execute(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300) "
            f"INSERT INTO games SELECT {copied} FROM n, games"
        )


def _games(file: Path) -> list[str]:
    with closing(sqlite3.connect(file)) as history:
        return list(map(repr, history.execute("SELECT id, time, result, record FROM games")))


def _contents(settings_folder: str, data_folder: str) -> dict:
    data = Path(data_folder)
    saved = json.loads((data / "autosave.json").read_bytes())
    settings = json.loads((Path(settings_folder) / "settings.json").read_bytes())
    del settings["window"], settings["skip_passes"]  # 0.3 turns that on for a lone player
    decks = [file for file in sorted((data / "decks").rglob("*")) if file.is_file()]
    return {
        "games": [game for file in data.rglob("history.sqlite3") for game in _games(file)],
        "others' saves": {
            file.name: json.loads(file.read_bytes())["deals"]
            for file in data.glob("profiles/*/saves/*.json")
        },
        "deals": saved["deals"],
        "settings": settings,
        "decks": {file.relative_to(data).as_posix(): file.read_bytes().hex() for file in decks},
    }


def remember(file: str, *folders: str) -> None:
    now = _contents(*folders)
    assert len(now["games"]) > 300 and now["others' saves"], "the home is not full"
    assert any(move["seat"] == 0 for move in now["deals"][-1]["moves"]), "no deal is under way"
    assert now["settings"]["side_panel"] is False, "the setting wasn't changed"
    assert len(now["decks"]) > 40, "no deck was imported"
    Path(file).write_text(json.dumps(now), encoding="utf-8")


def compare(file: str, *folders: str) -> None:
    """After the new version has finished the deal that was under way."""
    before, now = json.loads(Path(file).read_bytes()), _contents(*folders)
    *finished, under_way = before["deals"]
    moves = now["deals"][-1]["moves"]
    assert now["deals"] == [*finished, {**under_way, "moves": moves}], "the deals differ"
    assert moves[: len(under_way["moves"])] == under_way["moves"] != moves, "the moves differ"
    assert len(now["games"]) == len(before["games"]) + 1, "the deal was not filed once"
    assert set(before["games"]) <= set(now["games"]), "the histories differ"
    assert now["others' saves"] == before["others' saves"], "the other profile's games differ"
    for key, value in before["settings"].items():
        assert now["settings"][key] == value, f"the setting {key} differs"
    assert now["decks"] == before["decks"], "the deck differs"
    print("The games, the histories, the settings and the deck are whole.")


def shows_deck(screenshot: str) -> None:
    from PySide6.QtGui import QImage

    image = QImage(screenshot)
    points = [(x, y) for x in range(0, image.width(), 10) for y in range(0, image.height(), 10)]
    backs = sum(image.pixelColor(*point).name() == BACK for point in points)
    assert backs > 50, "the imported deck is not on the table"


if __name__ == "__main__":
    globals()[sys.argv[1].replace("-", "_")](*sys.argv[2:])
