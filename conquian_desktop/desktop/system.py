"""Whether this computer can open a window, and which Linux packages it lacks.

Qt aborts when it has no display or a library is missing, and blames xcb-cursor whatever the cause.
tools/run.py imports this before anything is installed, so it needs the standard library only.
"""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from conquian_desktop.words import Phrase

# The package managers, in the order of the columns below, and how each installs.
INSTALLERS = {
    "apt-get": "apt-get install",
    "dnf": "dnf install",
    "pacman": "pacman -S --needed",
    "zypper": "zypper install",
}

# What Qt's wheels take from the system: to start at all, for each kind of display, and for sound.
BASE_LIBRARIES = {
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libglib-2_0-0"),
    "libgthread-2.0.so.0": ("libglib2.0-0", "glib2", "glib2", "libgthread-2_0-0"),
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd", "libglvnd"),
    "libX11.so.6": ("libx11-6", "libX11", "libx11", "libX11-6"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus", "libdbus-1-3"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig", "libfontconfig1"),
    "libfreetype.so.6": ("libfreetype6", "freetype", "freetype2", "libfreetype6"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon", "libxkbcommon0"),
    "libzstd.so.1": ("libzstd1", "libzstd", "zstd", "libzstd1"),
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb", "libx11", "libX11-xcb1"),
    "libxkbcommon-x11.so.0": (
        "libxkbcommon-x11-0",
        "libxkbcommon-x11",
        "libxkbcommon-x11",
        "libxkbcommon-x11-0",
    ),
    **{
        f"lib{name}.so.{version}": (f"lib{name}{version}", source, source, f"lib{name}{version}")
        for name, version, source in [
            ("xcb", 1, "libxcb"),
            ("xcb-cursor", 0, "xcb-util-cursor"),
            ("xcb-icccm", 4, "xcb-util-wm"),
            ("xcb-image", 0, "xcb-util-image"),
            ("xcb-keysyms", 1, "xcb-util-keysyms"),
            ("xcb-randr", 0, "libxcb"),
            ("xcb-render", 0, "libxcb"),
            ("xcb-render-util", 0, "xcb-util-renderutil"),
            ("xcb-shape", 0, "libxcb"),
            ("xcb-shm", 0, "libxcb"),
            ("xcb-sync", 1, "libxcb"),
            ("xcb-util", 1, "xcb-util"),
            ("xcb-xfixes", 0, "libxcb"),
            ("xcb-xkb", 1, "libxcb"),
        ]
    },
}
WAYLAND_LIBRARIES = {
    f"lib{name}.so.0": (f"lib{name}0", f"lib{name}", "wayland", f"lib{name}0")
    for name in ("wayland-client", "wayland-cursor")
}
SOUND_LIBRARIES = {
    "libpulse.so.0": ("libpulse0", "pulseaudio-libs", "libpulse", "libpulse0"),
    "libva.so.2": ("libva2", "libva", "libva", "libva2"),
    "libva-drm.so.2": ("libva-drm2", "libva", "libva", "libva-drm2"),
    "libgssapi_krb5.so.2": ("libgssapi-krb5-2", "krb5-libs", "krb5", "krb5"),
    "libbrotlidec.so.1": ("libbrotli1", "libbrotli", "brotli", "libbrotlidec1"),
}
LIBRARIES = BASE_LIBRARIES | X11_LIBRARIES | WAYLAND_LIBRARIES | SOUND_LIBRARIES

_DISPLAY_LIBRARIES = {"xcb": X11_LIBRARIES, "wayland": WAYLAND_LIBRARIES}
_NO_DISPLAY = Phrase("The game needs a graphical desktop, and no display could be opened.")


def window_problem() -> Phrase | None:
    """Why no window can open, or None if one can."""
    if sys.platform != "linux":
        return None
    problems = []
    for platform in _platforms():
        problem = _platform_problem(platform)
        if problem is None:
            return None
        problems.append(problem)
    # A missing library says more than another kind of display that is not there.
    return next((problem for problem in problems if problem != _NO_DISPLAY), _NO_DISPLAY)


def missing_libraries(libraries: Iterable[str]) -> list[str]:
    return [library for library in libraries if _load_error(library)]


def package_manager() -> str | None:
    return next((manager for manager in INSTALLERS if shutil.which(manager)), None)


def packages_for(libraries: Iterable[str], manager: str) -> list[str]:
    column = list(INSTALLERS).index(manager)
    return sorted({LIBRARIES[library][column] for library in libraries if library in LIBRARIES})


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    chosen = os.environ.get("QT_QPA_PLATFORM")
    if chosen:
        names = [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
        return ["wayland" if name.startswith("wayland") else name for name in names]
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return ["wayland", "xcb"]
    return ["xcb"]


def _platform_problem(platform: str) -> Phrase | None:
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return _NO_DISPLAY
    plugins = _plugin_folder()
    if plugins:
        # Before Qt 6.10 the Wayland plugin was "wayland-generic".
        files = [plugins / f"libq{platform}{ending}.so" for ending in ("", "-generic")]
        plugin = next((file for file in files if file.is_file()), None)
        if plugin is None:
            return _NO_DISPLAY
        # Only the plugin itself knows what this build needs, and Qt is about to load it anyway.
        error = _load_error(str(plugin))
        if error:
            return _library_problem(platform, error)
    return None if _display_answers(platform) else _NO_DISPLAY


def _plugin_folder() -> Path | None:
    """Where a wheel or a bundle keeps Qt's platform plugins; None for a distribution's own Qt."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        return None
    folder = Path(spec.origin).parent / "Qt" / "plugins" / "platforms"
    return folder if folder.is_dir() else None


def _load_error(library: str) -> str:
    """The loader's complaint, which starts with the name of the file that it lacks, or ""."""
    try:
        import ctypes
    except ImportError:  # a Python built without libffi cannot tell, so Qt gets its try
        return ""
    try:
        ctypes.CDLL(library)
    except OSError as error:
        return str(error)
    return ""


def _library_problem(platform: str, error: str) -> Phrase:
    # The loader stops at the first library that it lacks; the player wants them all at once.
    missing = missing_libraries(BASE_LIBRARIES | _DISPLAY_LIBRARIES.get(platform, {}))
    manager = package_manager()
    if manager and error.partition(":")[0] in missing:
        return Phrase(
            "The game needs system libraries that are missing: {libraries}. "
            "Install them with: {command}",
            libraries=", ".join(missing),
            command=" ".join(["sudo", INSTALLERS[manager], *packages_for(missing, manager)]),
        )
    return Phrase("A system library that the game needs could not be loaded: {error}", error=error)


def _display_answers(platform: str) -> bool:
    """Connect as Qt will, so that remote displays and authorisation count too."""
    try:
        import ctypes

        if platform == "xcb":
            xcb = ctypes.CDLL("libxcb.so.1")
            xcb.xcb_connect.restype = ctypes.c_void_p
            # Left open: an X server resets when its last client leaves, and would turn Qt away.
            connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
            return not xcb.xcb_connection_has_error(connection)
        # An inherited WAYLAND_SOCKET serves one connection, which must be Qt's.
        if platform == "wayland" and "WAYLAND_SOCKET" not in os.environ:
            wayland = ctypes.CDLL("libwayland-client.so.0")
            wayland.wl_display_connect.restype = ctypes.c_void_p
            connection = ctypes.c_void_p(wayland.wl_display_connect(None))
            if not connection:
                return False
            wayland.wl_display_disconnect(connection)
    except (ImportError, OSError):
        pass  # no way to tell, so Qt gets its try
    return True
