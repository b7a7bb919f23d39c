"""The coach's move, laid out on the table for the player to finish."""

from functools import partial

from conquian_desktop.bots.bot import Hint
from conquian_desktop.coach import advice
from conquian_desktop.play.session import Session
from conquian_desktop.services.worker import Request
from conquian_desktop.words import Phrase


def ask_hint(session: Session) -> None:
    session.hurry()
    if session.your_turn and session.guide:
        show_hint(session, session.guide.hint())
    elif session.your_turn:
        session.hold_on()
        arguments = session.sitting.game.name, session.draft.view
        session.worker.ask(Request("hint", advice.hint, arguments, partial(show_hint, session)))


def show_hint(session: Session, hint: Hint | None) -> None:
    if hint is None:
        session.say(Phrase("The computer could not think of a hint. Please try again."))
        return
    draft, pointer = session.drafts.begin(session.draft.view).showing(hint.move)
    undoes = session.touched and draft.picture() != session.draft.picture()
    session.accept(draft)
    session.stage.pointer = pointer
    session.stage.changed.emit()
    instead = Phrase("{advice} (Undo brings back what you had laid.)", advice=hint.reason)
    session.say(instead if undoes else hint.reason)
    session.mark_helped()
