"""Portraits as icons."""

from PySide6.QtGui import QIcon

from conquian_desktop.presentation.home.values import Face
from conquian_desktop.ui.widgets.picture_buttons import asset_icon


def face_icon(face: Face) -> QIcon:
    """A picture that is missing or can't be read gives the usual portrait."""
    icon = asset_icon("portraits", face) if isinstance(face, str) else QIcon(str(face))
    is_missing = icon.isNull() or (not isinstance(face, str) and not icon.availableSizes())
    return asset_icon("portraits", "person-sun") if is_missing else icon
