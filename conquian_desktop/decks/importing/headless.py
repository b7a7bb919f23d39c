"""Qt without a display, for a process that only reads pictures."""

import os
from functools import cache

from PySide6.QtCore import QCoreApplication, QLoggingCategory
from PySide6.QtWidgets import QApplication


@cache
def start_qt() -> QCoreApplication:
    """An SVG with text in it needs fonts, and Qt aborts if it has no application to ask."""
    if running := QCoreApplication.instance():
        return running
    if windows := os.environ.get("WINDIR"):
        os.environ.setdefault("QT_QPA_FONTDIR", f"{windows}\\Fonts")
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would look for a display
    # Faults in a picture are told in our own words.
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc*=false")
    return QApplication(["conquian", "-platform", "offscreen"])
