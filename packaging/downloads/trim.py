"""Leaves out of a bundle the parts of Qt that the game never loads, and what only they need."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePath

from conquian_desktop.desktop.language import LANGUAGES

# One of PyInstaller's entries: its place in the bundle, its source, and its kind.
Entry = tuple[str, str, str]

_PLUGINS = re.compile(
    r"""platforms/(lib)?q(xcb|wayland(-generic)?|windows|cocoa|offscreen)\.
      | imageformats/(lib)?q(gif|jpeg|macheif|svg|tiff|webp)\.
      | platforminputcontexts/lib(compose|ibus)
      | wayland-shell-integration/libxdg-shell
      | (iconengines|platformthemes|styles|wayland-decoration-client)/""",
    re.VERBOSE,
)


def _unwanted(place: str) -> bool:
    path = PurePath(place)
    plugin = path.as_posix().partition("/plugins/")[2]
    if plugin:
        return not _PLUGINS.match(plugin)
    if path.parts[0] == "PySide6" and path.suffix == ".qm":
        return path.stem not in [f"qtbase_{code}" for code in LANGUAGES]
    if path.suffix == ".ts":  # the game reads the compiled catalogues
        return True
    # Nothing is drawn with OpenGL, nothing is fetched, and the notices are gathered already.
    return path.name.startswith(("opengl32sw", "libssl", "libcrypto")) or ".dist-info" in place


def _name(place: str) -> str:
    return PurePath(place).name.lower()


def trimmed(
    entries: list[Entry],
    imports: Callable[[str], Iterable[str]],
    left_to_system: Callable[[str], bool] = lambda name: False,
) -> list[Entry]:
    """`imports` gives the libraries that a file links to directly."""
    libraries = [entry for entry in entries if entry[2] in ("BINARY", "EXTENSION")]
    needs: dict[str, set[str]] = {}
    for place, source, _ in libraries:
        name = _name(place)
        needs.setdefault(name, set()).update(set(map(_name, imports(source))) - {name})
    # What nothing links to is loaded by name, so it stays unless it is known to be unwanted.
    linked = set().union(*needs.values())
    waiting = [
        _name(place)
        for place, _, kind in libraries
        if not _unwanted(place) and (kind == "EXTENSION" or _is_root(_name(place), linked))
    ]
    kept = set()
    while waiting:
        name = waiting.pop()
        if name in needs and name not in kept and not left_to_system(name):
            kept.add(name)
            waiting += needs[name]
    gone = needs.keys() - kept

    def stays(place: str, source: str, kind: str) -> bool:
        # On macOS a library is a framework: a folder with links and data of its own.
        names = {part.lower().removesuffix(".framework") for part in PurePath(place).parts}
        target = {_name(source)} if kind == "SYMLINK" else set()
        return not gone & (names | target) and (_name(place) in kept or not _unwanted(place))

    return [entry for entry in entries if stays(*entry)]


def _is_root(name: str, linked: set[str]) -> bool:
    return name not in linked or name.startswith(("libpython", "python"))
