import gzip
import json
import os
import struct
import subprocess
import sys
import zlib
from pathlib import Path

import pytest

from conquian_desktop.decks.importing import limits
from conquian_desktop.decks.importing.report import deck_report
from conquian_desktop.decks.importing.sources import looks_like_deck
from conquian_desktop.decks.importing.themes import installed_themes
from conquian_desktop.rules.cards import FACES
from tests.decks.making import folder_of, picture, sheet, svg, zip_of

SAMPLE = Path(__file__).parents[1] / "samples" / "deck-1"
PYSOL = "PySolFC solitaire cardset;4;.png;{};52;7\r\nid;Año\r\n73 97 8\r\n"


@pytest.fixture(params=["folder", "zip"])
def make(request, tmp_path):
    if request.param == "zip":
        return lambda files: zip_of(tmp_path / "Mine.zip", files)
    return lambda files: folder_of(tmp_path / "Mine", files)


def error_of(path):
    report = deck_report(path)
    assert report["ok"] is False
    return report["error"]


def test_cards_are_told_from_litter_and_nothing_is_stored(make, home):
    litter = {
        "__MACOSX/w/._AS.png": b"x",
        "w/Thumbs.db": b"x",
        "w/logo.svg": b"x",
        "w/read.me": b"",
    }
    cards = {"w/AS.PNG": picture(), "w/10h.jpeg": picture(suffix=".jpg"), "w/dorso.svg": svg()}
    report = deck_report(make({**litter, **cards, "w/KD.webp": picture(suffix=".webp")}))
    assert report["name"] == "Mine"
    assert report["faces"] == {"AS": "w/AS.PNG", "TH": "w/10h.jpeg", "KD": "w/KD.webp"}
    assert (report["back"], report["ignored"]) == ("w/dorso.svg", sorted(litter))
    assert set(report["missing"]) == set(FACES) - {"AS", "TH", "KD"}
    assert not home.exists()


def test_two_files_that_claim_one_card_are_reported(make):
    report = deck_report(make({"KH.png": picture(), "king_of_hearts2.png": picture()}))
    assert report["conflicts"] == {"KH": ["KH.png", "king_of_hearts2.png"]}
    assert "King of hearts" in report["warnings"][0]


def test_rivals_are_named_with_their_folders_only_where_that_tells_them_apart(make):
    report = deck_report(make(dict.fromkeys(["a/KH.png", "b/KH.png", "b/KH2.png"], picture())))
    assert "(b/KH.png, a/KH.png, KH2.png)" in report["warnings"][0]


@pytest.mark.parametrize(
    ("name", "encodings"),
    [
        ("baraja/corazón/rey.png", "cp437 cp850 cp1252 utf-8"),
        ("BARAJA ESPAÑOLA/REY DE CORAZÓN.png", "cp850 cp1252"),
        ("أوراق جدتي/شايب كبة.png", "cp720 cp1256 utf-8"),
        ("لعبة/KH.png", "cp720 cp1256"),
        ("ملك قلوب.png", "cp720 cp1256"),
    ],
    ids=ascii,
)
def test_zip_names_from_windows_and_macos(tmp_path, name, encodings):
    for encoding in encodings.split():
        written = name.replace("/", "\\").encode(encoding)
        stand_in = "z" * len(written)
        file = zip_of(tmp_path / "old.zip", {stand_in: picture()})
        file.write_bytes(file.read_bytes().replace(stand_in.encode(), written))
        assert deck_report(file)["faces"] == {"KH": name}, encoding


def test_a_kde_theme(make):
    index = "[KDE Backdeck]\nName[de]=Nein\nName=Été\nSVG=a.svgz\n".encode()
    files = {"t/index.desktop": index, "t/a.svgz": sheet(), "t/queen-of-hearts.png": picture()}
    report = deck_report(make(files))
    assert (report["name"], report["back"], report["missing"]) == ("Été", "back", ["X"])
    assert (report["faces"]["AC"], report["faces"]["QH"]) == ("1_club", "queen_heart")
    assert report["warnings"] == []


