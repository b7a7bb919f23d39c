"""Puts the window's controls and panels where the table keeps room for them."""

from functools import reduce
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, Signal
from PySide6.QtGui import QAction, QFont
from PySide6.QtWidgets import QWidget

from conquian_desktop.ui.panels.coach_bar import CoachBar
from conquian_desktop.ui.panels.command_buttons import CommandButton, ToolRow
from conquian_desktop.ui.panels.notice_bar import NoticeBar
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.table import paint
from conquian_desktop.ui.table.box import Box
from conquian_desktop.ui.table.result_room import result_room
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.look import FeltPanel, finger_size
from conquian_desktop.ui.window.drawer_controls import DrawerControls

if TYPE_CHECKING:
    from conquian_desktop.ui.panels.replay_bar import ReplayBar

_SMALLEST = 12  # pixels, of letters
_GAP = 6
_NOTICE_LINES = (44, 26, 18, 14)  # the widths that a notice may take
_DRAWER_LINES, _REVIEW_LINES = 17, 20
_LEAST_DRAWER, _DRAWER_SHARE = 250, 0.36  # pixels, and of the width at most
_ROOM_FOR_BOTH = 1000  # pixels of width, below which the table makes way only for a review


def _rect(box: Box) -> QRect:
    return QRect(*map(round, box))


def _for_a_finger(box: QRect) -> QRect:
    more = max(finger_size() - box.height() + 1, 0) // 2
    return box.adjusted(-more, -more, more, more)


