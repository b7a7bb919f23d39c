"""The Windows downloads: an installer and a portable zip."""

import re
import shutil
import zipfile
from pathlib import Path
from typing import Any

from conquian_desktop.folders import PORTABLE_HOME, PORTABLE_MARK
from downloads import icons
from downloads.project import (
    AUTHORS,
    COMMAND,
    COPYRIGHT,
    FOLDER,
    NAME,
    NOTICES,
    PACKAGING,
    RECORD_SUFFIX,
    TITLE,
    VERSION,
    download,
    run,
)

TOOLS = {"makensis": "install NSIS 3 and put its folder on PATH"}
CONSOLE = f"{COMMAND}-cli"
_PORTABLE = (
    f"This file makes the game keep your games, settings and decks in the folder {PORTABLE_HOME}, "
    "beside it.\r\nTo upgrade, extract the new zip over this folder.\r\n"
)
_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)


def programs() -> dict[str, dict[str, Any]]:
    """Windows gives a program a console always or never, so the commands have a twin."""
    return {
        name: {"console": name == CONSOLE, "icon": str(icons.ICO), "version": _version(name)}
        for name in (COMMAND, CONSOLE)
    }


def _version(program: str) -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    facts = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": program,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    # Both say English, in Unicode.
    table = info.StringTable("040904B0", [info.StringStruct(*fact) for fact in facts.items()])
    language = info.VarStruct("Translation", [0x0409, 0x04B0])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=_NUMBERS, prodvers=_NUMBERS),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([language])],
    )


def installer_command(folder: Path, installer: Path, quick: bool) -> list[str]:
    size = sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())
    values = {
        "NAME": NAME,
        "TITLE": TITLE,
        "VERSION": VERSION,
        "NUMBERS": ".".join(map(str, _NUMBERS)),
        "AUTHORS": AUTHORS,
        "COPYRIGHT": COPYRIGHT,
        "PROGRAM": f"{COMMAND}.exe",
        "CONSOLE": f"{CONSOLE}.exe",
        "SUFFIX": RECORD_SUFFIX,
        "KILOBYTES": size // 1024,
        "FOLDER": folder,
        "ICON": icons.ICO,
        "OUTPUT": installer,
        "COMPRESSOR": "zlib" if quick else "lzma",
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    script = PACKAGING / "windows" / "installer.nsi"
    return ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, str(script)]


def write_portable(folder: Path, portable: Path) -> None:
    with zipfile.ZipFile(portable, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
        for file in sorted(folder.rglob("*")):
            archive.write(file, file.relative_to(folder.parent))
        archive.writestr(f"{folder.name}/{PORTABLE_MARK}", _PORTABLE)


def package(quick: bool) -> list[Path]:
    shutil.copy(NOTICES, FOLDER)
    installer, portable = download("windows-setup.exe"), download("windows-portable.zip")
    write_portable(FOLDER, portable)
    run(*installer_command(FOLDER, installer, quick))
    return [installer, portable]
