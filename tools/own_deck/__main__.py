"""python -m tools.own_deck measure [THEME…]"""

import argparse
from pathlib import Path

from conquian_desktop.decks.importing.headless import start_qt
from tools.own_deck.measure import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("measure",))
    parser.add_argument("themes", nargs="*", type=Path, help="KDE or Aisleriot themes to lay out")
    parser.add_argument("--photos", type=int, default=20, help="of each kind")
    asked = parser.parse_args()
    start_qt()
    measure(asked.themes, asked.photos)


if __name__ == "__main__":
    main()
