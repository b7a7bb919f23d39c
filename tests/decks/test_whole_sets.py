"""What only the whole set of names, or of pictures, can tell."""

import struct
import zlib

import pytest
from PySide6.QtGui import QImage

from conquian_desktop.decks.importing.found import ImportChoices
from conquian_desktop.decks.importing.ordering import arrange, in_groups
from conquian_desktop.decks.importing.pictures import kept_picture
from conquian_desktop.decks.importing.report import deck_report
from conquian_desktop.decks.importing.sources import Source
from tests.decks.making import RANK_NAMES, SUIT_NAMES, folder_of, picture, svg

CARDS = [f"{suit}_{rank}" for suit in SUIT_NAMES for rank in RANK_NAMES]


def pictures(folder, names, data=None):
    return folder_of(folder, dict.fromkeys(names, data or picture()))


def test_italian_letters_with_courts_at_eight_and_the_other_reading_on_offer(tmp_path):
    deck = pictures(tmp_path, ["bg.jpg", *(f"{n}{s}.jpg" for s in "bcds" for n in range(1, 11))])
    report = deck_report(deck)
    assert (report["suits"], report["back"], report["conflicts"]) == ("spanish", "bg.jpg", {})
    assert [report["faces"][card] for card in ("KC", "AH", "JD")] == ["10b.jpg", "1c.jpg", "8d.jpg"]
    assert "In use: “8, 9 and 10 are the courts”. The other: “Numbers" in report["warnings"][0]
    for choices in (ImportChoices(reading="plain"), ImportChoices(suits="french")):
        assert Source(deck).read(choices).used["TC"] == "10b.jpg"


def test_changing_the_suits_reads_the_names_again(tmp_path):
    source = Source(pictures(tmp_path, [f"{n}{s}.png" for s in "cdhs" for n in range(1, 11)]))
    assert source.found.used["TH"] == "10h.png" and "two ways" in str(source.found.warnings[0])
    assert source.read(ImportChoices(suits="spanish")).used["KH"] == "10h.png"


def test_a_guess_at_the_family_is_told(tmp_path):
    report = deck_report(pictures(tmp_path, [f"{n}{s}.png" for s in "cdhs" for n in range(1, 13)]))
    assert report["suits"] == "spanish" and "taken to be Spanish" in report["warnings"][0]


@pytest.mark.parametrize(("name", "suits"), [("Spanish", "spanish"), ("Oxymoron", "french")])
def test_a_pysol_set_is_what_it_calls_itself(tmp_path, name, suits):
    pictures(tmp_path, [f"{n:02}{s}.png" for s in "cdhs" for n in range(1, 14)])
    folder_of(tmp_path, {"config.txt": f"PySol solitaire cardset;4;.png;1;52\nid;{name}".encode()})
    report = deck_report(tmp_path)
    assert (report["suits"], report["faces"]["TD"], report["warnings"]) == (suits, "10d.png", [])


@pytest.mark.parametrize(
    ("small", "large"), [("png/1x/{}", "png/2x/{}"), ("{}", "{}@2x"), ("b/{}", "a/{}_large")]
)
def test_of_two_sets_the_larger_is_taken_and_the_other_is_one_choice(tmp_path, small, large):
    pictures(tmp_path, [f"{small.format(card)}.png" for card in (*CARDS, "back")])
    pictures(tmp_path, [f"{large.format(card)}.png" for card in CARDS], picture(size=(24, 36)))
    source = Source(tmp_path)
    found = source.found
    assert found.conflicts == {} and "several sets" in str(found.warnings[0])
    assert found.used["KS"] == large.format("spade_king") + ".png"
    assert found.used["back"] == small.format("back") + ".png"
    other = source.read(ImportChoices(picture_set=found.picture_sets[1]))
    assert other.used["KS"] == small.format("spade_king") + ".png"