def test_a_kde_theme_by_either_of_its_files(tmp_path):
    files = {"index.desktop": b"Name=Mine\nSVG=a.svgz", "a.svgz": sheet()}
    folder_of(tmp_path, files)
    assert [deck_report(tmp_path / name)["name"] for name in files] == ["Mine", "Mine"]


def test_an_aisleriot_theme_warns_only_if_its_cards_differ_in_shape(tmp_path):
    file, others = tmp_path / "old_style.svgz", ("joker_black", "joker_red", "back")
    file.write_bytes(sheet("{suit}_{rank}", others, '<!-- <image xlink:href="a.svg"/> -->'))
    report = deck_report(file)
    assert (report["name"], report["missing"], report["warnings"]) == ("Old style", [], [])
    assert (report["faces"]["TS"], report["faces"]["X"]) == ("spade_10", "joker_red")
    file.write_bytes(sheet("{suit}_{rank}", others, widths={"club_2": 24}))
    assert "different shapes" in deck_report(file)["warnings"][0]


def test_a_misdrawn_joker_or_back_gives_way_to_a_sound_one_or_is_reported(tmp_path):
    file, others = tmp_path / "a.svgz", ("joker_black", "joker_red", "back")
    file.write_bytes(sheet(others=others, widths={"joker_red": 26, "back": 16}))
    report = deck_report(file)
    assert report["faces"]["X"] == "joker_black"
    assert [warning[:18] for warning in report["warnings"]] == ["The back of a.svgz"]


def test_a_pysol_cardset(make):
    names = [f"{rank:02}{suit}" for suit in "cdhs" for rank in range(1, 14)]
    files = {f"{n}.png": picture() for n in (*names, "01z", "02z", "back01", "back02", "l01")}
    report = deck_report(make({**files, "config.txt": PYSOL.format(1).encode("latin-1")}))
    assert (report["name"], report["back"], report["conflicts"]) == ("Año", "back01.png", {})
    assert report["faces"] == dict(zip(FACES, [f"{n}.png" for n in (*names, "01z")], strict=True))
    assert "not a 52-card" in error_of(make({**files, "config.txt": PYSOL.format(2).encode()}))


def huge_png():
    header = b"IHDR" + struct.pack(">II", 9000, 8000) + picture()[24:29]
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


