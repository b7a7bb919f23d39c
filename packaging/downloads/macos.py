"""The macOS download: an .app in a .dmg."""

import os
import platform
import re
import shutil
import time
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from conquian_desktop.services.language import LANGUAGES
from downloads import project
from downloads.project import BUILD, COPYRIGHT, NOTICES, TITLE, VERSION, BuildError, download, run

TOOLS = dict.fromkeys(("codesign", "hdiutil", "lipo"), "run xcode-select --install")
APP = BUILD / f"{TITLE}.app"
IDENTIFIER = project.IDENTIFIER.replace("_", "-")  # Apple allows no underscore
IDENTITY = os.environ.get("CONQUIAN_SIGNING_IDENTITY") or None


def oldest_macos(wheel_notes: str) -> str:
    """The bundle runs wherever all of its wheels do."""
    versions = [(int(a), int(b)) for a, b in re.findall(r"macosx_(\d+)_(\d+)", wheel_notes)]
    return "{}.{}".format(*max([(12, 0), *versions]))


def info_plist() -> dict[str, Any]:
    wheels = (distribution(name).read_text("WHEEL") for name in ("PySide6-Essentials", "numpy"))
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        # Without these, macOS tells the game that the player's language is English.
        "CFBundleLocalizations": list(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": oldest_macos("".join(filter(None, wheels))),
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        # "Alternate" puts the game under Open With, and leaves each file its usual program.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "LSItemContentTypes": kinds,
            }
            for name, kinds in [
                ("Game record", ["public.json"]),
                ("Deck", ["public.folder", "public.zip-archive", "public.svg-image"]),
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
