"""How controls are drawn: Qt's Fusion, made flat and round. It needs no style sheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPalette, QPen
from PySide6.QtWidgets import (
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionButton,
    QStyleOptionComplex,
)

from conquian_desktop.ui.widgets.look import finger_size
from conquian_desktop.ui.widgets.theme import colours

_State, _Primitive, _Control = QStyle.StateFlag, QStyle.PrimitiveElement, QStyle.ControlElement
_Feature = QStyleOptionButton.ButtonFeature
_RADIUS = 6
# What each kind of control gains over Fusion's size, in lines of text.
_PADDING = {
    QStyle.ContentsType.CT_PushButton: (0.8, 0.45),
    QStyle.ContentsType.CT_ComboBox: (0.5, 0.35),
    QStyle.ContentsType.CT_LineEdit: (0, 0.35),
    QStyle.ContentsType.CT_TabBarTab: (0.2, 0.45),
}
_TOUCHED = (
    *_PADDING,
    QStyle.ContentsType.CT_CheckBox,
    QStyle.ContentsType.CT_RadioButton,
    QStyle.ContentsType.CT_ItemViewItem,
    QStyle.ContentsType.CT_MenuItem,
)

Drawing = Callable[[QPainter, Any], None]  # with the style option


def rounded(
    painter: QPainter,
    box: QRect | QRectF,
    fill: QColor | None,
    edge: QColor | None = None,
    width: float = 1,
    radius: float = _RADIUS,
) -> None:
    """The edge lies inside the box."""
    inset = width / 2 if edge else 0
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(fill or Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(QRectF(box).adjusted(inset, inset, -inset, -inset), radius, radius)


def _is(option: Any, state: QStyle.StateFlag) -> bool:
    return bool(option.state & state == state)


def _is_main(option: Any) -> bool:
    default = isinstance(option, QStyleOptionButton) and _Feature.DefaultButton in option.features
    return default and _is(option, _State.State_Enabled)


def _has_keyboard(option: Any) -> bool:
    return _is(option, _State.State_HasFocus | _State.State_KeyboardFocusChange)


def _button(painter: QPainter, option: Any) -> None:
    theme, down = colours(), bool(option.state & (_State.State_Sunken | _State.State_On))
    hovered = _is(option, _State.State_MouseOver | _State.State_Enabled)
    if _is_main(option):
        rounded(painter, option.rect, theme.accent.darker(115 if down else 106 if hovered else 100))
    elif _is(option, _State.State_Enabled):
        fill, on = theme.hover if down or hovered else theme.button, _is(option, _State.State_On)
        rounded(painter, option.rect, fill, theme.accent if on else theme.edge, 2.5 if on else 1)
    else:
        rounded(painter, option.rect, None, theme.line)
    if _has_keyboard(option):
        rounded(painter, option.rect, None, theme.focus, 2)


def _tool_button(painter: QPainter, option: Any) -> None:
    if not _is(option, _State.State_AutoRaise):
        _button(painter, option)
    elif option.state & (_State.State_Sunken | _State.State_On | _State.State_MouseOver):
        rounded(painter, option.rect, colours().hover)


def _focus(painter: QPainter, option: Any) -> None:
    if _is(option, _State.State_KeyboardFocusChange):
        rounded(painter, option.rect, None, colours().focus, 1.5, 4)


def _check_box(painter: QPainter, option: Any) -> None:
    theme, box, enabled = colours(), QRectF(option.rect), _is(option, _State.State_Enabled)
    if not _is(option, _State.State_On):
        rounded(painter, box, theme.base, theme.edge if enabled else theme.line, 1.5, 3)
        return
    rounded(painter, box, theme.accent if enabled else theme.disabled, radius=3)
    painter.setPen(QPen(theme.on_accent, box.width() / 7, c=Qt.PenCapStyle.RoundCap))
    tick = (QPointF(0.24, 0.53), QPointF(0.43, 0.72), QPointF(0.77, 0.3))
    painter.drawPolyline([box.topLeft() + point * box.width() for point in tick])


def _radio_button(painter: QPainter, option: Any) -> None:
    theme, box, on = colours(), QRectF(option.rect), _is(option, _State.State_On)
    rounded(painter, box, theme.base, theme.accent if on else theme.edge, 1.5, box.width() / 2)
    if on:
        inset = 0.27 * box.width()
        rounded(painter, box.adjusted(inset, inset, -inset, -inset), theme.accent, radius=inset)


def _field(painter: QPainter, option: Any) -> None:
    theme, typing = colours(), _is(option, _State.State_HasFocus)
    rounded(painter, option.rect, None, theme.focus if typing else theme.edge, 1 + typing, 3)


def _frame(painter: QPainter, option: Any) -> None:
    rounded(painter, option.rect, None, colours().line, radius=0)


def _line_above(painter: QPainter, option: Any) -> None:
    box = option.rect
    painter.fillRect(box.x(), box.y() + 1, box.width(), 1, colours().line)


def _tab(painter: QPainter, option: Any) -> None:
    theme, box = colours(), option.rect
    if _is(option, _State.State_Selected):
        rounded(painter, box.adjusted(4, box.height() - 3, -4, 0), theme.accent, radius=1.5)
    elif _is(option, _State.State_MouseOver):
        rounded(painter, box.adjusted(2, 4, -2, -4), theme.hover)


def _heading(painter: QPainter, option: Any) -> None:
    box = option.rect
    painter.fillRect(box, colours().window)
    painter.fillRect(box.x(), box.bottom(), box.width(), 1, colours().edge)


def _scroll_bar(handle: QRect, painter: QPainter, option: Any) -> None:
    inset = 2 if _is(option, _State.State_MouseOver) else 4
    painter.fillRect(option.rect, option.palette.window())
    rounded(painter, handle.adjusted(inset, inset, -inset, -inset), colours().edge, radius=3)


def _slider(handle: QRect, painter: QPainter, option: Any) -> None:
    """A horizontal one."""
    theme, knob = colours(option.palette), QRectF(handle)
    ink = theme.accent if _is(option, _State.State_Enabled) else theme.disabled
    groove = QRectF(option.rect.x(), knob.center().y() - 2, option.rect.width(), 4)
    rounded(painter, groove, theme.edge, radius=2)
    from_right = option.upsideDown
    (groove.setLeft if from_right else groove.setRight)(knob.center().x())
    rounded(painter, groove, ink, radius=2)
    rounded(painter, knob, ink, theme.focus if _has_keyboard(option) else None, 3, knob.width() / 2)


def _nothing(painter: QPainter, option: Any) -> None:
    """The window's own colour shows."""