def test_a_small_card_on_a_blank_page_is_cut_out_but_a_lone_pip_is_not(tmp_path):
    card = '<rect x="2" y="3" width="6.3" height="8.8" rx=".3" fill="white" stroke="black" '
    page = svg(card + 'stroke-width=".05"/><circle cx="5" cy="7" r="1" fill="red"/>')
    source = Source(folder_of(tmp_path / "page", {"AH.svg": page}))
    image = QImage.fromData(source.picture("AH.svg", trim=source.found.trim).data)
    assert image.height() > 1000 and image.width() / image.height() == pytest.approx(0.716, 0.02)
    assert image.pixelColor(image.width() // 2, image.height() // 2).name() == "#ff0000"
    pip = svg('<rect width="20" height="30" fill="white"/><ellipse cx="10" cy="15" rx="4" ry="6"/>')
    assert not Source(folder_of(tmp_path / "pip", {"AH.svg": pip})).found.trim


def numbered(pattern, count):
    return [pattern.format(n + 1) for n in range(count)]


@pytest.mark.parametrize(
    ("names", "order", "family", "expected"),
    [
        (numbered("{}", 40), "", "spanish", {"AD": "1", "JD": "8", "AH": "11", "KC": "40"}),
        (numbered("{}", 48), "", "spanish", {"9D": "9", "JD": "10", "KC": "48"}),
        (numbered("IMG_20{:02}", 54), "", "french", {"TC": "IMG_2010", "KS": "IMG_2052"}),
        (numbered("{}", 52), "rank", "french", {"AD": "2", "2C": "5", "KS": "52"}),
        (numbered("{}", 52), "suit-two", "french", {"2C": "1", "AC": "13"}),
        ([f"{s}_{r}" for s in range(4) for r in range(1, 14)], "", "french", {"QC": "0_12"}),
        ([f"{r}_{s}" for s in range(4) for r in range(1, 14)], "", "french", {"QD": "12_1"}),
    ],
)
def test_pictures_named_by_number_are_placed_in_order(names, order, family, expected):
    ordered = arrange(in_groups(sorted(names)), "", order, [])
    assert (ordered.suits, ordered.uneven) == (family, False)
    assert {card: ordered.faces[card] for card in expected} == expected


def test_a_photo_that_is_a_card_short_does_not_shift_the_other_suits():
    photos = [
        numbered(f"{name}{{}}", count) for name, count in zip("abcd", (10, 9, 10, 10), strict=True)
    ]
    ordered = arrange(photos, "", "", ["C", "", "", ""])
    assert ordered.uneven and [ordered.faces[card] for card in ("KC", "AH")] == ["a10", "c1"]


def test_numbered_pictures_among_others_and_in_two_sizes(tmp_path):
    for folder, size in (("small", (20, 30)), ("large", (24, 36))):
        pictures(tmp_path, numbered(folder + "/card{}.png", 40), picture("white", size))
        pictures(tmp_path, [f"{folder}/card0.png", f"{folder}/box.png"], picture("navy", size))
    found = Source(tmp_path).found
    assert found.picture_sets == ["large", "small"]
    expected = [f"large/card{n}.png" for n in (1, 40, 0)]
    assert [found.used[slot] for slot in ("AD", "KC", "back")] == expected


def test_the_command_leaves_numbered_pictures_to_the_window(tmp_path):
    report = deck_report(pictures(tmp_path / "Gold", numbered("{}.png", 40)))
    assert not report["ok"] and "The window can import it" in report["error"]


def test_jfif_and_tiff_are_read(tmp_path):
    folder_of(tmp_path, {"AS.jfif": picture(suffix=".jpg"), "KH.TIF": picture(suffix=".tiff")})
    source = Source(tmp_path)
    assert [source.picture(name).suffix for name in source.found.used.values()] == [".png", ".jpg"]


def test_a_format_that_cannot_be_read_is_named_with_the_way_out(tmp_path):
    error = deck_report(folder_of(tmp_path, {"AS.HEIC": b"", "KH.heic": b""}))["error"]
    assert all(part in error for part in ("2 files", "AS.HEIC", "(HEIC)", "JPEG or PNG"))
    assert deck_report(pictures(tmp_path, ["QD.png"]))["warnings"] == [error]


def test_a_16_bit_scan_is_not_called_damaged():
    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    width, height = 4960, 7016  # A4 at 600 dots to the inch
    packer, row = zlib.compressobj(1), bytes(1 + 6 * width)
    pixels = b"".join(packer.compress(row) for _ in range(height)) + packer.flush()
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 16, 2, 0, 0, 0)
    png = picture()[:8] + chunk(header) + chunk(b"IDAT" + pixels) + chunk(b"IEND")
    assert QImage.fromData(kept_picture(png, "scan.png").data).height() == 1200


def test_a_phone_s_50_megapixel_photo():
    photo = picture("blue", (8160, 6144), ".jpg")
    assert QImage.fromData(kept_picture(photo, "IMG.jpg").data).width() == 1200
