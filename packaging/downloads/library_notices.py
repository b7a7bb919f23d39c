"""The notices of the libraries in a bundle that no Python package accounts for."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from conquian_desktop.desktop import licences
from downloads.project import BuildError, run

_COMMON_LICENCES = Path("/usr/share/common-licenses")
# NumPy's wheels carry this LGPL library, and don't say which. Its build id does.
_QUADMATH = {
    "549b4c82347785459571c79239872ad31509dcf4": (
        "4.8.5-44.el7",
        "gcc-4.8.5-44.el7.src.rpm of CentOS 7.9, based on https://ftp.gnu.org/gnu/gcc/gcc-4.8.5/",
    )
}
_NUMPY_SAYS = "https://gcc.gnu.org/git/?p=gcc.git;a=tree;f=libquadmath"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").replace("\f", "")


def of_debian_packages(names: Iterable[str]) -> str:
    """Of the packages that own the files with these names, and the licences that they refer to."""
    owners = {run("dpkg-query", "--search", f"*/{name}").partition(":")[0] for name in names}
    fields = "--showformat=${source:Package} ${source:Version}"
    by_source = {run("dpkg-query", "--show", fields, owner): owner for owner in sorted(owners)}
    text = ""
    for release, owner in sorted(by_source.items()):
        source, version = release.split()
        where = f"Source code: Debian's source package, from `apt-get source {source}={version}`."
        licence = _read(Path("/usr/share/doc") / owner / "copyright")
        text += licences.section(f"{source} {version}, from Debian", f"{where}\n\n{licence}")
    return text


def of_conda_packages(files: Iterable[Path]) -> str:
    """Of the libraries that came with a Python from conda-forge."""
    prefix = Path(sys.base_prefix)
    taken, text = {file.resolve() for file in files}, ""
    for record in sorted(prefix.glob("conda-meta/*.json")):
        package = json.loads(_read(record))
        name, version = package["name"], package["version"]
        if "python" in name or not taken & {(prefix / file).resolve() for file in package["files"]}:
            continue
        if "GPL" in package["license"]:
            raise BuildError(
                f"{name} is under the {package['license']}, and needs its source named."
            )
        files = sorted(Path(package["extracted_package_dir"], "info", "licenses").rglob("*"))
        texts = [_read(file) for file in files if file.is_file()] or [package["license"]]
        text += licences.section(f"{name} {version}", "\n\n".join(texts))
    return text


def of_quadmath(files: Iterable[Path]) -> str:
    for file in files:
        if file.name.startswith("libquadmath"):
            (build,) = re.findall(r"Build ID: (\w+)", run("readelf", "--notes", file))
            version, source = _QUADMATH.get(build, (f"with the build id {build}", _NUMPY_SAYS))
            return licences.section(
                f"libquadmath of GCC {version}, which NumPy brings",
                "Under the GNU Lesser General Public License, version 2.1 or later. "
                f"It is a separate library,\nwhich you may replace.\nSource code: {source}",
            )
    return ""


def of_appimage_runtime(linked: Iterable[str]) -> str:
    return (
        licences.section(
            "The AppImage's runtime",
            "Only the AppImage has it. It is the game's packaging/linux/runtime.c, linked with\n"
            "libfuse (GNU Lesser General Public License, version 2.1) and squashfuse, unchanged.\n"
            "packaging/downloads/appimage.py links it again with a libfuse of your own, and the\n"
            "option --appimage-extract gives the game without it.",
        )
        + of_debian_packages(linked)
        + licences.section(
            "GNU Lesser General Public License, version 2.1", _read(_COMMON_LICENCES / "LGPL-2.1")
        )
    )
