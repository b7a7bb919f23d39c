"""Shows a snapshot's bar, buttons and panels, and passes their use on."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QWidget

from conquian_desktop.games.kit import GameCommand
from conquian_desktop.games.table.piles import NEW_MELD, PILE, Zone
from conquian_desktop.presentation.coaching.session import CoachedSession
from conquian_desktop.presentation.table.snapshot import ButtonRow
from conquian_desktop.rules.cards import by_rank, by_suit
from conquian_desktop.ui.panels.cover import CoverPanel
from conquian_desktop.ui.panels.end_panel import EndPanel
from conquian_desktop.ui.panels.meld_offers import MOST_OFFERS, MeldOffers
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.key_layouts import KeyLayouts
from conquian_desktop.ui.widgets.speech import announce
from conquian_desktop.ui.window.actions import IN_MENUS, game_action, key_text
from conquian_desktop.ui.window.click_guard import ClickGuard
from conquian_desktop.words import Phrase, in_a_row


class PlayControls(QObject):
    """The sentence, the offers, the result and the cover, and the commands that are moves."""

    escaped = Signal()  # Escape had nothing to put back
    offered = Signal(object)  # the buttons for the moves on offer, in the order of Tab

    def __init__(
        self,
        window: QMainWindow,
        session: CoachedSession,
        view: TableView,
        bar: PromptBar,
        actions: dict[str, QAction],
        focused_card: Callable[[], int | None],
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._view, self._bar = window, session, view, bar
        self._selection = selection = view.selection
        self._actions = actions
        self._focused_card = focused_card
        self._game_commands: tuple[GameCommand, ...] = ()
        self._announced: Phrase | None = None
        self._was_covered = self._was_over = False
        self._in_order: list[QWidget] = []
        self.offers = MeldOffers(view)
        handlers: dict[str, Callable[[], object]] = {
            "undo": session.undo,
            "redo": session.redo,
            "hint": session.hints.ask,
            "show_me": session.demonstrate,
            "next_deal": session.next_deal,
            "leave": session.leave,
            "meld": partial(self._send, NEW_MELD),
            "discard": partial(self._send, PILE),
            "target": self._next_target,
            "by_suit": partial(selection.sort, by_suit),
            "by_rank": partial(selection.sort, by_rank),
            "arrange": selection.arrange,
            "group": selection.group,
        }
        self._switched = (*handlers, "reset", "why", "review", "as_dealt", "other_seat")
        for name, handler in handlers.items():
            actions[name].triggered.connect(partial(self._run, handler))
        actions["reset"].triggered.connect(self._reset)
        for number in range(MOST_OFFERS):
            key = QAction(window, shortcut=QKeySequence(str(number + 1)), autoRepeat=False)
            key.triggered.connect(partial(self._take_offer, number))
            window.addAction(key)
        view.painted.connect(self._watch_input, Qt.ConnectionType.QueuedConnection)
        bar.pressed.connect(self._trigger)
        bar.clicked.connect(session.hurry)
        self.offers.chosen.connect(self._take_offer)
        view.table_scene.model.updated.connect(self._show)
        view.installEventFilter(self)

    @cached_property
    def end(self) -> "EndPanel":
        panel = EndPanel(self._view, self._bar)
        panel.shown.connect(self._show_bar)
        return panel

    @cached_property
    def cover(self) -> "CoverPanel":
        panel = CoverPanel(self._view)
        panel.lifted.connect(self._session.uncover)
        return panel

    def _watch_input(self) -> None:
        if self._window.windowHandle():
            self._filters = KeyLayouts(self._window), ClickGuard(self._window)

    def _show(self) -> None:
        snapshot = self._view.table_scene.model.snapshot
        if snapshot.commands != self._game_commands:
            self._use_commands(snapshot.commands)
        for command in snapshot.commands:
            self._actions[command.name].setText(str(command.title))
        self._enable_commands()
        self.offers.show_offers(snapshot.offers)
        if snapshot.result or self._was_over:
            self.end.show_result(snapshot.result)
        self._was_over = snapshot.result is not None
        self._show_bar()
        if snapshot.cover or self._was_covered:
            self.cover.show_cover(snapshot.cover)
        self._was_covered = snapshot.cover is not None
        prompt = snapshot.bar.prompt
        is_new = prompt not in (None, self._announced, *snapshot.spoken)
        for sentence in (*snapshot.spoken, *[prompt] * (is_new and "hint" in snapshot.enabled)):
            announce(self._view, str(sentence))
        self._announced = prompt

    def _enable_commands(self) -> None:
        """While Home covers the table, no key may make a move. A menu's command uncovers it."""
        snapshot, in_view = self._view.table_scene.model.snapshot, self._view.isEnabled()
        for name in (*self._switched, *(command.name for command in self._game_commands)):
            self._actions[name].setEnabled(
                name in snapshot.enabled and (in_view or name in IN_MENUS)
            )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.EnabledChange and self._view.table_scene.model.ready:
            self._enable_commands()
        elif event.type() == QEvent.Type.FocusIn:
            QTimer.singleShot(0, self._repeat_prompt)  # once the move that led here is made
        return False

    def _repeat_prompt(self) -> None:
        announce(self._view, str(self._announced or ""))

    def _show_bar(self) -> None:
        snapshot = self._view.table_scene.model.snapshot
        bar = snapshot.bar
        if snapshot.result and not self.end.isHidden():
            looking = (
                ButtonRow("as_dealt", Phrase("As dealt")),
                ButtonRow("review", Phrase("Review")),
            )
            onward = ButtonRow("next_deal", snapshot.result.next_label, main=True)
            if self.end.title.isHidden():  # for want of room
                bar = bar._replace(news=(), prompt=in_a_row(*snapshot.result.headline))
            elif not bar.is_remark:
                bar = bar._replace(prompt=Phrase("Play on when you are ready, or review the deal."))
            self.end.next.portraits = snapshot.result.portraits
            bar = bar._replace(buttons=(*looking, *bar.buttons, onward))
        self._bar.show_bar(bar, self._tip)
        buttons = [self._bar.button(row.command) for row in reversed(bar.buttons)]
        in_order: list[QWidget] = [*self.offers.buttons[: len(snapshot.offers)], *buttons]
        if in_order != self._in_order:
            self._in_order = in_order
            self.offered.emit(in_order)

    def _use_commands(self, commands: tuple[GameCommand, ...]) -> None:
        """In place of the last game's, whose keys it may share."""
        for command in self._game_commands:
            action = self._actions.pop(command.name)
            action.setVisible(False)
            action.deleteLater()
        self._game_commands = commands
        for command in reversed(commands):
            action = game_action(self._window, command)
            press = partial(self._selection.press, command.name)
            action.triggered.connect(partial(self._run, press))
            self._actions[command.name] = action

    def _tip(self, name: str) -> str:
        return key_text(self._actions[name]) if name in self._actions else ""

    def _run(self, handler: Callable[[], object]) -> None:
        self._view.let_go()
        handler()

    def _trigger(self, name: str) -> None:
        self._selection.put_down()
        if name in self._actions:
            self._actions[name].trigger()
        else:
            self._run(partial(self._selection.press, name))

    def _take_offer(self, number: int) -> None:
        if self._view.isEnabled():
            for offer in self._view.table_scene.model.snapshot.offers[number : number + 1]:
                announce(self._view, str(offer))
            self._run(partial(self._selection.take_offer, number))

    def _reset(self) -> None:
        """Escape first puts down what is lifted, and only then takes back the turn."""
        model = self._view.table_scene.model
        before = model.snapshot
        self._run(self._selection.put_down if self._selection.lifted else self._session.reset)
        if model.snapshot is before:
            self.escaped.emit()

    def _send(self, zone: Zone) -> None:
        self._selection.send(None if self._selection.lifted else self._focused_card(), zone)

    def _next_target(self) -> None:
        self._view.focus.next_target()
        self._view.announce_focus()
