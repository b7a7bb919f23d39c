"""The Windows downloads: an installer and a portable zip."""

import re
import shutil
from pathlib import Path
from typing import Any

from downloads import icons
from downloads.project import (
    AUTHORS,
    BUILD,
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
_NUMBERS = (*map(int, re.findall(r"\d+", VERSION)[:3]), 0)


def version_information() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info

    facts = {
        "CompanyName": AUTHORS,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "InternalName": COMMAND,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{COMMAND}.exe",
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


def package(quick: bool) -> list[Path]:
    shutil.copy(NOTICES, FOLDER)
    installer, portable = download("windows-setup.exe"), download("windows-portable.zip")
    shutil.make_archive(str(portable.with_suffix("")), "zip", BUILD, FOLDER.name)
    run(*installer_command(FOLDER, installer, quick))
    return [installer, portable]
