"""The macOS download: an .app in a .dmg."""

import os
import platform
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from conquian_desktop.desktop.language import LANGUAGES
from downloads import project
from downloads.project import BUILD, COPYRIGHT, NOTICES, TITLE, VERSION, BuildError, download, run

TOOLS = dict.fromkeys(("codesign", "hdiutil", "lipo"), "run xcode-select --install")
APP = BUILD / f"{TITLE}.app"
IDENTIFIER = project.IDENTIFIER.replace("_", "-")  # Apple allows no underscore
_RECORD = f"{IDENTIFIER}.record"
IDENTITY = os.environ.get("CONQUIAN_SIGNING_IDENTITY") or None


def oldest_macos(binaries: Iterable[str]) -> str:
    """From the binaries themselves: a wheel's name can promise more than they keep.

    PySide's bindings are left out. They name the system that they were built on (26.0 in a wheel
    for 14), and it is Qt's frameworks that refuse to start on an older one.
    """
    from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
    from macholib.MachO import MachO

    field = {LC_BUILD_VERSION: "minos", LC_VERSION_MIN_MACOSX: "version"}
    newest = max(
        getattr(command, field[kind.cmd])
        for file in binaries
        if ".abi3." not in Path(file).name
        for header in MachO(file, allow_unknown_load_commands=True).headers
        for kind, command, _ in header.commands
        if kind.cmd in field
    )
    return f"{newest >> 16}.{newest >> 8 & 0xFF}"


def info_plist(binaries: Iterable[str]) -> dict[str, Any]:
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without these, macOS tells the game that the player's language is English.
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": oldest_macos(binaries),
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _RECORD,
                "UTTypeDescription": "Game record",
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [project.RECORD_SUFFIX.lstrip(".")],
                    "public.mime-type": project.RECORD_TYPE,
                },
            }
        ],
        # "Alternate" puts the game under Open With, and leaves each file its usual program.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": rank,
                "LSItemContentTypes": kinds,
            }
            for name, rank, kinds in [
                ("Game record", "Owner", [_RECORD]),
                ("Game record in JSON", "Alternate", ["public.json"]),
                ("Deck", "Alternate", ["public.folder", "public.zip-archive", "public.svg-image"]),
            ]
        ],
    }


def package(quick: bool) -> list[Path]:
    run("codesign", "--verify", "--deep", "--strict", APP)
    volume = BUILD / "volume"
    volume.mkdir()
    run("ditto", APP, volume / APP.name)  # keeps the links and the signature
    (volume / "Applications").symlink_to("/Applications")
    shutil.copy(NOTICES, volume)
    image = download(f"macos-{platform.machine()}.dmg")
    _create(image, volume, "UDZO" if quick else "ULMO")
    if IDENTITY:
        run("codesign", "--sign", IDENTITY, "--timestamp", image)
    return [image]


def _create(image: Path, volume: Path, compression: str, tries: int = 3) -> None:
    options = ["-volname", TITLE, "-fs", "HFS+", "-format", compression, "-ov"]
    try:
        run("hdiutil", "create", *options, "-srcfolder", volume, image)
    except BuildError as error:
        # The system's malware scanner may still be reading the new app.
        if tries == 1 or "busy" not in str(error):
            raise
        time.sleep(10)
        _create(image, volume, compression, tries - 1)
