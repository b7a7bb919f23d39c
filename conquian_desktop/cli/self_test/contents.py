"""Checks of what the game ships: code, art, languages, sounds and licences."""

import gzip
import pkgutil
import wave
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QBuffer, QCoreApplication, QSize
from PySide6.QtGui import QColor, QImage, QImageWriter

import conquian_desktop
from conquian_desktop import folders
from conquian_desktop.cli.self_test.report import require
from conquian_desktop.decks.art.card_art import CardArt
from conquian_desktop.decks.art.drawing import draw_picture
from conquian_desktop.decks.importing.formats import READABLE_SUFFIXES
from conquian_desktop.decks.library import BACK, BACKS, FULL_PACK, Deck
from conquian_desktop.desktop import sound, speaker, system
from conquian_desktop.desktop.language import LANGUAGES, use_language
from conquian_desktop.desktop.licences import licence_notices
from conquian_desktop.games.bots.characters import CHARACTERS
from conquian_desktop.games.registry import GAMES
from conquian_desktop.play.puzzles import mined
from conquian_desktop.rules.cards import FACES, SUITS
from conquian_desktop.words import tr

_SIZE = QSize(61, 95)
_RED_SVG = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1">'
    b'<rect width="1" height="1" fill="red"/></svg>'
)
# Red squares in the formats that Qt reads but doesn't write.
_SAMPLES = {
    ".svg": _RED_SVG,
    ".svgz": gzip.compress(_RED_SVG),
    ".gif": b"GIF87a\1\0\1\0\x80\0\0\xff\0\0\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0;",
}


def modules() -> str:
    """Much is imported only when it is first wanted, which a bundle could overlook."""
    found = pkgutil.walk_packages(conquian_desktop.__path__, "conquian_desktop.")
    names = [module.name for module in found if not module.name.endswith("__main__")]
    require(__name__ in names, "the program's modules can't be listed")
    for name in names:
        import_module(name)
    return f"{len(names)} imported"


def is_blank(image: QImage | None) -> bool:
    """Whether next to nothing stands out from the ground, away from the edges."""
    if image is None or image.isNull():
        return True
    inside = image.copy(image.rect().adjusted(3, 3, -3, -3))
    grey = inside.convertToFormat(QImage.Format.Format_Grayscale8)
    data, width = bytes(grey.constBits()), grey.width()
    shades = sorted(b"".join(data[n : n + width] for n in range(0, len(data), grey.bytesPerLine())))
    stray = len(shades) // 200
    return shades[-1 - stray] - shades[stray] < 32


def _require_drawn(files: list[Path]) -> None:
    # From the files, since the table quietly stands another card in for a missing one.
    for file in files:
        name = file.relative_to(folders.assets()).as_posix()
        require(file.is_file(), f"{name} is missing")
        require(not is_blank(draw_picture(file.read_bytes(), _SIZE)), f"{name} is blank")


def deck(deck: Deck) -> str:
    files = [deck.folder / f"{slot}.svg" for slot in (*FACES, BACK)]
    if deck.suits == "spanish":  # these have other indices when tens are in play
        files += [deck.folder / FULL_PACK / f"{r}{suit}.svg" for r in "AJQK" for suit in SUITS]
    files += [folders.assets() / "backs" / f"{back}-{deck.suits}.svg" for back in BACKS]
    _require_drawn(files)
    art = CardArt(deck)
    images = [art.image(card, _SIZE) for card in (*FACES, None)]
    require(len({bytes(i.constBits()) for i in images}) == len(images), "two cards look the same")
    return f"{len(files)} pictures drawn, none blank"


def pictures() -> str:
    """The portraits, their expressions and the counter can all be drawn."""
    assets = folders.assets()
    files = {assets / "portraits" / f"{character}.svg" for character in CHARACTERS}
    for folder in ("portraits", "table"):
        require((assets / folder).is_dir(), f"{folder} is missing")
        files.update((assets / folder).rglob("*.svg"))
    _require_drawn(sorted(files))
    return f"{len(files)} drawn, none blank"


def puzzles() -> str:
    for game in GAMES:
        require(mined(game), f"puzzles/{game}.jsonl is missing")
        first = mined(game)[0]
        first.sitting().push(first.choices()[0].move)
    return f"{sum(len(mined(game)) for game in GAMES)} read"


def _red_square(suffix: str) -> bytes:
    image, buffer = QImage(16, 16, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor("red"))
    kind = "jpeg" if suffix in (".jfif", ".jpe") else suffix[1:]
    require(QImageWriter(buffer, kind.encode()).write(image), f"Qt doesn't know {suffix}")
    return bytes(buffer.data().data())


def image_formats() -> str:
    for suffix in READABLE_SUFFIXES:
        image = draw_picture(_SAMPLES.get(suffix) or _red_square(suffix), _SIZE)
        colour = image.pixelColor(8, 8) if image else QColor("black")
        require(colour.red() > 200 > 50 > colour.green(), f"{suffix} pictures can't be read")
    return " ".join(READABLE_SUFFIXES)


def languages() -> str:
    said: list[str] = []
    try:
        for code in LANGUAGES:
            require(use_language(code) == code, f"translations/conquian_{code}.qm can't be loaded")
            ours, qts = tr("Undo"), QCoreApplication.translate("QPlatformTheme", "Cancel")
            require(ours not in said, f"translations/conquian_{code}.qm translates nothing")
            require(qts not in said, f"Qt's qtbase_{code}.qm can't be loaded")
            said += [ours, qts]
    finally:
        use_language("en")
    return " ".join(LANGUAGES)


def sounds() -> str:
    for file in sound.sound_files().values():
        require(file.is_file(), f"sounds/{file.name} is missing")
        with wave.open(str(file)) as recording:
            require(any(recording.readframes(recording.getnframes())), f"{file.name} is silent")
    with sound.start_speaker() as connection:
        require(connection.poll(60), "the system's audio doesn't answer")
        answer = connection.recv()
    if answer == speaker.READY:
        return f"{len(sound.SOUNDS)} read, and an audio device is ready"
    # What this computer lacks is no fault of the installation.
    lacks_library = answer.partition(":")[0] in system.LIBRARIES
    require(answer == speaker.NO_DEVICE or lacks_library, answer)
    return f"{len(sound.SOUNDS)} read, but the game will be silent: {answer}"


def licences() -> str:
    text = licence_notices()
    for holder in ("Conquian Desktop", "The Qt Company", "NumPy Developers", "platformdirs"):
        require(holder in text, f"the notice of {holder} is missing")
    return f"{len(text.splitlines())} lines"
