"""Make the manual's pictures, in docs/images/.

xvfb-run -s "-screen 0 1920x1080x24" python -m tools.screenshots
"""

import os
import tempfile
from pathlib import Path

from conquian_desktop import folders
from conquian_desktop.app import Program, application
from conquian_desktop.decks.library import BACK, FULL_PACK
from conquian_desktop.storage.records import Record
from conquian_desktop.storage.settings import Settings
from conquian_desktop.storage.settings_file import SettingsFile
from tests.driver.positions import conquian_under_way, crowded_konkan, played
from tests.driver.window import Driver, pause, wait_until
from tools.deck_art.sheet import write_sheet

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def contact_sheets() -> None:
    assets = folders.assets()
    suits = [[rank + suit for rank in "A23456789TJQK"] for suit in "DHSC"]
    for deck in sorted((assets / "decks").iterdir()):
        # The forty cards of Conquian first, where a deck draws them apart.
        short = (deck / FULL_PACK).is_dir()
        cards = [card for suit in suits for card in suit if not short or card[0] not in "89T"]
        files = [deck / f"{card}.svg" for card in cards]
        if short:
            files += [deck / f"{card}.svg" for card in ("8D", "9H", "TS", "TC")]
            files += [deck / FULL_PACK / f"{card}.svg" for card in ("AD", "JH", "QS", "KC")]
        files += [deck / "X.svg", deck / f"{BACK}.svg"]
        _sheet(files, deck.name, 10 if short else 13)
    _sheet(sorted((assets / "backs").iterdir()), "backs", 8)


def _sheet(files: list[Path], name: str, columns: int) -> None:
    drawings = [file.read_text("utf-8") for file in files]
    write_sheet(drawings, IMAGES / f"deck-{name}.webp", 1000 // columns, columns)


def tables(you: Driver) -> None:
    def play(record: Record, language: str = "en") -> None:
        you.program.preferences.change(language=language)
        you.program.games.play(record)
        you.settle()

    def shoot(name: str) -> None:
        you.window.notices.clear()
        pause(300)
        you.settle()
        you.window.grab().save(str(IMAGES / f"{name}.webp"), quality=92)

    for name, language in (("table", "en"), ("table-es", "es"), ("table-ar", "ar")):
        play(conquian_under_way(), language)
        shoot(name)
    you.program.preferences.change(language="en")
    you.window.commands["home"].trigger()
    pause(1000)
    shoot("home")
    you.window.commands["home"].trigger()
    play(crowded_konkan())
    shoot("konkan")
    play(played("conquian", 7, level="hard"))
    you.window.commands["review"].trigger()
    replaying = you.program.commands.replay_controls
    assert replaying is not None
    wait_until(lambda: not replaying.review.left_to_grade)
    replaying.review.choose(replaying.review.worst)
    shoot("review")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ[folders.HOME_VARIABLE] = home
        SettingsFile(Path(home)).save(Settings(speed="off", muted=True, tutorial_offered=True))
        application()
        contact_sheets()
        you = Driver(Program(), (1366, 768))
        tables(you)
        you.close()


if __name__ == "__main__":
    main()
