"""Files that are dropped on a window."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def accept_files(event: QDropEvent, wanted: bool = True) -> list[Path]:
    """The files being dragged, taken as copies: a move would let their source delete them."""
    urls = event.mimeData().urls() if wanted else []
    files = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
    event.setDropAction(Qt.DropAction.CopyAction)
    event.setAccepted(bool(files))
    return files
