"""Retake the pictures: python -m tools.screenshots [guide] [decks] [film] [--language CODE]"""

import argparse
import os

from conquian_desktop.app import application
from conquian_desktop.desktop.language import LANGUAGES
from tools.screenshots import decks, film, guide

_PARTS = ("guide", "decks", "film")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(_PARTS)}")
    parser.add_argument("--language", choices=LANGUAGES, help="of the guide; all, if left out")
    asked = parser.parse_args()
    parts = asked.parts or _PARTS
    if unknown := set(parts) - set(_PARTS):
        parser.error(f"there is no part called {unknown.pop()}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application()
    if "guide" in parts:
        for language in [asked.language] if asked.language else LANGUAGES:
            guide.take_pictures(language)
    if "decks" in parts:
        decks.take_pictures()
    if "film" in parts:
        film.record()


if __name__ == "__main__":
    main()
