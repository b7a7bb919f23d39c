"""The colours around the table, in light and dark. Widgets get them through Qt's palette."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QGuiApplication, QPalette

_Role = QPalette.ColorRole


class Colours(NamedTuple):
    # Grounds.
    window: QColor
    base: QColor  # of lists and fields
    button: QColor
    hover: QColor
    # Inks, which can be read on any of those.
    text: QColor
    soft: QColor
    accent: QColor
    good: QColor
    bad: QColor
    # The rest.
    on_accent: QColor
    selection: QColor
    on_selection: QColor
    disabled: QColor
    line: QColor  # between parts
    edge: QColor  # of a control
    focus: QColor


def _colours(**names: str) -> Colours:
    return Colours(**{role: QColor(name) for role, name in names.items()})


LIGHT_COLOURS = _colours(
    window="#f2ead8",
    base="#fcf8ec",
    button="#fffcf4",
    hover="#e5dabf",
    text="#2b1b17",
    soft="#62554a",
    accent="#156144",
    good="#156144",
    bad="#a3231b",
    on_accent="#ffffff",
    selection="#17694a",
    on_selection="#ffffff",
    disabled="#988d7c",
    line="#d9ccae",
    edge="#8f8168",
    focus="#0b63b6",
)
DARK_COLOURS = _colours(
    window="#1b1f1e",
    base="#242a29",
    button="#333b39",
    hover="#3f4946",
    text="#f3efe3",
    soft="#bcc2bb",
    accent="#ffd45e",
    good="#86dfa9",
    bad="#ffa793",
    on_accent="#241a00",
    selection="#2a7556",
    on_selection="#ffffff",
    disabled="#747c79",
    line="#363e3c",
    edge="#707b77",
    focus="#4fc3ff",
)


def colours(palette: QPalette | None = None) -> Colours:
    """Those in force, or a palette's. Ask when painting, since the theme can change at any time."""
    dark = (palette or QGuiApplication.palette()).window().color().lightnessF() < 0.5
    return DARK_COLOURS if dark else LIGHT_COLOURS


def is_light() -> bool:
    return colours() is LIGHT_COLOURS


def palette_of(theme: Colours) -> QPalette:
    palette = QPalette(theme.button, theme.window)
    inks = (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText)
    for colour, roles in (
        (theme.text, inks),
        (theme.base, (_Role.Base, _Role.ToolTipBase)),
        (theme.window, (_Role.AlternateBase,)),
        (theme.soft, (_Role.PlaceholderText,)),
        (theme.accent, (_Role.Accent, _Role.Link, _Role.LinkVisited)),
        (theme.selection, (_Role.Highlight,)),
        (theme.on_selection, (_Role.HighlightedText,)),
        (theme.line, (_Role.Midlight,)),
        (theme.edge, (_Role.Mid,)),
    ):
        for role in roles:
            palette.setColor(role, colour)
    for role in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, role, theme.disabled)
    return palette
