"""Where the program's own files and the player's files are."""

import os
import shutil
import sys
from functools import cache
from pathlib import Path

_APP = "conquian-desktop"
HOME_VARIABLE = "CONQUIAN_HOME"
# The portable zip has the first beside its program, and keeps the player's files in the second.
PORTABLE_MARK, PORTABLE_HOME = "portable.txt", "your-files"


@cache
def assets() -> Path:
    """The art and sounds: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parent
    installed = package / "_assets"
    return installed if installed.is_dir() else package.parent / "assets"


def _chosen_home() -> Path | None:
    home = os.environ.get(HOME_VARIABLE)
    if home:
        return Path(home).expanduser()
    bundled_for_windows = sys.platform == "win32" and getattr(sys, "frozen", False)
    return portable_home(Path(sys.executable).parent) if bundled_for_windows else None


@cache
def portable_home(program_folder: Path) -> Path | None:
    """None where files can't be kept beside the program: the user's folder then serves."""
    if not (program_folder / PORTABLE_MARK).exists():
        return None
    home = program_folder / PORTABLE_HOME
    if not home.is_dir() and not _is_temporary(program_folder):
        _copy_earlier_files(home)
    return home if home.is_dir() else None


def _is_temporary(folder: Path) -> bool:
    """An archiver runs a program from there, and deletes the folder afterwards."""
    temporary = os.environ.get("TEMP")
    return bool(temporary and folder.resolve().is_relative_to(Path(temporary).resolve()))


def _copy_earlier_files(home: Path) -> None:
    """Whole or not at all. The originals stay, since an installed game may be using them."""
    import platformdirs

    earlier = platformdirs.user_data_path(_APP, appauthor=False)
    draft = home.with_name(f".{home.name}.{os.getpid()}.part")

    def not_stored(folder: str, names: list[str]) -> list[str]:
        return ["Cache", "requests", "autosave.lock"] if Path(folder) == earlier else []

    try:
        draft.mkdir()
        if earlier.is_dir():
            shutil.copytree(earlier, draft, ignore=not_stored, dirs_exist_ok=True)
        draft.rename(home)
    except OSError:
        shutil.rmtree(draft, ignore_errors=True)


def settings_folder() -> Path:
    import platformdirs

    return _chosen_home() or platformdirs.user_config_path(_APP, appauthor=False)


def data_folder() -> Path:
    """Saved games, the history and imported decks."""
    import platformdirs

    return _chosen_home() or platformdirs.user_data_path(_APP, appauthor=False)