class Placement(QObject):
    """A lesson's words and the coach's bar get room of their own, since they speak of the cards.

    A passing notice lies over the felt, so that no card moves for it.
    """

    drawer_placed = Signal(object)  # with the box that it covers

    def __init__(
        self,
        view: TableView,
        commands: dict[str, QAction],
        bar: PromptBar,
        notices: NoticeBar,
        coach: CoachBar,
        drawer: DrawerControls,
    ) -> None:
        super().__init__(view)
        self._view, self._table, felt = view, view.table_scene, view.viewport()
        self._bar, self._notices, self._coach, self._drawer = bar, notices, coach, drawer
        self.tools = ToolRow([commands[name] for name in ("undo", "hint", "sort")], felt)
        self.home = CommandButton(commands["home"], felt)
        self.replay_bar: ReplayBar | None = None
        self._insets = 0, 0, 0, 0  # left, top, right and bottom
        self._held_for: object = None  # the cards and the size that the insets were found for
        self._serial = -1
        self._coach_sets_task = self._coach_lasts = self._placing = False
        self._had_coach = False  # when last placed
        self._placed: object = None
        self._table.laid_out.connect(self._follow_table)
        for changed in (notices.changed, notices.pinned.changed, coach.changed, drawer.changed):
            changed.connect(self.place)
        view.installEventFilter(self)

    @property
    def _font(self) -> QFont:
        text = self._table.text
        return paint.sized(text, max(1, _SMALLEST / text.pixelSize()))

    @property
    def _has_sides(self) -> bool:
        return any(seat.side is not None for seat in self._table.seats)

    @property
    def _named(self) -> bool:
        """A lesson's words and the coach's take the place of the game's name. Choices don't."""
        speaks = not (self._coach.isHidden() or self._coach_lasts)
        return not (self._notices.pinned.notice or self._coach_sets_task or speaks)

    def _follow_table(self) -> None:
        table = self._table
        snapshot = table.model.snapshot
        setting = table.layout.controls, table.text.key(), snapshot.serial, bool(snapshot.result)
        if setting != self._placed:
            self._placed = setting
            self.place()

    def place(self) -> None:
        if self._placing or not self._table.layout.cards:
            return
        self._placing = True
        try:
            snapshot = self._table.model.snapshot
            held_for = snapshot.serial, self._view.size(), bool(self._notices.pinned.notice)
            if snapshot.serial != self._serial:
                self._serial, self._coach_sets_task = snapshot.serial, bool(snapshot.coach)
            if held_for != self._held_for:
                self._coach_lasts = self._coach_sets_task
            # A hint's choices come at every turn, so their room is kept.
            self._coach_lasts |= bool(snapshot.coach and snapshot.coach.choices)
            same, has_coach = held_for == self._held_for, not self._coach.isHidden()
            keeps = has_coach or self._coach_lasts or self._notices.pinned.notice
            least_top = self._insets[1] if same and keeps else 0
            glide = self._drawer.is_asked or (same and has_coach != self._had_coach)
            self._held_for, self._had_coach = held_for, has_coach
            for attempt in range(4):  # the table's text, and so each panel, depends on the insets
                insets = self._place_all(least_top)
                if (insets, self._named) == (self._insets, self._table.layout.named):
                    break
                # The first try may have had the last table's text. After it the top only grows.
                self._insets, least_top = insets, insets[1] if attempt else least_top
                self._table.set_insets(*insets, self._named, glide=glide)
            else:
                self._place_all(least_top)
        finally:
            self._placing = False

    def _place_all(self, least_top: int) -> tuple[int, int, int, int]:
        """Gives the room that the table should leave on each side."""
        controls, (left, top, right, _) = self._table.layout.controls, self._insets
        at_right = controls.drawer.x > controls.home.x
        home = _rect(controls.home.moved(0, -top))
        corner = _rect(controls.drawer.moved(right if at_right else -left, -top))
        self.home.setGeometry(_for_a_finger(home))
        self._drawer.handle.setGeometry(_for_a_finger(corner))
        corners = controls.home.joined(controls.drawer).moved(0, -top)
        strip = _rect(corners).adjusted(home.width() + _GAP, 0, -home.width() - _GAP, 0)
        highest = home.y() if self._named or self._has_sides else home.bottom()
        needed_top = max(self._place_top(strip) + _GAP - highest, least_top)
        bottom = self._place_bottom()
        side, covered = self._place_drawer(corner, at_right) if self._drawer.is_open else (0, Box())
        self.drawer_placed.emit(covered)
        for widget in (self._drawer.handle, self._notices):
            widget.raise_()
        return side * (not at_right), needed_top, side * at_right, bottom

    def _place_top(self, strip: QRect) -> int:
        """One below another. Gives the bottom of those that the table makes room for."""
        y, lasting = strip.y(), -_GAP
        for panel in (self._notices.pinned, self._coach):
            if not panel.isHidden():
                box = self._fit(panel, strip.width()).translated(strip.x(), y)
                panel.setGeometry(box)
                panel.raise_()
                y, lasting = y + box.height() + _GAP, y + box.height()
        if not self._notices.isHidden():
            self._place_notice(strip, y)
        return lasting

    def _place_notice(self, strip: QRect, top: int) -> None:
        """At the side of the table, as low and as wide as it can be while hiding the least."""
        notices, layout = self._notices, self._table.layout
        notices.set_text_size(self._font)
        widest = min(notices.usual_width(), strip.width())
        widths = (min(widest, round(lines * self._table.line)) for lines in _NOTICE_LINES)
        sizes = [(width, notices.heightForWidth(width)) for width in dict.fromkeys(widths)]
        below = layout.controls.tools.joined(layout.controls.prompt)
        steps = range(0, round(below.y), round(2 * self._table.line))
        spots = [
            Box(x, max(below.y - _GAP - h - up, top, strip.bottom() + _GAP), w, h)
            for up in steps
            for w, h in sizes
            for x in (below.right - w, below.x)
        ]
        cards = (reduce(Box.joined, boxes) for boxes in layout.cards.values() if boxes)
        is_over = self._table.model.snapshot.result is not None
        middle = result_room(layout, self._table.line)[0] if is_over else layout.panel
        kept = [*layout.plates.values(), *cards, layout.offers, middle]
        box = _rect(min(spots, key=lambda spot: sum(map(spot.overlap, kept))))
        if not self._view.isEnabled():  # over Home
            box = _rect(spots[0]).translated(self._view.pos())
        notices.setGeometry(box)

    def _fit(self, panel: FeltPanel, width: int) -> QRect:
        """It has room for three lines, so that the table stays as its words change."""
        font = self._font
        usual = round(3 * 1.4 * font.pixelSize()) + 12
        while True:
            panel.set_text_size(font)
            height = panel.heightForWidth(width)
            if height <= usual or font.pixelSize() <= max(_SMALLEST, 0.88 * self._font.pixelSize()):
                return QRect(0, 0, width, max(height, usual))
            font.setPixelSize(font.pixelSize() - 1)

    def _place_bottom(self) -> int:
        controls, font = self._table.layout.controls, self._font
        tools, prompt = _rect(controls.tools), _rect(controls.prompt)
        left_handed, whole = tools.x() > prompt.x(), tools.united(prompt)
        for widget in (self._bar, *self.tools.buttons.values()):
            widget.setVisible(self.replay_bar is None)
        if self.replay_bar is None:
            self.tools.place(_for_a_finger(tools), font, left_handed)
            self._bar.place(prompt, whole.center().x(), font, left_handed)
            return 0
        self.replay_bar.set_text_size(font)
        height = max(self.replay_bar.height_at(whole.width()), whole.height())
        bottom = whole.bottom() + self._insets[3]
        self.replay_bar.setGeometry(whole.x(), bottom - height + 1, whole.width(), height)
        self.replay_bar.show()
        return height - whole.height()

    def _place_drawer(self, corner: QRect, at_right: bool) -> tuple[int, Box]:
        """Gives the width that the table should leave for it, and where it lies."""
        drawer, felt, line = self._drawer, self._view.viewport().rect(), self._table.line
        edge = max(corner.y() // 2, 4)
        lines = _REVIEW_LINES if drawer.reviewing else _DRAWER_LINES
        # By the window's size alone: the table's text shrinks when it makes way.
        usual = lines * max(self._view.fontMetrics().height(), felt.height() / 46)
        width = round(max(min(usual, _DRAWER_SHARE * felt.width()), _LEAST_DRAWER))
        beside = drawer.reviewing or felt.width() >= _ROOM_FOR_BOTH
        bottom = felt.bottom() - edge
        if not beside:  # the hand stays in view, if that leaves the drawer a useful height
            layout = self._table.layout
            above_hand = layout.areas[self._table.own_hand].y
            bottom = (
                round(above_hand if above_hand > 18 * line else layout.controls.prompt.y) - _GAP
            )
        box = QRect(
            felt.right() - edge - width + 1 if at_right else edge, edge, width, bottom - edge
        )
        font = self._font
        font.setPixelSize(max(min(font.pixelSize(), round(width / 19)), _SMALLEST))
        drawer.panel.set_text_size(font)
        drawer.place(box, at_right)
        drawer.panel.place_buttons(drawer.handle.height(), corner.y() - edge, from_left=at_right)
        drawer.panel.raise_()
        return width * beside, Box(box.x(), box.y(), box.width(), box.height())

    def order_for_tab(self, widgets: list[QWidget]) -> None:
        """From the cards, Tab goes to these, then to the tools and the corners."""
        before: QWidget = self._view
        for widget in (*widgets, *self.tools.buttons.values(), self.home, self._drawer.handle):
            QWidget.setTabOrder(before, widget)
            before = widget

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While Home covers the table, notices lie over Home."""
        if event.type() == QEvent.Type.EnabledChange:
            view, notices = self._view, self._notices
            notices.setParent(view.viewport() if view.isEnabled() else view.window())
            notices.show_notice(notices.notice)
        return False
