"""Fuzzes the readers of records, exported profiles and decks' manifests.

Each is given a released sample with one value or a few bytes changed. It must refuse that with
its own error, or else give something that the program can go on to use.
"""

import json
import shutil
import zipfile
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from conquian_desktop.decks.errors import DeckError
from conquian_desktop.decks.manifest import manifest_bytes, parse_manifest
from conquian_desktop.storage.records import BadRecord, parse_record, record_bytes
from tests.storage.fuzz import json_values
from tools.durability.computer import Computer
from tools.durability.disk import Disk
from tools.durability.homes import SAMPLES

_VALUES = json_values(
    ["conquian", "konkan", "won", "unfinished", "first", "AS", "pass"],
    ["do", "seat", "players", "name", "profile", "human", "totals", "deals", "daily"],
)
_TOML = st.sampled_from(["1", "2", '"x"', "[]", '["KH", 1]', "{a = 1}", "1e999", "1979-05-27", "²"])


def _places(value: Any, place: tuple[Any, ...] = ()) -> list[tuple[Any, ...]]:
    items = value.items() if isinstance(value, dict) else []
    items = list(enumerate(value))[:3] if isinstance(value, list) else items
    return [
        found for key, item in items for found in ((*place, key), *_places(item, (*place, key)))
    ]


@st.composite
def _with_a_value(draw: Any, data: bytes) -> bytes:
    inner = whole = json.loads(data)
    *way, last = draw(st.sampled_from(_places(whole)))
    for key in way:
        inner = inner[key]
    inner[last] = draw(_VALUES)
    return json.dumps(whole).encode()


@st.composite
def _with_noise(draw: Any, data: bytes) -> bytes:
    start, size = draw(st.integers(0, len(data))), draw(st.integers(0, 9))
    return data[:start] + draw(st.binary(max_size=9)) + data[start + size :]


def _changed(data: bytes) -> Any:
    return _with_a_value(data) | _with_noise(data)


@st.composite
def _changed_export(draw: Any, data: bytes) -> bytes:
    if draw(st.integers(0, 4)) == 0:
        return bytes(draw(_with_noise(data)))
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(new := BytesIO(), "w") as archive:
        chosen = draw(st.sampled_from(old.namelist()))
        for name in old.namelist():
            member = old.read(name)
            archive.writestr(name, draw(_changed(member)) if name == chosen else member)
    return new.getvalue()


def _read_record(data: bytes) -> bool:
    try:
        record = parse_record(data, resuming=True)
    except BadRecord as bad:
        return not str(bad.with_place)
    parse_record(record_bytes(record.last_game()), resuming=True)
    return True


def _read_manifest(data: bytes) -> bool:
    try:
        manifest = parse_manifest(data)
    except DeckError as error:
        return not str(error)
    assert parse_manifest(manifest_bytes(manifest)).suits == manifest.suits
    return True


def _export_of_the_sample(home: Path) -> bytes:
    you = Computer(shutil.copytree(SAMPLES / "home-0.2", home)).start()
    you.people.export_to(you.profiles.current.id, home / "export")()()
    data = (home / "export").read_bytes()
    shutil.rmtree(home)
    return data


def _read_export(home: Path, data: bytes) -> bool:
    try:
        you = Computer(home).start()
        you.move(4)
        (home / "export").write_bytes(data)
        if person := you.people.import_from(home / "export")()().person:
            you.people.choose(person)
            you.move()
            you.profiles.history().entries()
        assert len(you.profiles.all) == 1 + bool(person)
        return bool(person)
    finally:
        shutil.rmtree(home)


def run(home: Path, examples: int, number: int) -> Counter[str]:
    """Give each reader so many files. Any other error is raised."""
    counts = Counter[str]()

    def fuzz(name: str, read: Callable[[bytes], bool], files: Any) -> None:
        @seed(number)
        @settings(
            max_examples=examples,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )
        @given(files)
        def one_file(data: bytes) -> None:
            counts[f"{name} {'read' if read(data) else 'refused'}"] += 1

        one_file()

    records = (SAMPLES / "home-0.2" / name for name in ("autosave.json", "saves/waiting.json"))
    fuzz("records", _read_record, st.one_of(*(_changed(path.read_bytes()) for path in records)))
    manifest = (SAMPLES / "deck-1" / "deck.toml").read_bytes()
    keys = st.sampled_from(["version", "name", "suits", "add_index", "License", "other"])
    lines = st.lists(st.builds("{} = {}".format, keys, _TOML), max_size=3)
    fuzz("manifests", _read_manifest, _with_noise(manifest) | lines.map("\n".join).map(str.encode))
    with Disk().in_use():
        export = _export_of_the_sample(home)
        fuzz("exports", lambda data: _read_export(home, data), _changed_export(export))
    return counts
