"""Keeps the bars, buttons and actions in step with the game in play, and passes their use on."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence, QShortcut

from conquian_desktop.drafts.draft import Button, Draft
from conquian_desktop.drafts.picture import NEW_MELD, PILE, Zone
from conquian_desktop.play.hints import ask_hint
from conquian_desktop.play.picker import Picker
from conquian_desktop.play.seats import cast_of
from conquian_desktop.play.stage import YOU
from conquian_desktop.rules.cards import Card, by_rank, by_suit
from conquian_desktop.ui.panels.end_panel import EndPanel
from conquian_desktop.ui.panels.prompt_bar import PromptBar
from conquian_desktop.ui.panels.ways import MOST_WAYS, Ways
from conquian_desktop.ui.table.view import TableView
from conquian_desktop.ui.widgets.text import announce
from conquian_desktop.ui.window.actions import AUTO_PASS, COMMANDS, key_text
from conquian_desktop.words import Phrase

_DRAFT_BUTTONS = ("pass", "force", "draw", "lay", "ask")


class Playing(QObject):
    def __init__(
        self, picker: Picker, view: TableView, bar: PromptBar, actions: dict[str, QAction]
    ) -> None:
        super().__init__(view)
        self._picker = picker
        self._session = session = picker.session
        self._view = view
        self._bar = bar
        self._actions = actions
        self._announced: Phrase | None = None
        self._had_lifted = False
        self.focused_piece: Callable[[], int | None] = view.focused_piece
        self.ways, self.end = Ways(view), EndPanel(view)
        doings: dict[str, Callable[[], object]] = {
            "undo": session.undo,
            "redo": session.redo,
            "hint": partial(ask_hint, session),
            "next_deal": session.next_deal,
            "reset": self._reset,
            "meld": partial(self._send, NEW_MELD),
            "discard": partial(self._send, PILE),
            "target": self._next_target,
            "by_suit": partial(self._sort, by_suit),
            "by_rank": partial(self._sort, by_rank),
            "arrange": self._arrange,
            "group": self._group,
            **{name: partial(self._press, name) for name in _DRAFT_BUTTONS},
        }
        self._names = tuple(doings)
        for name, doing in doings.items():
            actions[name].triggered.connect(partial(self._do, doing))
        for number in range(MOST_WAYS):
            shortcut = QShortcut(view)
            shortcut.setKeys([QKeySequence(str(number + 1)), QKeySequence(chr(ord("١") + number))])
            shortcut.activated.connect(partial(self.ways.choose, number))
        bar.pressed.connect(self._trigger)
        bar.clicked.connect(session.hurry)
        self.ways.chosen.connect(self._take)
        self.end.next.clicked.connect(actions["next_deal"].trigger)
        self.end.review.clicked.connect(actions["review"].trigger)
        self.end.dealt.clicked.connect(actions["as_dealt"].trigger)
        session.changed.connect(self.refresh)

    def _buttons(self) -> dict[str, Button]:
        session = self._session
        buttons = session.draft.buttons(session.stage.hand.cards) if session.your_turn else []
        return {button.name: button for button in buttons}

    def _prompt(self) -> Phrase | None:
        session = self._session
        if session.remark or session.your_turn:
            return session.remark or session.draft.prompt()
        seat = session.sitting.to_move
        if seat is None or session.teller.telling or session.guide:
            return None
        return Phrase("{name} is thinking…", name=cast_of(session.record.notes.players).names[seat])

    def refresh(self) -> None:
        session, actions = self._session, self._actions
        prompt, news = self._prompt(), session.news
        if prompt is None and news:
            prompt = news.pop()
        labels = {name: button.label for name, button in self._buttons().items()}
        grouping = session.stage.style.hand_groups
        for name, offered in (
            ("reset", session.touched),
            ("auto_pass", session.could_pass_by_itself and not session.auto_pass),
            ("arrange", grouping and not session.over),
        ):
            if offered:
                labels[name] = COMMANDS[name].title
        self._bar.tell(news, prompt, session.remark is not None)
        tips = {name: key_text(actions[name]) for name in labels}
        self._bar.offer(labels, {**tips, "auto_pass": str(AUTO_PASS)})
        self.ways.offer(session.draft.ways() if session.your_turn else [])
        over = session.over and session.guide is None
        enabled = {
            "undo": session.can_undo,
            "redo": session.can_redo,
            "hint": session.sitting.to_move == YOU,
            "next_deal": over,
            "group": grouping,
            # While a move is being told, a key hurries it along.
            **{name: name in labels or session.teller.telling for name in _DRAFT_BUTTONS},
        }
        for name in self._names:
            actions[name].setEnabled(enabled.get(name, True) and not session.paused)
        for name in ("review", "as_dealt", "other_seat"):
            actions[name].setEnabled(over or (session.paused and name != "review"))
        if over:
            self.end.tell(session)
        else:
            self.end.hide()
        if session.your_turn and not session.remark and prompt != self._announced:
            announce(self._view, str(prompt))
        self._announced = prompt

    def _do(self, doing: Callable[[], object], checked: bool = False) -> None:
        self._had_lifted = bool(self._picker.lifted)
        self._view.let_go()
        doing()

    def _trigger(self, name: str) -> None:
        self._picker.put_down()
        self._actions[name].trigger()

    def _take(self, draft: Draft, moved: Sequence[int] = ()) -> None:
        self._view.let_go()
        self._picker.put_down()
        self._session.accept(draft, moved)

    def _press(self, name: str) -> None:
        session, picture = self._session, self._session.stage.picture
        session.hurry()
        # If hurrying has turned another card, the key was not meant for that one.
        if session.stage.picture == picture and (button := self._buttons().get(name)):
            self._take(button.draft, self._grouped() if name == "lay" else ())

    def _grouped(self) -> list[int]:
        """Of two equal cards, it is the one in a meld that leaves the hand."""
        stage = self._session.stage
        groups = zip(stage.hand.groups, stage.hand.cards, strict=True)
        return [piece for pieces, cards in groups if stage.worth(cards) for piece in pieces]

    def _reset(self) -> None:
        """Escape first puts down what is lifted, and only then takes back the turn."""
        self._picker.put_down()
        if not self._had_lifted:
            self._session.reset()

    def _send(self, zone: Zone) -> None:
        chosen = self.focused_piece()
        chosen = self._session.stage.pointed if chosen is None else chosen
        self._picker.send(None if self._picker.lifted else chosen, zone)

    def _next_target(self) -> None:
        self._view.focus.next_target()
        self._view.tell_focus()

    def _sort(self, order: Callable[[Card], Any]) -> None:
        self._session.stage.hand.arrange((), order)
        self._session.rearranged()

    def _arrange(self) -> None:
        self._session.stage.hand.arrange(self._session.draft.best_groups())
        self._session.rearranged()

    def _group(self) -> None:
        if self._picker.from_hand:
            self._picker.reorder(None, after=False)