def copies_of_copies():
    uses = (f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    return svg('<rect id="g0" width="9" height="9"/>' + "".join(uses))


OUTSIDE, DAMAGED, DETAILED = "outside file, other", "damaged", "too detailed"
BAD_PICTURES = {
    "empty": (lambda: b"", DAMAGED),
    "half a PNG": (lambda: picture()[:70], DAMAGED),
    "most of a JPEG": (lambda: picture(size=(400, 600), suffix=".jpg")[:-900], DAMAGED),
    "half an SVG": (lambda: svg()[:-20], DAMAGED),
    "half an SVGZ": (lambda: gzip.compress(svg())[:-20], DAMAGED),
    "a web page": (lambda: b"<html><body>Not found</body></html>", DAMAGED),
    "huge": (huge_png, "70 megapixels"),
    "many elements": (lambda: svg("<g/>" * 61_000), DETAILED),
    "one long path": (lambda: svg(f'<path d="M0 0{"l1 1" * 600_000}"/>'), DETAILED),
    "endless text": (lambda: svg(f"<text>{'word ' * 30_000}</text>"), DETAILED),
    "copies of copies": (copies_of_copies, DETAILED),
    "a renamed HEIC": (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC format"),
    "image": (lambda: svg('<image xlink:href="other.png"/>'), OUTSIDE),
    "packed": (lambda: gzip.compress(svg('<use href="other.svg#a"/>')), OUTSIDE),
    "fill": (lambda: svg("<rect style=\"fill: url('other.svg#a')\"/>"), OUTSIDE),
    "import": (lambda: svg('<style>@import "other.css";</style>'), OUTSIDE),
    "style sheet": (lambda: svg(before='<?xml-stylesheet href="other.css"?>'), OUTSIDE),
    "entity": (lambda: svg(before='<!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]>'), OUTSIDE),
}


@pytest.mark.parametrize("kind", BAD_PICTURES)
def test_a_bad_picture_is_named_with_its_cause(make, kind):
    data, cause = BAD_PICTURES[kind]
    error = error_of(make({"AS.png": picture(), "KH.png": data()}))
    assert "KH.png" in error and cause in error


def test_what_drawing_programs_write_is_not_taken_for_an_outside_file(make):
    before = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY c "red">]>'
    inside = '<a href="page.html"><rect id="r" width="9" height="9" fill="url( \'#g\') &c;"/></a>'
    assert deck_report(make({"AS.svg": svg(inside + '<use xlink:href="#r"/>', before)}))["ok"]


def test_a_bad_sheet(tmp_path):
    file = tmp_path / "theme.svgz"
    for data, cause in (
        (sheet(extra='<image href="other.png"/>'), OUTSIDE),
        (sheet()[:-30], DAMAGED),
        (b"words", DAMAGED),
    ):
        file.write_bytes(data)
        assert "theme.svgz" in error_of(file) and cause in error_of(file)


@pytest.mark.parametrize("entry", ["../KH.png", "a\\..\\..\\KH.png", "/KH.png", "C:\\KH.png"])
def test_an_entry_that_leaves_the_folder(tmp_path, entry):
    error = error_of(zip_of(tmp_path / "a.zip", {"AS.png": picture(), entry: picture()}))
    assert "KH.png in a.zip leads outside" in error


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")
def test_a_link_that_leaves_the_folder(tmp_path):
    folder_of(tmp_path, {"photo.png": picture(), "deck/AS.png": picture()})
    (tmp_path / "deck" / "KH.png").symlink_to(tmp_path / "photo.png")
    assert "KH.png in deck leads outside" in error_of(tmp_path / "deck")


def test_a_broken_zip(tmp_path):
    file = zip_of(tmp_path / "a.zip", {"AS.png": picture()})
    whole = file.read_bytes()
    for data in (whole[:-30], whole[:50] + b"????" + whole[54:], b""):
        file.write_bytes(data)
        assert "a.zip" in error_of(file) and DAMAGED in error_of(file)


def test_five_thousand_files_are_the_limit(tmp_path):
    files = {"AS.png": picture(), **{f"{n}.txt": b"" for n in range(4999)}}
    assert deck_report(zip_of(tmp_path / "a.zip", files))["ok"]
    assert "5,000 files" in error_of(zip_of(tmp_path / "a.zip", {**files, "more": b""}))


def test_the_limits_hold_for_folders_and_zips_alike(make, monkeypatch):
    monkeypatch.setattr(limits, "MOST_MEGABYTES", 1)
    padded = gzip.compress(svg(" " * 600_000))
    assert "over 1 MB" in error_of(make({"AS.svgz": padded, "KH.svgz": padded}))
    monkeypatch.setattr(limits, "MOST_FILES", 1)
    assert "over 1 files" in error_of(make({"AS.svgz": padded, "KH.svgz": padded}))


def test_a_sheet_or_a_zip_that_unpacks_past_its_limit(tmp_path):
    (tmp_path / "a.svgz").write_bytes(gzip.compress(b" " * 10**7) * 51)
    assert "a.svgz unpacks to over 32 MB" in error_of(tmp_path / "a.svgz")
    data = bytearray(zip_of(tmp_path / "a.zip", {"AS.png": picture()}).read_bytes())
    struct.pack_into("<I", data, data.index(b"PK\1\2") + 24, 501 * 10**6)
    (tmp_path / "a.zip").write_bytes(data)
    assert "a.zip unpacks to over 500 MB" in error_of(tmp_path / "a.zip")


def test_paths_with_no_card_or_several_decks(make, tmp_path):
    assert "nowhere" in error_of(tmp_path / "nowhere")
    assert "No card" in error_of(make({"back.png": picture(), "cat.png": picture()}))
    assert "several decks" in error_of(make({"a.svgz": sheet(), "b.svgz": sheet()}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_manifest_however_it_was_saved(make, encoding):
    text = 'Name = "Baraja añeja"\r\nlicense = "CC0"\r\nsuits = "Spanish"\r\nnmae = 1\r\n'
    report = deck_report(make({"10H.png": picture(), "DECK.TOML": text.encode(encoding)}))
    assert (report["name"], report["suits"]) == ("Baraja añeja", "spanish")
    assert list(report["faces"]) == ["TH"]
    assert ["nmae" in warning for warning in report["warnings"]] == [True]


@pytest.mark.parametrize(
    ("file", "text", "name"),
    [
        ("deck.toml", "name\u00a0=\u00a0“Mi baraja”", "Mi baraja"),
        ("deck.toml", 'name = "Mi “baraja”"', "Mi “baraja”"),
        ("deck.toml.txt", 'name = "Mi baraja"', "Mi baraja"),
    ],
)
def test_a_manifest_from_a_word_processor_or_notepad(make, file, text, name):
    assert deck_report(make({"AS.png": picture(), file: text.encode()}))["name"] == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [("version = 2", "newer"), ('suits = "tarot"', "suits"), ("name = My deck", "Line 1")],
)
def test_a_bad_manifest(make, text, cause):
    error = error_of(make({"AS.png": picture(), "deck.toml": f"{text}\n".encode()}))
    assert "deck.toml" in error and cause in error


def test_records_are_not_taken_for_decks(tmp_path):
    records = {"a.json": b"junk", "b.zip": b'\xef\xbb\xbf {"a": 1}', "c.svg": "{}".encode("utf-16")}
    decks = {"d.zip": b"broken", "e.svgz": sheet(), "f/index.desktop": b"[KDE]", "g": b"PK\3\4"}
    folder_of(tmp_path, records | decks)
    names = [*records, *decks, "f", "gone.zip"]
    assert [name for name in names if looks_like_deck(tmp_path / name)] == [*decks, "f"]


def test_installed_themes_are_found(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "conquian_desktop.decks.importing.themes._data_folders", lambda: [tmp_path] * 2
    )
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    files = {
        "carddecks/svg-k/index.desktop": b"Name=Kay",
        "aisleriot/cards/old_style.svgz": b"",
        "PySolFC/cardset-a/config.txt": PYSOL.format(1).encode(),
        "Roaming/PySolFC/cardsets/cardset-w/config.txt": b"PySol solitaire cardset\nw;Windows",
        "PySolFC/cardset-hanafuda/config.txt": PYSOL.format(2).encode(),
    }
    folder_of(tmp_path, files)
    found = [(theme.name, theme.maker) for theme in installed_themes()]
    assert found == [
        ("Año", "PySol"),
        ("Kay", "KDE"),
        ("Old style", "Aisleriot"),
        ("Windows", "PySol"),
    ]


def test_the_command_reads_the_first_format_without_a_display():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    run = subprocess.run(
        [sys.executable, "-m", "conquian_desktop", "deck", str(SAMPLE)],
        env={key: value for key, value in os.environ.items() if key not in hidden},
        capture_output=True,
        check=True,
    )
    report = json.loads(run.stdout)
    assert (report["name"], report["suits"]) == ("Baraja de la abuela", "spanish")
    assert (report["faces"], report["back"]) == ({"KH": "KH.svg", "AS": "AS.svg"}, "back.svg")
