"""The Linux downloads: a .tar.xz, a .deb and an AppImage. They are built on Debian."""

import platform
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from conquian_desktop.desktop import system
from downloads import appimage, debian, library_notices, oldest_linux
from downloads.project import BUILD, FOLDER, NOTICES, BuildError, download, run
from downloads.trim import Entry, trimmed

TOOLS = {
    "objdump": "install binutils",
    "xz": "install xz-utils",
    "dpkg-shlibdeps": "install dpkg-dev, on Debian",
    "mksquashfs": "install squashfs-tools",
    "gcc": "install gcc",
}

# Small helpers that a desktop may well lack. The rest must be the system's own, to fit its
# drivers, fonts and sound server.
_CARRIED = re.compile(r"lib(xcb-(cursor|icccm|image|keysyms|render-util|util)|va|va-drm)\.so")
_EVERYWHERE = re.compile(r"lib(stdc\+\+|gcc_s|z|lzma|uuid|drm|xau|xdmcp|brotlicommon)\.so")


@cache
def _needed(file: str) -> list[str]:
    return re.findall(r"NEEDED\s+(\S+)", run("objdump", "--private-headers", file))


def _left_to_system(name: str) -> bool:
    known = name in map(str.lower, system.LIBRARIES)
    return bool(_EVERYWHERE.match(name)) or (known and not _CARRIED.match(name))


def trim(entries: list[Entry]) -> list[Entry]:
    missing = system.missing_libraries(system.LIBRARIES)
    if missing:
        packages = " ".join(system.packages_for(missing, "apt-get"))
        raise BuildError(f"The build needs these packages: {packages}")
    gtk = [entry for entry in entries if entry[0].endswith(debian.GTK_THEME)]
    theirs = {name.lower() for _, source, _ in gtk for name in _needed(source) if "Qt" not in name}
    entries = [_pythons_own(entry) for entry in entries]
    kept = trimmed(entries, _needed, lambda name: name in theirs or _left_to_system(name))
    return [_stripped(entry) for entry in kept]


def _pythons_own(entry: Entry) -> Entry:
    """Where Python brings a library that the system has too, PyInstaller takes either."""
    place, _, kind = entry
    own = Path(sys.base_prefix, "lib", place)
    return (place, str(own), kind) if kind == "BINARY" and own.is_file() else entry


def _stripped(entry: Entry) -> Entry:
    """A Python built from source carries its debugging symbols. Wheels come without."""
    place, source, kind = entry
    if not Path(place).name.startswith("libpython") and "lib-dynload" not in source:
        return entry
    copy = BUILD / "work" / Path(place).name
    run("strip", "--strip-unneeded", "-o", copy, source)
    return place, str(copy), kind


def more_notices(entries: list[Entry]) -> str:
    files = [Path(source) for _, source, kind in entries if kind == "BINARY"]
    packaged = [
        file.resolve().name
        for file in files
        if str(file).startswith(("/lib", "/usr/lib"))
        if not str(file).startswith(f"{sys.prefix}/lib/python")
    ]
    return (
        library_notices.of_debian_packages(packaged)
        + library_notices.of_quadmath(files)
        + library_notices.of_appimage_runtime(appimage.LINKED)
    )


def _archive(level: int) -> Path:
    archive = download(f"linux-{platform.machine()}.tar.xz")
    options = ["--owner=0", "--group=0", "--sort=name", f"--use-compress-program=xz -{level}"]
    run("tar", "--create", "--file", archive, *options, "--directory", BUILD, FOLDER.name)
    return archive


def check_floor() -> None:
    oldest_linux.check([appimage.RUNTIME, *FOLDER.rglob("*")])


def package(quick: bool) -> list[Path]:
    shutil.copy(NOTICES, FOLDER)
    level = 0 if quick else 9
    with ThreadPoolExecutor() as pool:
        jobs = [pool.submit(make, level) for make in (_archive, debian.package)]
        jobs.append(pool.submit(appimage.package, quick))
    return [job.result() for job in jobs]
