"""What the three specs share."""

from collections.abc import Callable, Iterable, Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.depend.bindepend import get_imports

from conquian_desktop.desktop import licences
from downloads import library_notices
from downloads.project import COMMAND, NAME, NOTICES, PACKAGING, ROOT
from downloads.trim import Entry, trimmed

_ASSETS = "conquian_desktop/_assets"
# Without the first three there is no OpenSSL; Python has hashes of its own.
_UNUSED = """ssl _ssl _hashlib readline curses tkinter unittest doctest pydoc pdb setuptools
    asyncio http ftplib xmlrpc _pydecimal numpy.testing numpy.f2py numpy.distutils numpy.polynomial
    PySide6.QtConcurrent PySide6.QtMultimediaWidgets"""


def _modules() -> list[str]:
    """All of them, since each game's packages are imported by name."""
    files = sorted((ROOT / "conquian_desktop").rglob("*.py"))
    names = (".".join(file.relative_to(ROOT).with_suffix("").parts) for file in files)
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def _imports(file: str) -> Iterable[str]:
    return [name for name, _found in get_imports(file)]


def one_folder(
    trim: Callable[[list[Entry]], list[Entry]] = lambda entries: trimmed(entries, _imports),
    more_notices: Callable[[list[Entry]], str] = lambda entries: "",
    programs: Mapping[str, dict[str, Any]] = {COMMAND: {}},
) -> COLLECT:
    """`programs` gives PyInstaller's options for each program, by its name."""
    analysis = Analysis(
        [str(PACKAGING / "launcher.py")],
        pathex=[str(ROOT)],
        datas=[(str(ROOT / "assets"), _ASSETS)],
        hiddenimports=_modules(),
        excludes=_UNUSED.split(),
    )
    entries = trim([*analysis.binaries, *analysis.datas])
    libraries = [Path(source) for _, source, kind in entries if kind == "BINARY"]
    launcher = f"The launcher, from PyInstaller {version('pyinstaller')}"
    NOTICES.write_text(
        licences.licence_notices()
        + licences.section(launcher, licences.package_licence("pyinstaller"))
        + library_notices.of_conda_packages(libraries)
        + more_notices(entries),
        encoding="utf-8",
    )
    entries.append((f"{_ASSETS}/{NOTICES.name}", str(NOTICES), "DATA"))
    code = PYZ(analysis.pure)
    built = [
        EXE(code, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)
        for name, options in programs.items()
    ]
    return COLLECT(*built, entries, name=NAME, upx=False)
