"""The oldest Linux that the downloads run on, checked from the binaries themselves."""

import re
from collections.abc import Iterable
from pathlib import Path

from downloads.project import BuildError, run

# The newest symbol versions that a binary may ask of the system. They are those of the pinned Qt:
# glibc 2.34 and the C++ library of GCC 11, as in RHEL 9. Ubuntu 22.04 has newer ones.
FLOOR = {"GLIBC": (2, 34), "GLIBCXX": (3, 4, 29), "CXXABI": (1, 3, 13), "GCC": (7, 0, 0)}
# A glibc feature that is named without a number, and the release that brought it.
_NAMED = {"GLIBC_ABI_DT_RELR": "GLIBC_2.36"}


def is_binary(file: Path) -> bool:
    if not file.is_file() or file.is_symlink():
        return False
    with file.open("rb") as opened:
        return opened.read(4) == b"\x7fELF"


def above_floor(headers: str) -> list[str]:
    """The versions that are too new, in what `objdump --private-headers` says of a binary."""
    asked = re.findall(r" ([A-Z]+_\S+)$", headers.partition("Version References:")[2], re.MULTILINE)
    too_new = []
    for version in asked:
        family, _, number = _NAMED.get(version, version).partition("_")
        if family in FLOOR and (
            not number[0].isdigit() or tuple(map(int, number.split("."))) > FLOOR[family]
        ):
            too_new.append(version)
    return too_new


def check(files: Iterable[Path]) -> None:
    faults = [
        f"  {file.name} needs {', '.join(versions)}\n"
        for file in filter(is_binary, files)
        if (versions := above_floor(run("objdump", "--private-headers", file)))
    ]
    if faults:
        glibc = ".".join(map(str, FLOOR["GLIBC"]))
        raise BuildError(
            f"The downloads must run with glibc {glibc}, and these would not:\n{''.join(faults)}"
            "Build on Debian 12 with micromamba installed, or add --this-system for downloads that "
            "need a system as new as this one."
        )
