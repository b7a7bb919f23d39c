"""Orca on an accessibility bus of its own, with its speech going to a log."""

import os
import re
import shutil
import time
from pathlib import Path

import pytest

from tests.real_window.conftest import PATIENCE

_BUS_LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
_SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{|$)", re.S | re.M)
# Orca writes its debug file in blocks, and should speak to no server.
_CUSTOMISATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.speechFactoryModules = []
orca.settings.speechServerFactory = None
orca.settings.enableKeyEcho = False
"""


class Orca:
    """What a blind player has: the keyboard, and what is spoken."""

    def __init__(self, screen):
        if not (shutil.which("orca") and shutil.which("dbus-daemon") and _BUS_LAUNCHER.exists()):
            (pytest.fail if os.environ.get("CI") else pytest.skip)("This test needs Orca.")
        self._screen, folder = screen, screen.folder / "orca"
        self._log, self._heard = folder / "speech.log", 0
        (folder / "orca").mkdir(parents=True, mode=0o700)
        (folder / "orca" / "orca-customizations.py").write_text(_CUSTOMISATIONS, encoding="utf-8")
        own = ("HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME")
        self._environment = dict.fromkeys(own, str(folder)) | {"GSETTINGS_BACKEND": "memory"}
        bus = screen.start("dbus-daemon", "--session", "--print-address", **self._environment)
        address = screen.wait_until(lambda: re.search(r"unix:\S+\n", screen.output(bus)), "a bus")
        self._environment["DBUS_SESSION_BUS_ADDRESS"] = address[0].strip()
        screen.start("orca", "--debug-file", self._log, **self._environment)
        self.hear("Screen reader on")

    def launch(self, *arguments, **environment):
        always_on = {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        program = self._screen.launch(*arguments, **self._environment, **always_on, **environment)
        self._screen.window(program, "Conquian Desktop")
        return program

    def _new(self):
        log = self._log.read_text("utf-8", "replace") if self._log.exists() else ""
        return [" ".join(words.split()) for words in _SPOKEN.findall(log)][self._heard :]

    def hear(self, pattern=r"\w"):
        """All that is said until the pattern is, and until Orca has finished."""
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, "\n".join(self._new())):
            assert time.monotonic() < deadline, f"Orca said {self._new()}, and not {pattern!r}"
            time.sleep(0.1)
        said = []
        while said != (said := self._new()):
            time.sleep(0.1)
        self._heard += len(said)
        return "\n".join(said)

    def press(self, key, pattern=r"\w"):
        self._screen.xdotool("key", key)
        return self.hear(pattern)
