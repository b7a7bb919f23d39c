"""The built-in art is what its program draws, and Qt can show all of it."""

import math
import re
import tomllib
from functools import cache
from pathlib import PurePosixPath
from xml.etree import ElementTree

import numpy as np
import pytest

from conquian_desktop.decks.built_in import BUILT_IN
from conquian_desktop.decks.library import BACKS
from tools.deck_art import ASSETS, PARTS, files
from tools.deck_art.__main__ import main
from tools.deck_art.portraits import ANIMALS
from tools.deck_art.sheet import render
from tools.deck_art.spanish_antique.card import printed

pytestmark = pytest.mark.usefixtures("qapp")

DECKS = {deck: built_in.suits for deck, built_in in BUILT_IN.items()}
ASPECTS = {"french": 63 / 88, "spanish": 61 / 95}
CARDS = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] + ["X"]
GREY = (0.114, 0.587, 0.299)
ICONS = (
    "undo hint by_suit by_rank arrange rules settings drawer full_screen home play pause left right"
)

drawn = cache(files)


def folder(part):
    return f"decks/{part}" if part in DECKS else part


def drawings(part):
    return {name: text for name, text in drawn(part).items() if name.endswith(".svg")}


def pixels(drawing, width):
    """Rows of blue, green, red and alpha."""
    image = render(drawing, width)
    return np.array(image.constBits(), dtype=int).reshape(image.height(), width, 4)


def face(deck, card, width):
    return pixels(drawn(deck)[f"decks/{deck}/{card}.svg"], width)


def ink(picture):
    return (picture[..., :3].min(axis=-1) < 140) & (picture[..., 3] == 255)


def assert_all_differ(pictures, least):
    """Every two pictures are plainly unlike in at least that many pixels."""
    names, stack = list(pictures), np.array(list(pictures.values()))
    for i, name in enumerate(names[:-1]):
        unlike = (abs(stack[i + 1 :] - stack[i]).max(axis=-1) > 60).sum(axis=(1, 2))
        assert unlike.min() >= least, f"{name} looks like {names[i + 1 + unlike.argmin()]}"


@pytest.mark.parametrize("part", PARTS)
def test_the_assets_are_what_the_program_draws(part):
    stored = {
        file.relative_to(ASSETS).as_posix(): file.read_text(encoding="utf-8")
        for file in (ASSETS / folder(part)).rglob("*")
        if file.is_file()
    }
    assert stored.keys() == drawn(part).keys()
    stale = [name for name, text in drawn(part).items() if stored[name] != text]
    assert not stale, f"run: python -m tools.deck_art {part}"


