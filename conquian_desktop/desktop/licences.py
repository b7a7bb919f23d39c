"""The licences of the game and of what it is built on. They are legal texts, so not translated."""

import platform
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from conquian_desktop import __version__, folders

# A bundle has no package metadata, so its build writes the whole text to this asset.
BUNDLED = "NOTICES.txt"

_QT = """\
Copyright (C) The Qt Company Ltd. and other contributors.

Qt and Qt for Python are used unchanged, under the GNU Lesser General Public License, version 3,
which follows. They are separate libraries, which you may replace with your own builds.
The source code of these exact versions:

Qt {qt}: https://download.qt.io/archive/qt/{series}/{qt}/single/qt-everywhere-src-{qt}.tar.xz
Qt for Python {pyside}, with Shiboken: the tag v{pyside} of https://code.qt.io/pyside/pyside-setup
"""


def licence_notices() -> str:
    """Ours first, as plain text."""
    bundled = folders.assets() / BUNDLED
    if bundled.is_file():
        return _read(bundled)
    from PySide6.QtCore import qVersion

    qt, pyside = qVersion(), version("PySide6-Essentials")
    sources = _QT.format(qt=qt, series=qt.rpartition(".")[0], pyside=pyside)
    checkout = folders.assets().parent / "LICENSE"
    ours = _read(checkout) if checkout.is_file() else package_licence("conquian-desktop")
    texts = folders.assets() / "licences"
    sections = {
        f"Conquian Desktop {__version__}": ours,
        f"Qt and Qt for Python (PySide6) {pyside}": sources,
        "GNU Lesser General Public License": _read(texts / "LGPL-3.0.txt"),
        "GNU General Public License, to which the Lesser one refers": _read(texts / "GPL-3.0.txt"),
        "Parts of Qt": _read(texts / "qt-parts.txt"),
        f"Python {platform.python_version()}": _python_licence(),
        f"NumPy {version('numpy')}": package_licence("numpy"),
        f"platformdirs {version('platformdirs')}": package_licence("platformdirs"),
    }
    return "".join(section(title, text) for title, text in sections.items())


def section(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n"


def package_licence(name: str) -> str:
    """Every licence file that came with an installed package."""
    package = distribution(name)
    files = [
        Path(file.locate())
        for file in sorted(package.files or (), key=lambda file: len(file.parts))
        if file.parts[0].endswith(".dist-info")
        and ("licenses" in file.parts or file.name.startswith(("LICENSE", "COPYING")))
    ]
    return "\n\n".join(map(_read, files)) or f"See the licence that came with {name}."


def _python_licence() -> str:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for place in places for file in place.glob("LICENSE*.txt")]
    return _read(files[0]) if files else "See https://docs.python.org/3/license.html"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").replace("\f", "")
