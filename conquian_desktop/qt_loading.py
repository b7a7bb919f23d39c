"""Loads Qt sooner than a plain import does.

At every start PySide compiles, from source, the modules that describe its functions' signatures
and write its .pyi files. That is an eighth of the launch, so here each waits until it is used.
If a later PySide names them otherwise, they are simply loaded at once again.
"""

import builtins
import os
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec, module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

# Not `mapping`, which PySide's C code reads directly.
_SELDOM_USED = {
    "shibokensupport.signature": {"errorhandler", "layout", "parser"},
    "shibokensupport.signature.lib": {"enum_sig", "pyi_generator", "tool"},
}


def _postpone(name: str) -> None:
    """Stand an empty module in its place, which fills itself when it is first asked for a name."""
    if name in sys.modules or (spec := find_spec(name)) is None or (loader := spec.loader) is None:
        return
    module = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> object:
        if attribute.startswith("__"):
            raise AttributeError(attribute)
        del vars(module)["__getattr__"]
        spec.name = name  # PySide has renamed it since
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = load


def import_qt() -> None:
    plain = builtins.__import__

    def postponing(name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        wanted = arguments[2] if len(arguments) > 2 else None
        for module in _SELDOM_USED.get(name, set()).intersection(wanted or ()):
            _postpone(f"{name}.{module}")
        return plain(name, *arguments, **keywords)

    builtins.__import__ = postponing
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        # This also drops PySide's own, which reads each module's source to look for `__feature__`.
        builtins.__import__ = plain


def _load_libraries(pyside: Path) -> None:
    import ctypes

    with suppress(OSError):  # then Qt has its try, and the fault is reported there
        # Through the C library, since Python's own loader would hold up the other thread.
        for library in ("QtGui.abi3.so", "QtWidgets.abi3.so", "Qt/plugins/platforms/libqxcb.so"):
            ctypes.CDLL(None).dlopen(bytes(pyside / library), os.RTLD_NOW)
        ctypes.CDLL("libfontconfig.so.1").FcInit()


def load_libraries_meanwhile() -> None:
    """Linux links Qt's libraries and lists the fonts on another core, while imports go on."""
    if sys.platform == "linux":
        import ctypes  # noqa: F401 - here, or the thread would wait its turn at every line

        pyside = Path(sys.modules["PySide6"].__path__[0])
        threading.Thread(target=_load_libraries, args=(pyside,)).start()