def test_every_built_in_deck_has_a_program():
    assert {deck.name for deck in (ASSETS / "decks").iterdir()} == set(DECKS) <= set(PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_another_systems_maths_library_draws_the_same(part, monkeypatch):
    expected = drawn(part)
    for name in "sin", "cos", "atan2", "dist", "hypot":
        exact = getattr(math, name)
        monkeypatch.setattr(math, name, lambda *values, f=exact: f(*values) * (1 + 2**-52))
    assert [name for name, text in files(part).items() if text != expected[name]] == []


@pytest.mark.parametrize("part", PARTS)
def test_drawings_are_plain_shapes_that_qt_reads_without_complaint(part, qtlog):
    plain = {"svg", "g", "path", "rect", "circle", "ellipse", "defs", "use"}
    for name, text in drawings(part).items():
        tags = {node.tag.split("}")[1] for node in ElementTree.fromstring(text).iter()}
        assert tags <= plain, name
        render(text, 16)
        assert [record.message for record in qtlog.records] == [], name


@pytest.mark.parametrize("deck", DECKS)
def test_a_deck_is_whole_and_small(deck):
    paths = [PurePosixPath(name) for name in drawn(deck)]
    names = {path.name for path in paths if path.parent.name == deck}
    assert names == {f"{card}.svg" for card in CARDS} | {"back.svg", "deck.toml"}
    assert tomllib.loads(drawn(deck)[f"decks/{deck}/deck.toml"])["suits"] == DECKS[deck]
    assert sum(len(text.encode("utf-8")) for text in drawn(deck).values()) < 1_500_000


@pytest.mark.parametrize("deck", DECKS)
def test_small_cards_are_not_blank_and_all_differ(deck):
    pictures = {card: face(deck, card, 60) for card in [*CARDS, "back"]}
    for card, picture in pictures.items():
        assert len(picture) == round(60 / ASPECTS[DECKS[deck]]), card
        assert ink(picture[20:-20, 15:-15]).any(), card
    assert_all_differ(pictures, 30)


@pytest.mark.parametrize("deck", DECKS)
def test_the_strip_that_a_fan_shows_tells_the_cards_apart(deck):
    lettered = {card for card in CARDS if f"decks/{deck}/full-pack/{card}.svg" in drawn(deck)}
    full_pack = [f"full-pack/{card}" if card in lettered else card for card in CARDS]
    for pack in full_pack, [card for card in CARDS if card[0] not in "89T"]:
        assert_all_differ({card: face(deck, card, 60)[:42, :16] for card in pack}, 4)


@pytest.mark.parametrize("card", CARDS[:-1])
def test_the_french_index_fills_the_corner_that_badges_show(card):
    # The box is 2-21% across and 1.5-26.5% down; this looks a little beyond it.
    rows, columns = np.nonzero(ink(face("french", card, 252))[:98, :56])
    assert columns.min() >= 5 and columns.max() <= 53
    assert 5 <= rows.min() <= 12 and 88 <= rows.max() <= 93


def test_the_clear_deck_gives_each_suit_its_own_colour():
    assert_all_differ(
        {suit: face("french-clear", f"7{suit}", 252)[136:137, 37:38] for suit in "SHDC"}, 1
    )


@pytest.mark.parametrize("deck", [deck for deck in DECKS if DECKS[deck] == "spanish"])
def test_in_a_full_pack_a_sota_has_another_index_than_the_ten(deck):
    lettered = {PurePosixPath(name).stem for name in drawn(deck) if "/full-pack/" in name}
    assert lettered == {rank + suit for rank in "AJQK" for suit in "SHDC"}
    for suit in "SHDC":
        cards = f"T{suit}", f"full-pack/J{suit}"
        assert_all_differ({card: face(deck, card, 60)[:24, :12] for card in cards}, 15)


def test_the_clear_spanish_suits_differ_in_outline_and_in_tone():
    grey = {suit: face("spanish-clear", f"7{suit}", 60)[..., :3] @ GREY for suit in "SHDC"}
    signs = {suit: 255 * (card[25:45, 2:18, None] < 170) for suit, card in grey.items()}
    assert_all_differ(signs, 50)
    assert np.diff(sorted(card[56, 22] for card in grey.values())).min() > 35


def test_the_antique_deck_is_printed_in_few_inks():
    def colours(deck):
        return set(re.findall(r'fill="(#\w+)"', drawn(deck)[f"decks/{deck}/QD.svg"]))

    bare_card = set(re.findall(r'fill="(#\w+)"', printed("")))
    assert len(colours("spanish-antique") - bare_card) <= 7 < len(colours("spanish"))


def test_every_back_comes_in_both_shapes_and_hides_which_way_up_it_is():
    assert set(drawn("backs")) == {f"backs/{b}-{shape}.svg" for b in BACKS for shape in ASPECTS}
    for name, text in drawn("backs").items():
        picture = pixels(text, 244 if "spanish" in name else 252)
        assert (abs(picture - picture[::-1, ::-1]).max(axis=-1) > 60).mean() < 0.01, name


def test_toolbar_icons_are_black_for_tinting_and_all_differ():
    icons = {name: pixels(drawn("icons")[f"icons/{name}.svg"], 24) for name in ICONS.split()}
    for name, icon in icons.items():
        assert not icon[..., :3].any() and (icon[..., 3] > 128).sum() > 40, name
    assert_all_differ(icons, 30)


def test_portraits_are_round_and_tell_sixteen_players_apart_when_small():
    everyday = {name: text for name, text in drawn("portraits").items() if name.count("/") < 2}
    portraits = {name: pixels(text, 40) for name, text in everyday.items()}
    assert len(portraits) == 16
    from_middle = np.hypot(*(np.indices((40, 40)) - 19.5))
    for name, portrait in portraits.items():
        assert not portrait[from_middle > 21].any(), name
        assert portrait[from_middle < 19][:, 3].min() > 240, name
    assert_all_differ(portraits, 400)


@pytest.mark.parametrize("animal", ANIMALS)
def test_an_animals_five_faces_differ_at_the_size_of_a_plate(animal):
    faces = {name: pixels(text, 56) for name, text in drawn("portraits").items() if animal in name}
    assert len(faces) == 5
    assert_all_differ(faces, 25)


def test_a_contact_sheet_of_an_unknown_card_is_refused(tmp_path, capsys):
    sheet = tmp_path / "sheet.png"
    with pytest.raises(SystemExit):
        main(["icons", "--sheet", str(sheet), "--only", "ZZ"])
    assert "no drawing is called ZZ" in capsys.readouterr().err
    main(["icons", "--sheet", str(sheet), "--only", "conquian"])
    assert sheet.read_bytes().startswith(b"\x89PNG")