_PRIMITIVES: dict[QStyle.PrimitiveElement, Drawing] = {
    _Primitive.PE_PanelButtonCommand: _button,
    _Primitive.PE_PanelButtonTool: _tool_button,
    _Primitive.PE_FrameFocusRect: _focus,
    _Primitive.PE_IndicatorCheckBox: _check_box,
    _Primitive.PE_IndicatorRadioButton: _radio_button,
    _Primitive.PE_FrameLineEdit: _field,
    _Primitive.PE_Frame: _frame,
    _Primitive.PE_FrameTabWidget: _line_above,
    _Primitive.PE_FrameTabBarBase: _nothing,
    _Primitive.PE_IndicatorDockWidgetResizeHandle: _nothing,
}
_CONTROLS: dict[QStyle.ControlElement, Drawing] = {
    _Control.CE_TabBarTabShape: _tab,
    _Control.CE_HeaderSection: _heading,
    _Control.CE_HeaderEmptyArea: _heading,
}
_SLIDING = {
    QStyle.ComplexControl.CC_ScrollBar: (QStyle.SubControl.SC_ScrollBarSlider, _scroll_bar),
    QStyle.ComplexControl.CC_Slider: (QStyle.SubControl.SC_SliderHandle, _slider),
}


def _draw(drawing: Drawing, painter: QPainter, option: QStyleOption) -> None:
    painter.save()
    drawing(painter, option)
    painter.restore()


class FlatStyle(QProxyStyle):
    """Only drawing and sizes are taken over. Qt asks for hints and metrics far too often."""

    def __init__(self) -> None:
        super().__init__("fusion")

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: Any = None,
    ) -> None:
        if drawing := _PRIMITIVES.get(element):
            _draw(drawing, painter, option)
        else:
            super().drawPrimitive(element, option, painter, widget)

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: Any,
        painter: QPainter,
        widget: Any = None,
    ) -> None:
        if drawing := _CONTROLS.get(element):
            _draw(drawing, painter, option)
            return
        if element == _Control.CE_PushButton:  # its edge shows the focus
            self.drawControl(_Control.CE_PushButtonBevel, option, painter, widget)
            element, option = _Control.CE_PushButtonLabel, QStyleOptionButton(option)
            contents = QStyle.SubElement.SE_PushButtonContents
            option.rect = self.subElementRect(contents, option, widget)
            if _is_main(option):
                palette = QPalette(option.palette)
                palette.setColor(QPalette.ColorRole.ButtonText, colours().on_accent)
                option.palette = palette
        super().drawControl(element, option, painter, widget)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: Any = None,
    ) -> None:
        if control not in _SLIDING:
            super().drawComplexControl(control, option, painter, widget)
            return
        part, drawing = _SLIDING[control]
        _draw(partial(drawing, self.subControlRect(control, option, part, widget)), painter, option)

    def sizeFromContents(
        self,
        kind: QStyle.ContentsType,
        option: QStyleOption,
        size: QSize,
        widget: Any = None,
    ) -> QSize:
        size = super().sizeFromContents(kind, option, size, widget)
        if kind in _PADDING:
            line = option.fontMetrics.height()
            size += QSize(*(round(part * line) for part in _PADDING[kind]))
        return size.expandedTo(QSize(0, finger_size())) if kind in _TOUCHED else size
