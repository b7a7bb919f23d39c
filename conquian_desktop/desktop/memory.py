"""Keeps the window's memory small, and its collector out of the way of the frames."""

import ctypes
import gc
import sys
from contextlib import suppress

from PySide6.QtGui import QPixmapCache


def settle_memory() -> None:
    """Once the window is built."""
    QPixmapCache.setCacheLimit(1024)  # kB; it would fill with old buttons' pictures
    gc.freeze()  # a full collection over Qt's wrappers would drop a frame


def release_memory() -> None:
    """Linux's C library keeps the room of freed pictures until it is asked to give it back."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # not every C library has it
            ctypes.CDLL(None).malloc_trim(0)
